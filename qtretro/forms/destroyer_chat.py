"""Compiled from ui/destroyer_chat.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
    Qt,
)
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from qtretro.core.messages import translate


class Ui_Chat:
    def setupUi(self, Chat: QWidget) -> None:
        if not Chat.objectName():
            Chat.setObjectName("Chat")
        self.column = QVBoxLayout(Chat)
        self.column.setSpacing(4)
        self.column.setObjectName("column")
        self.column.setContentsMargins(4, 4, 4, 4)
        self.heading = QLabel(Chat)
        self.heading.setObjectName("heading")
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        sizePolicy.setHorizontalStretch(0)
        sizePolicy.setVerticalStretch(0)
        sizePolicy.setHeightForWidth(self.heading.sizePolicy().hasHeightForWidth())
        self.heading.setSizePolicy(sizePolicy)
        self.heading.setTextFormat(Qt.TextFormat.PlainText)
        self.heading.setWordWrap(True)

        self.column.addWidget(self.heading)

        self.lines = QPlainTextEdit(Chat)
        self.lines.setObjectName("lines")
        self.lines.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.lines.setReadOnly(True)
        self.lines.setTabChangesFocus(True)
        self.lines.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByKeyboard
            | Qt.TextInteractionFlag.TextSelectableByMouse
        )
        self.lines.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.lines.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        sizePolicy1 = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        sizePolicy1.setHorizontalStretch(1)
        sizePolicy1.setVerticalStretch(1)
        sizePolicy1.setHeightForWidth(self.lines.sizePolicy().hasHeightForWidth())
        self.lines.setSizePolicy(sizePolicy1)
        self.lines.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

        self.column.addWidget(self.lines)

        self.trouble = QLabel(Chat)
        self.trouble.setObjectName("trouble")
        self.trouble.setTextFormat(Qt.TextFormat.PlainText)
        self.trouble.setWordWrap(True)

        self.column.addWidget(self.trouble)

        self.text = QLineEdit(Chat)
        self.text.setObjectName("text")
        self.text.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.text.setMaxLength(200)
        self.text.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

        self.column.addWidget(self.text)

        self.buttons = QHBoxLayout()
        self.buttons.setSpacing(6)
        self.buttons.setObjectName("buttons")
        self.send = QPushButton(Chat)
        self.send.setObjectName("send")
        self.send.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        sizePolicy2 = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        sizePolicy2.setHorizontalStretch(1)
        sizePolicy2.setVerticalStretch(0)
        sizePolicy2.setHeightForWidth(self.send.sizePolicy().hasHeightForWidth())
        self.send.setSizePolicy(sizePolicy2)

        self.buttons.addWidget(self.send)

        self.shut = QPushButton(Chat)
        self.shut.setObjectName("shut")
        self.shut.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        sizePolicy2.setHeightForWidth(self.shut.sizePolicy().hasHeightForWidth())
        self.shut.setSizePolicy(sizePolicy2)

        self.buttons.addWidget(self.shut)

        self.column.addLayout(self.buttons)

        self.keys = QLabel(Chat)
        self.keys.setObjectName("keys")
        self.keys.setTextFormat(Qt.TextFormat.PlainText)
        self.keys.setWordWrap(True)

        self.column.addWidget(self.keys)

        self.retranslateUi(Chat)

        QMetaObject.connectSlotsByName(Chat)

    def retranslateUi(self, Chat: QWidget) -> None:
        Chat.setWindowTitle(translate("Chat", "Chat", None))
        self.lines.setAccessibleName(translate("Chat", "What has been said", None))
        self.send.setText(translate("Chat", "Send", None))
        self.shut.setText(translate("Chat", "Close", None))
