"""Compiled from ui/destroyer_statistics.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
)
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

from qtretro.core.messages import translate


class Ui_Record:
    def setupUi(self, Record: QDialog) -> None:
        if not Record.objectName():
            Record.setObjectName("Record")
        self.layout20 = QVBoxLayout(Record)
        self.layout20.setSpacing(10)
        self.layout20.setObjectName("layout20")
        self.table = QTreeWidget(Record)
        self.table.setObjectName("table")
        self.table.setRootIsDecorated(False)
        self.table.setUniformRowHeights(True)
        self.table.setAllColumnsShowFocus(True)

        self.layout20.addWidget(self.table)

        self.variants = QTreeWidget(Record)
        self.variants.setObjectName("variants")
        self.variants.setRootIsDecorated(False)
        self.variants.setUniformRowHeights(True)
        self.variants.setAllColumnsShowFocus(True)

        self.layout20.addWidget(self.variants)

        self.memory = QLabel(Record)
        self.memory.setObjectName("memory")

        self.layout20.addWidget(self.memory)

        self.layout19 = QHBoxLayout()
        self.layout19.setSpacing(8)
        self.layout19.setObjectName("layout19")
        self.spacer17 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout19.addItem(self.spacer17)

        self.ok = QPushButton(Record)
        self.ok.setObjectName("ok")

        self.layout19.addWidget(self.ok)

        self.clear = QPushButton(Record)
        self.clear.setObjectName("clear")

        self.layout19.addWidget(self.clear)

        self.spacer18 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout19.addItem(self.spacer18)

        self.layout20.addLayout(self.layout19)

        self.retranslateUi(Record)
        self.ok.clicked.connect(Record.accept)

        self.ok.setDefault(True)

        QMetaObject.connectSlotsByName(Record)

    def retranslateUi(self, Record: QDialog) -> None:
        Record.setWindowTitle(translate("Record", "Statistics", None))
        self.table.setAccessibleName(translate("Record", "Statistics", None))
        self.variants.setAccessibleName(translate("Record", "Statistics for other rules", None))
        self.ok.setText(translate("Record", "OK", None))
        self.clear.setText(translate("Record", "&Clear", None))
