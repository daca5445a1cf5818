"""Compiled from ui/top10.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
    QSize,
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


class Ui_Top10:
    def setupUi(self, Top10: QDialog) -> None:
        if not Top10.objectName():
            Top10.setObjectName("Top10")
        self.column = QVBoxLayout(Top10)
        self.column.setSpacing(10)
        self.column.setObjectName("column")
        self.heading = QHBoxLayout()
        self.heading.setSpacing(12)
        self.heading.setObjectName("heading")
        self.icon = QLabel(Top10)
        self.icon.setObjectName("icon")

        self.heading.addWidget(self.icon)

        self.choices = QHBoxLayout()
        self.choices.setSpacing(8)
        self.choices.setObjectName("choices")

        self.heading.addLayout(self.choices)

        self.spacer1 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.heading.addItem(self.spacer1)

        self.column.addLayout(self.heading)

        self.pages = QStackedWidget(Top10)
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
        self.empty.setMinimumSize(QSize(380, 0))
        self.pages.addWidget(self.empty)

        self.column.addWidget(self.pages)

        self.buttons = QHBoxLayout()
        self.buttons.setObjectName("buttons")
        self.spacer2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.buttons.addItem(self.spacer2)

        self.ok = QPushButton(Top10)
        self.ok.setObjectName("ok")

        self.buttons.addWidget(self.ok)

        self.erase = QPushButton(Top10)
        self.erase.setObjectName("erase")

        self.buttons.addWidget(self.erase)

        self.spacer3 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.buttons.addItem(self.spacer3)

        self.column.addLayout(self.buttons)

        self.retranslateUi(Top10)
        self.ok.clicked.connect(Top10.accept)

        self.ok.setDefault(True)

        QMetaObject.connectSlotsByName(Top10)

    def retranslateUi(self, Top10: QDialog) -> None:
        Top10.setWindowTitle(translate("Top10", "Top 10", None))
        self.table.setAccessibleName(translate("Top10", "Top 10", None))
        self.empty.setText(
            translate("Top10", "The list is empty. Win a game, and your name goes here.", None)
        )
        self.ok.setText(translate("Top10", "OK", None))
        self.erase.setText(translate("Top10", "&Erase", None))
