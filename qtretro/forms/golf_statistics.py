"""Compiled from ui/golf_statistics.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
)
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QTreeWidget,
    QVBoxLayout,
)

from qtretro.core.messages import translate


class Ui_Statistics:
    def setupUi(self, Statistics: QDialog) -> None:
        if not Statistics.objectName():
            Statistics.setObjectName("Statistics")
        self.layout1 = QVBoxLayout(Statistics)
        self.layout1.setSpacing(10)
        self.layout1.setObjectName("layout1")
        self.table = QTreeWidget(Statistics)
        self.table.setObjectName("table")
        self.table.setRootIsDecorated(False)
        self.table.setUniformRowHeights(True)
        self.table.setAllColumnsShowFocus(True)

        self.layout1.addWidget(self.table)

        self.layout2 = QHBoxLayout()
        self.layout2.setObjectName("layout2")
        self.spacer1 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout2.addItem(self.spacer1)

        self.ok = QPushButton(Statistics)
        self.ok.setObjectName("ok")

        self.layout2.addWidget(self.ok)

        self.spacer2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout2.addItem(self.spacer2)

        self.layout1.addLayout(self.layout2)

        self.retranslateUi(Statistics)
        self.ok.clicked.connect(Statistics.accept)

        self.ok.setDefault(True)

        QMetaObject.connectSlotsByName(Statistics)

    def retranslateUi(self, Statistics: QDialog) -> None:
        Statistics.setWindowTitle(translate("Statistics", "Statistics", None))
        self.table.setAccessibleName(translate("Statistics", "Statistics", None))
        self.ok.setText(translate("Statistics", "OK", None))
