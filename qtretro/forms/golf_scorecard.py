"""Compiled from ui/golf_scorecard.ui. Do not edit."""

from PySide6.QtCore import QCoreApplication, QMetaObject
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QTreeWidget,
    QVBoxLayout,
)


class Ui_Scorecard:
    def setupUi(self, Scorecard: QDialog) -> None:
        if not Scorecard.objectName():
            Scorecard.setObjectName("Scorecard")
        self.layout1 = QVBoxLayout(Scorecard)
        self.layout1.setSpacing(10)
        self.layout1.setObjectName("layout1")
        self.layout2 = QHBoxLayout()
        self.layout2.setSpacing(12)
        self.layout2.setObjectName("layout2")
        self.icon = QLabel(Scorecard)
        self.icon.setObjectName("icon")

        self.layout2.addWidget(self.icon)

        self.layout3 = QVBoxLayout()
        self.layout3.setSpacing(2)
        self.layout3.setObjectName("layout3")
        self.standing = QLabel(Scorecard)
        self.standing.setObjectName("standing")
        self.standing.setProperty("heading", True)

        self.layout3.addWidget(self.standing)

        self.rules = QLabel(Scorecard)
        self.rules.setObjectName("rules")

        self.layout3.addWidget(self.rules)

        self.layout2.addLayout(self.layout3)

        self.spacer1 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout2.addItem(self.spacer1)

        self.layout1.addLayout(self.layout2)

        self.table = QTreeWidget(Scorecard)
        self.table.setObjectName("table")
        self.table.setRootIsDecorated(False)
        self.table.setUniformRowHeights(True)
        self.table.setAllColumnsShowFocus(True)

        self.layout1.addWidget(self.table)

        self.layout4 = QHBoxLayout()
        self.layout4.setObjectName("layout4")
        self.spacer2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout4.addItem(self.spacer2)

        self.ok = QPushButton(Scorecard)
        self.ok.setObjectName("ok")

        self.layout4.addWidget(self.ok)

        self.spacer3 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout4.addItem(self.spacer3)

        self.layout1.addLayout(self.layout4)

        self.retranslateUi(Scorecard)
        self.ok.clicked.connect(Scorecard.accept)

        self.ok.setDefault(True)

        QMetaObject.connectSlotsByName(Scorecard)

    def retranslateUi(self, Scorecard: QDialog) -> None:
        Scorecard.setWindowTitle(QCoreApplication.translate("Scorecard", "Scorecard", None))
        self.table.setAccessibleName(QCoreApplication.translate("Scorecard", "Scorecard", None))
        self.ok.setText(QCoreApplication.translate("Scorecard", "OK", None))
