"""Compiled from ui/records.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
)
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QStackedWidget,
    QVBoxLayout,
)

from qtretro.core.messages import translate


class Ui_Records:
    def setupUi(self, Records: QDialog) -> None:
        if not Records.objectName():
            Records.setObjectName("Records")
        self.column = QVBoxLayout(Records)
        self.column.setSpacing(5)
        self.column.setObjectName("column")
        self.column.setContentsMargins(-1, 6, -1, 6)
        self.pages = QStackedWidget(Records)
        self.pages.setObjectName("pages")

        self.column.addWidget(self.pages)

        self.buttons = QHBoxLayout()
        self.buttons.setSpacing(6)
        self.buttons.setObjectName("buttons")
        self.export = QPushButton(Records)
        self.export.setObjectName("export")

        self.buttons.addWidget(self.export)

        self.import_ = QPushButton(Records)
        self.import_.setObjectName("import_")

        self.buttons.addWidget(self.import_)

        self.restore = QPushButton(Records)
        self.restore.setObjectName("restore")

        self.buttons.addWidget(self.restore)

        self.clear = QPushButton(Records)
        self.clear.setObjectName("clear")

        self.buttons.addWidget(self.clear)

        self.gap = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.buttons.addItem(self.gap)

        self.shut = QPushButton(Records)
        self.shut.setObjectName("shut")

        self.buttons.addWidget(self.shut)

        self.help = QPushButton(Records)
        self.help.setObjectName("help")

        self.buttons.addWidget(self.help)

        self.column.addLayout(self.buttons)

        self.retranslateUi(Records)
        self.shut.clicked.connect(Records.reject)

        QMetaObject.connectSlotsByName(Records)

    def retranslateUi(self, Records: QDialog) -> None:
        Records.setWindowTitle(translate("Records", "Records", None))
        self.export.setText(translate("Records", "E&xport...", None))
        self.import_.setText(translate("Records", "&Import...", None))
        self.restore.setText(translate("Records", "R&estore...", None))
        self.clear.setText(translate("Records", "C&lear...", None))
        self.shut.setText(translate("Records", "Close", None))
        self.help.setText(translate("Records", "Help", None))
