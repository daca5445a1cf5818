"""Compiled from ui/destroyer_friends.ui. Do not edit."""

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
    QPlainTextEdit,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QTreeWidget,
    QVBoxLayout,
    QWidget,
)

from qtretro.core.messages import translate


class Ui_Friends:
    def setupUi(self, Friends: QDialog) -> None:
        if not Friends.objectName():
            Friends.setObjectName("Friends")
        self.column = QVBoxLayout(Friends)
        self.column.setSpacing(8)
        self.column.setObjectName("column")
        self.listing = QWidget(Friends)
        self.listing.setObjectName("listing")
        self.listingColumn = QVBoxLayout(self.listing)
        self.listingColumn.setSpacing(8)
        self.listingColumn.setObjectName("listingColumn")
        self.listingColumn.setContentsMargins(0, 0, 0, 0)
        self.table = QTreeWidget(self.listing)
        self.table.headerItem().setText(0, "")
        self.table.setObjectName("table")
        self.table.setRootIsDecorated(False)
        self.table.setAllColumnsShowFocus(True)

        self.listingColumn.addWidget(self.table)

        self.choice = QHBoxLayout()
        self.choice.setSpacing(8)
        self.choice.setObjectName("choice")
        self.talk = QVBoxLayout()
        self.talk.setSpacing(2)
        self.talk.setObjectName("talk")
        self.chatName = QLabel(self.listing)
        self.chatName.setObjectName("chatName")

        self.talk.addWidget(self.chatName)

        self.chat = QPlainTextEdit(self.listing)
        self.chat.setObjectName("chat")
        self.chat.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.chat.setReadOnly(True)
        self.chat.setTabChangesFocus(True)
        self.chat.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByKeyboard
            | Qt.TextInteractionFlag.TextSelectableByMouse
        )
        self.chat.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.chat.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        sizePolicy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        sizePolicy.setHorizontalStretch(1)
        sizePolicy.setVerticalStretch(1)
        sizePolicy.setHeightForWidth(self.chat.sizePolicy().hasHeightForWidth())
        self.chat.setSizePolicy(sizePolicy)
        self.chat.setMinimumSize(QSize(160, 100))

        self.talk.addWidget(self.chat)

        self.choice.addLayout(self.talk)

        self.playing = QVBoxLayout()
        self.playing.setSpacing(6)
        self.playing.setObjectName("playing")
        self.carryOn = QPushButton(self.listing)
        self.carryOn.setObjectName("carryOn")

        self.playing.addWidget(self.carryOn)

        self.live = QPushButton(self.listing)
        self.live.setObjectName("live")

        self.playing.addWidget(self.live)

        self.mail = QPushButton(self.listing)
        self.mail.setObjectName("mail")

        self.playing.addWidget(self.mail)

        self.underPlaying = QSpacerItem(
            0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding
        )

        self.playing.addItem(self.underPlaying)

        self.choice.addLayout(self.playing)

        self.ending = QVBoxLayout()
        self.ending.setSpacing(6)
        self.ending.setObjectName("ending")
        self.abandon = QPushButton(self.listing)
        self.abandon.setObjectName("abandon")

        self.ending.addWidget(self.abandon)

        self.forget = QPushButton(self.listing)
        self.forget.setObjectName("forget")

        self.ending.addWidget(self.forget)

        self.underEnding = QSpacerItem(
            0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding
        )

        self.ending.addItem(self.underEnding)

        self.choice.addLayout(self.ending)

        self.choice.setStretch(0, 1)

        self.listingColumn.addLayout(self.choice)

        self.column.addWidget(self.listing)

        self.empty = QLabel(Friends)
        self.empty.setObjectName("empty")
        self.empty.setWordWrap(True)
        self.empty.setMargin(12)
        self.empty.setFrameShape(QFrame.Shape.StyledPanel)

        self.column.addWidget(self.empty)

        self.buttons = QHBoxLayout()
        self.buttons.setSpacing(8)
        self.buttons.setObjectName("buttons")
        self.invite = QPushButton(Friends)
        self.invite.setObjectName("invite")

        self.buttons.addWidget(self.invite)

        self.join = QPushButton(Friends)
        self.join.setObjectName("join")

        self.buttons.addWidget(self.join)

        self.between = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.buttons.addItem(self.between)

        self.shut = QPushButton(Friends)
        self.shut.setObjectName("shut")

        self.buttons.addWidget(self.shut)

        self.help = QPushButton(Friends)
        self.help.setObjectName("help")

        self.buttons.addWidget(self.help)

        self.column.addLayout(self.buttons)

        self.chatName.setBuddy(self.chat)

        self.retranslateUi(Friends)
        self.shut.clicked.connect(Friends.reject)

        QMetaObject.connectSlotsByName(Friends)

    def retranslateUi(self, Friends: QDialog) -> None:
        Friends.setWindowTitle(translate("Friends", "Friends and Battles", None))
        self.table.setAccessibleName(translate("Friends", "Friends and Battles", None))
        self.chatName.setText(translate("Friends", "Cha&t:", None))
        self.chat.setAccessibleName(translate("Friends", "What has been said", None))
        self.carryOn.setText(translate("Friends", "&Continue", None))
        self.live.setText(translate("Friends", "New &Live Battle", None))
        self.mail.setText(translate("Friends", "New Battle by &Mail", None))
        self.abandon.setText(translate("Friends", "&Abandon...", None))
        self.forget.setText(translate("Friends", "&Forget...", None))
        self.empty.setText(
            translate(
                "Friends",
                "Your friends will be listed here, each with your score, your battles under way and your chat.\n"
                "\n"
                "To play a friend now, one of you chooses Invite, and the other Join.\n"
                "\n"
                "If you are not free at the same time, play by mail: place your ships in Set Up, choose Send to a Friend, and paste the lines into a message.",
                None,
            )
        )
        self.invite.setText(translate("Friends", "&Invite...", None))
        self.join.setText(translate("Friends", "&Join...", None))
        self.shut.setText(translate("Friends", "Close", None))
        self.help.setText(translate("Friends", "&Help", None))
