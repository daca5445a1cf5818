"""Compiled from ui/destroyer_players.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
    QSize,
    Qt,
)
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
)

from qtretro.core.messages import translate


class Ui_Players:
    def setupUi(self, Players: QDialog) -> None:
        if not Players.objectName():
            Players.setObjectName("Players")
        self.layout5 = QVBoxLayout(Players)
        self.layout5.setSpacing(10)
        self.layout5.setObjectName("layout5")
        self.layout1 = QGridLayout()
        self.layout1.setObjectName("layout1")
        self.firstLabel = QLabel(Players)
        self.firstLabel.setObjectName("firstLabel")

        self.layout1.addWidget(self.firstLabel, 0, 0, 1, 1)

        self.first = QLineEdit(Players)
        self.first.setObjectName("first")
        self.first.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.first.setMinimumSize(QSize(200, 0))

        self.layout1.addWidget(self.first, 0, 1, 1, 1)

        self.secondLabel = QLabel(Players)
        self.secondLabel.setObjectName("secondLabel")

        self.layout1.addWidget(self.secondLabel, 1, 0, 1, 1)

        self.second = QLineEdit(Players)
        self.second.setObjectName("second")
        self.second.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

        self.layout1.addWidget(self.second, 1, 1, 1, 1)

        self.layout5.addLayout(self.layout1)

        self.openSea = QCheckBox(Players)
        self.openSea.setObjectName("openSea")

        self.layout5.addWidget(self.openSea)

        self.standing = QLabel(Players)
        self.standing.setObjectName("standing")

        self.layout5.addWidget(self.standing)

        self.layout4 = QHBoxLayout()
        self.layout4.setObjectName("layout4")
        self.spacer2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout4.addItem(self.spacer2)

        self.ok = QPushButton(Players)
        self.ok.setObjectName("ok")

        self.layout4.addWidget(self.ok)

        self.cancel = QPushButton(Players)
        self.cancel.setObjectName("cancel")

        self.layout4.addWidget(self.cancel)

        self.reset = QPushButton(Players)
        self.reset.setObjectName("reset")

        self.layout4.addWidget(self.reset)

        self.spacer3 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout4.addItem(self.spacer3)

        self.layout5.addLayout(self.layout4)

        self.firstLabel.setBuddy(self.first)
        self.secondLabel.setBuddy(self.second)

        self.retranslateUi(Players)
        self.ok.clicked.connect(Players.accept)
        self.cancel.clicked.connect(Players.reject)

        self.ok.setDefault(True)

        QMetaObject.connectSlotsByName(Players)

    def retranslateUi(self, Players: QDialog) -> None:
        Players.setWindowTitle(translate("Players", "Players", None))
        self.firstLabel.setText(translate("Players", "Player &1:", None))
        self.secondLabel.setText(translate("Players", "Player &2:", None))
        self.openSea.setText(
            translate("Players", "&Open Sea: hide both fleets, so nobody need look away", None)
        )
        self.ok.setText(translate("Players", "OK", None))
        self.cancel.setText(translate("Players", "Cancel", None))
        self.reset.setText(translate("Players", "&New Match", None))
