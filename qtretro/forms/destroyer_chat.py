"""Compiled from ui/destroyer_chat.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
    QSize,
    Qt,
)
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QListWidget,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
)

from qtretro.core.messages import translate


class Ui_Chat:
    def setupUi(self, Chat: QDialog) -> None:
        if not Chat.objectName():
            Chat.setObjectName("Chat")
        self.layout5 = QVBoxLayout(Chat)
        self.layout5.setSpacing(10)
        self.layout5.setObjectName("layout5")
        self.lines = QListWidget(Chat)
        self.lines.setObjectName("lines")
        self.lines.setWordWrap(True)
        self.lines.setMinimumSize(QSize(420, 150))
        self.lines.setMaximumSize(QSize(420, 150))
        self.lines.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.lines.setTextElideMode(Qt.TextElideMode.ElideNone)

        self.layout5.addWidget(self.lines)

        self.layout1 = QHBoxLayout()
        self.layout1.setObjectName("layout1")
        self.prompt = QLabel(Chat)
        self.prompt.setObjectName("prompt")

        self.layout1.addWidget(self.prompt)

        self.text = QLineEdit(Chat)
        self.text.setObjectName("text")
        self.text.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.text.setMaxLength(200)

        self.layout1.addWidget(self.text)

        self.layout5.addLayout(self.layout1)

        self.layout4 = QHBoxLayout()
        self.layout4.setObjectName("layout4")
        self.spacer2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout4.addItem(self.spacer2)

        self.send = QPushButton(Chat)
        self.send.setObjectName("send")

        self.layout4.addWidget(self.send)

        self.shut = QPushButton(Chat)
        self.shut.setObjectName("shut")

        self.layout4.addWidget(self.shut)

        self.spacer3 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout4.addItem(self.spacer3)

        self.layout5.addLayout(self.layout4)

        self.prompt.setBuddy(self.text)

        self.retranslateUi(Chat)
        self.send.clicked.connect(Chat.accept)
        self.shut.clicked.connect(Chat.reject)

        self.send.setDefault(True)

        QMetaObject.connectSlotsByName(Chat)

    def retranslateUi(self, Chat: QDialog) -> None:
        Chat.setWindowTitle(translate("Chat", "Chat", None))
        self.lines.setAccessibleName(translate("Chat", "What has been said", None))
        self.prompt.setText(translate("Chat", "&Say:", None))
        self.send.setText(translate("Chat", "Send", None))
        self.shut.setText(translate("Chat", "Close", None))
