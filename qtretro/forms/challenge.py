"""Compiled from ui/challenge.ui. Do not edit."""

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
    QVBoxLayout,
)

from qtretro.core.messages import translate


class Ui_Challenge:
    def setupUi(self, Challenge: QDialog) -> None:
        if not Challenge.objectName():
            Challenge.setObjectName("Challenge")
        self.page = QVBoxLayout(Challenge)
        self.page.setSpacing(14)
        self.page.setObjectName("page")
        self.page.setContentsMargins(14, 14, 14, 14)
        self.top = QHBoxLayout()
        self.top.setSpacing(16)
        self.top.setObjectName("top")
        self.side = QVBoxLayout()
        self.side.setObjectName("side")
        self.icon = QLabel(Challenge)
        self.icon.setObjectName("icon")

        self.side.addWidget(self.icon)

        self.underIcon = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.side.addItem(self.underIcon)

        self.top.addLayout(self.side)

        self.words = QVBoxLayout()
        self.words.setSpacing(8)
        self.words.setObjectName("words")
        self.heading = QLabel(Challenge)
        self.heading.setObjectName("heading")
        self.heading.setWordWrap(True)
        self.heading.setProperty("heading", True)

        self.words.addWidget(self.heading)

        self.squares = QLabel(Challenge)
        self.squares.setObjectName("squares")

        self.words.addWidget(self.squares)

        self.text = QLabel(Challenge)
        self.text.setObjectName("text")
        self.text.setWordWrap(True)

        self.words.addWidget(self.text)

        self.top.addLayout(self.words)

        self.page.addLayout(self.top)

        self.buttons = QHBoxLayout()
        self.buttons.setObjectName("buttons")
        self.beforeButtons = QSpacerItem(
            0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum
        )

        self.buttons.addItem(self.beforeButtons)

        self.shut = QPushButton(Challenge)
        self.shut.setObjectName("shut")

        self.buttons.addWidget(self.shut)

        self.afterButtons = QSpacerItem(
            0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum
        )

        self.buttons.addItem(self.afterButtons)

        self.page.addLayout(self.buttons)

        self.retranslateUi(Challenge)
        self.shut.clicked.connect(Challenge.reject)

        QMetaObject.connectSlotsByName(Challenge)

    def retranslateUi(self, Challenge: QDialog) -> None:
        Challenge.setWindowTitle(translate("Challenge", "From a Friend", None))
