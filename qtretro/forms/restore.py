"""Compiled from ui/restore.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
    Qt,
)
from PySide6.QtWidgets import (
    QDialog,
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QStackedWidget,
    QTreeWidget,
    QVBoxLayout,
)

from qtretro.core.messages import translate


class Ui_Restore:
    def setupUi(self, Restore: QDialog) -> None:
        if not Restore.objectName():
            Restore.setObjectName("Restore")
        self.rows = QVBoxLayout(Restore)
        self.rows.setSpacing(10)
        self.rows.setObjectName("rows")
        self.pages = QStackedWidget(Restore)
        self.pages.setObjectName("pages")
        self.table = QTreeWidget()
        self.table.setObjectName("table")
        self.table.setRootIsDecorated(False)
        self.table.setUniformRowHeights(True)
        self.table.setAllColumnsShowFocus(True)
        self.pages.addWidget(self.table)
        self.empty = QLabel()
        self.empty.setObjectName("empty")
        self.empty.setWordWrap(True)
        self.empty.setMargin(8)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.empty.setFrameShape(QFrame.Shape.StyledPanel)
        self.pages.addWidget(self.empty)

        self.rows.addWidget(self.pages)

        self.buttons = QHBoxLayout()
        self.buttons.setSpacing(8)
        self.buttons.setObjectName("buttons")
        self.before = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.buttons.addItem(self.before)

        self.restore = QPushButton(Restore)
        self.restore.setObjectName("restore")

        self.buttons.addWidget(self.restore)

        self.shut = QPushButton(Restore)
        self.shut.setObjectName("shut")

        self.buttons.addWidget(self.shut)

        self.after = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.buttons.addItem(self.after)

        self.rows.addLayout(self.buttons)

        self.retranslateUi(Restore)
        self.shut.clicked.connect(Restore.reject)

        QMetaObject.connectSlotsByName(Restore)

    def retranslateUi(self, Restore: QDialog) -> None:
        Restore.setWindowTitle(translate("Restore", "Restore Records", None))
        self.table.setAccessibleName(translate("Restore", "Backups", None))
        self.empty.setText(
            translate("Restore", "There is no backup yet. One is made on each day of play.", None)
        )
        self.restore.setText(translate("Restore", "&Restore", None))
        self.shut.setText(translate("Restore", "Close", None))
