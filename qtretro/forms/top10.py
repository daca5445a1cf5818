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
        self.layout1 = QVBoxLayout(Top10)
        self.layout1.setSpacing(10)
        self.layout1.setObjectName("layout1")
        self.layout2 = QHBoxLayout()
        self.layout2.setSpacing(12)
        self.layout2.setObjectName("layout2")
        self.icon = QLabel(Top10)
        self.icon.setObjectName("icon")

        self.layout2.addWidget(self.icon)

        self.choices = QHBoxLayout()
        self.choices.setSpacing(8)
        self.choices.setObjectName("choices")

        self.layout2.addLayout(self.choices)

        self.spacer1 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout2.addItem(self.spacer1)

        self.layout1.addLayout(self.layout2)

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

        self.layout1.addWidget(self.pages)

        self.layout3 = QHBoxLayout()
        self.layout3.setObjectName("layout3")
        self.spacer2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout3.addItem(self.spacer2)

        self.ok = QPushButton(Top10)
        self.ok.setObjectName("ok")

        self.layout3.addWidget(self.ok)

        self.erase = QPushButton(Top10)
        self.erase.setObjectName("erase")

        self.layout3.addWidget(self.erase)

        self.spacer3 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout3.addItem(self.spacer3)

        self.layout1.addLayout(self.layout3)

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
