"""Compiled from ui/history.ui. Do not edit."""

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
    QVBoxLayout,
)

from qtretro.core.messages import translate


class Ui_History:
    def setupUi(self, History: QDialog) -> None:
        if not History.objectName():
            History.setObjectName("History")
        self.layout1 = QVBoxLayout(History)
        self.layout1.setObjectName("layout1")
        self.pages = QStackedWidget(History)
        self.pages.setObjectName("pages")
        self.empty = QLabel()
        self.empty.setObjectName("empty")
        self.empty.setWordWrap(True)
        self.empty.setMargin(8)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.empty.setFrameShape(QFrame.Shape.StyledPanel)
        self.pages.addWidget(self.empty)

        self.layout1.addWidget(self.pages)

        self.layout2 = QHBoxLayout()
        self.layout2.setObjectName("layout2")
        self.count = QLabel(History)
        self.count.setObjectName("count")

        self.layout2.addWidget(self.count)

        self.spacer1 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout2.addItem(self.spacer1)

        self.hint = QLabel(History)
        self.hint.setObjectName("hint")

        self.layout2.addWidget(self.hint)

        self.layout1.addLayout(self.layout2)

        self.layout3 = QHBoxLayout()
        self.layout3.setObjectName("layout3")
        self.spacer2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout3.addItem(self.spacer2)

        self.uses = QHBoxLayout()
        self.uses.setObjectName("uses")

        self.layout3.addLayout(self.uses)

        self.closeButton = QPushButton(History)
        self.closeButton.setObjectName("closeButton")

        self.layout3.addWidget(self.closeButton)

        self.spacer3 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout3.addItem(self.spacer3)

        self.layout1.addLayout(self.layout3)

        self.retranslateUi(History)
        self.closeButton.clicked.connect(History.reject)

        QMetaObject.connectSlotsByName(History)

    def retranslateUi(self, History: QDialog) -> None:
        History.setWindowTitle(translate("History", "History", None))
        self.empty.setText(
            translate("History", "The list is empty. Finish a game, and it goes here.", None)
        )
        self.hint.setText(
            translate("History", "To sort, click a heading or press its letter.", None)
        )
        self.closeButton.setText(translate("History", "Close", None))
