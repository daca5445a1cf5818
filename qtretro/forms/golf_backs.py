"""Compiled from ui/golf_backs.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
    QSize,
    Qt,
)
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QFrame,
    QHBoxLayout,
    QListView,
    QListWidget,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
)

from qtretro.core.messages import translate


class Ui_Backs:
    def setupUi(self, Backs: QDialog) -> None:
        if not Backs.objectName():
            Backs.setObjectName("Backs")
        self.layout1 = QVBoxLayout(Backs)
        self.layout1.setObjectName("layout1")
        self.backs = QListWidget(Backs)
        self.backs.setObjectName("backs")
        self.backs.setFrameShape(QFrame.Shape.NoFrame)
        self.backs.setViewMode(QListView.ViewMode.IconMode)
        self.backs.setMovement(QListView.Movement.Static)
        self.backs.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.backs.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.backs.setMinimumSize(QSize(362, 126))
        self.backs.setMaximumSize(QSize(362, 126))

        self.layout1.addWidget(self.backs)

        self.fourColours = QCheckBox(Backs)
        self.fourColours.setObjectName("fourColours")

        self.layout1.addWidget(self.fourColours)

        self.localLetters = QCheckBox(Backs)
        self.localLetters.setObjectName("localLetters")

        self.layout1.addWidget(self.localLetters)

        self.layout2 = QHBoxLayout()
        self.layout2.setObjectName("layout2")
        self.spacer1 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout2.addItem(self.spacer1)

        self.ok = QPushButton(Backs)
        self.ok.setObjectName("ok")

        self.layout2.addWidget(self.ok)

        self.cancel = QPushButton(Backs)
        self.cancel.setObjectName("cancel")

        self.layout2.addWidget(self.cancel)

        self.spacer2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout2.addItem(self.spacer2)

        self.layout1.addLayout(self.layout2)

        self.retranslateUi(Backs)
        self.ok.clicked.connect(Backs.accept)
        self.cancel.clicked.connect(Backs.reject)

        self.ok.setDefault(True)

        QMetaObject.connectSlotsByName(Backs)

    def retranslateUi(self, Backs: QDialog) -> None:
        Backs.setWindowTitle(translate("Backs", "Back", None))
        self.backs.setAccessibleName(translate("Backs", "Card backs", None))
        self.fourColours.setText(
            translate("Backs", "&Four-colour suits: blue diamonds, green clubs", None)
        )
        self.localLetters.setText(translate("Backs", "&Local card letters", None))
        self.ok.setText(translate("Backs", "OK", None))
        self.cancel.setText(translate("Backs", "Cancel", None))
