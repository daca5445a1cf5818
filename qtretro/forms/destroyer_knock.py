"""Compiled from ui/destroyer_knock.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
    QSize,
    Qt,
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


class Ui_Knock:
    def setupUi(self, Knock: QDialog) -> None:
        if not Knock.objectName():
            Knock.setObjectName("Knock")
        self.layout29 = QVBoxLayout(Knock)
        self.layout29.setSpacing(12)
        self.layout29.setObjectName("layout29")
        self.layout25 = QHBoxLayout()
        self.layout25.setSpacing(14)
        self.layout25.setObjectName("layout25")
        self.icon = QLabel(Knock)
        self.icon.setObjectName("icon")
        self.icon.setAlignment(Qt.AlignmentFlag.AlignTop)

        self.layout25.addWidget(self.icon)

        self.layout24 = QVBoxLayout()
        self.layout24.setSpacing(6)
        self.layout24.setObjectName("layout24")
        self.who = QLabel(Knock)
        self.who.setObjectName("who")
        self.who.setProperty("heading", True)

        self.layout24.addWidget(self.who)

        self.address = QLabel(Knock)
        self.address.setObjectName("address")

        self.layout24.addWidget(self.address)

        self.words = QLabel(Knock)
        self.words.setObjectName("words")
        self.words.setProperty("heading", True)

        self.layout24.addWidget(self.words)

        self.advice = QLabel(Knock)
        self.advice.setObjectName("advice")
        self.advice.setWordWrap(True)
        self.advice.setMinimumSize(QSize(280, 0))

        self.layout24.addWidget(self.advice)

        self.layout25.addLayout(self.layout24)

        self.layout29.addLayout(self.layout25)

        self.layout28 = QHBoxLayout()
        self.layout28.setObjectName("layout28")
        self.spacer26 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout28.addItem(self.spacer26)

        self.ok = QPushButton(Knock)
        self.ok.setObjectName("ok")

        self.layout28.addWidget(self.ok)

        self.cancel = QPushButton(Knock)
        self.cancel.setObjectName("cancel")

        self.layout28.addWidget(self.cancel)

        self.spacer27 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout28.addItem(self.spacer27)

        self.layout29.addLayout(self.layout28)

        self.retranslateUi(Knock)
        self.ok.clicked.connect(Knock.accept)
        self.cancel.clicked.connect(Knock.reject)

        self.ok.setDefault(True)

        QMetaObject.connectSlotsByName(Knock)

    def retranslateUi(self, Knock: QDialog) -> None:
        Knock.setWindowTitle(translate("Knock", "Someone Wants to Join", None))
        self.advice.setText(
            translate(
                "Knock",
                "If your friend's screen shows the same two words, the connection is private.",
                None,
            )
        )
        self.ok.setText(translate("Knock", "&Allow", None))
        self.cancel.setText(translate("Knock", "&Refuse", None))
