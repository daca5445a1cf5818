"""Compiled from ui/golf_round.ui. Do not edit."""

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
    QListView,
    QListWidget,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)

from qtretro.core.messages import translate


class Ui_Round:
    def setupUi(self, Round: QDialog) -> None:
        if not Round.objectName():
            Round.setObjectName("Round")
        self.page = QVBoxLayout(Round)
        self.page.setSpacing(6)
        self.page.setObjectName("page")
        self.heading = QHBoxLayout()
        self.heading.setSpacing(12)
        self.heading.setObjectName("heading")
        self.icon = QLabel(Round)
        self.icon.setObjectName("icon")

        self.heading.addWidget(self.icon)

        self.layout1 = QVBoxLayout()
        self.layout1.setSpacing(2)
        self.layout1.setObjectName("layout1")
        self.standing = QLabel(Round)
        self.standing.setObjectName("standing")
        self.standing.setProperty("heading", True)

        self.layout1.addWidget(self.standing)

        self.match = QLabel(Round)
        self.match.setObjectName("match")

        self.layout1.addWidget(self.match)

        self.heading.addLayout(self.layout1)

        self.spacer2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.heading.addItem(self.spacer2)

        self.layout3 = QVBoxLayout()
        self.layout3.setSpacing(2)
        self.layout3.setObjectName("layout3")
        self.code = QLabel(Round)
        self.code.setObjectName("code")
        self.code.setProperty("heading", True)
        self.code.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)

        self.layout3.addWidget(self.code)

        self.rules = QLabel(Round)
        self.rules.setObjectName("rules")
        self.rules.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)

        self.layout3.addWidget(self.rules)

        self.heading.addLayout(self.layout3)

        self.page.addLayout(self.heading)

        self.friend = QLabel(Round)
        self.friend.setObjectName("friend")
        self.friend.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.page.addWidget(self.friend)

        self.card = QListWidget(Round)
        self.card.setObjectName("card")
        self.card.setFlow(QListView.Flow.LeftToRight)
        self.card.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.card.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.card.setAutoScroll(False)

        self.page.addWidget(self.card)

        self.key = QWidget(Round)
        self.key.setObjectName("key")
        self.keyRow = QHBoxLayout(self.key)
        self.keyRow.setSpacing(14)
        self.keyRow.setObjectName("keyRow")
        self.keyRow.setContentsMargins(0, 0, 0, 0)
        self.spacer5 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.keyRow.addItem(self.spacer5)

        self.layout6 = QHBoxLayout()
        self.layout6.setSpacing(4)
        self.layout6.setObjectName("layout6")
        self.eagle = QLabel(self.key)
        self.eagle.setObjectName("eagle")

        self.layout6.addWidget(self.eagle)

        self.eagleName = QLabel(self.key)
        self.eagleName.setObjectName("eagleName")

        self.layout6.addWidget(self.eagleName)

        self.keyRow.addLayout(self.layout6)

        self.layout7 = QHBoxLayout()
        self.layout7.setSpacing(4)
        self.layout7.setObjectName("layout7")
        self.birdie = QLabel(self.key)
        self.birdie.setObjectName("birdie")

        self.layout7.addWidget(self.birdie)

        self.birdieName = QLabel(self.key)
        self.birdieName.setObjectName("birdieName")

        self.layout7.addWidget(self.birdieName)

        self.keyRow.addLayout(self.layout7)

        self.layout8 = QHBoxLayout()
        self.layout8.setSpacing(4)
        self.layout8.setObjectName("layout8")
        self.bogey = QLabel(self.key)
        self.bogey.setObjectName("bogey")

        self.layout8.addWidget(self.bogey)

        self.bogeyName = QLabel(self.key)
        self.bogeyName.setObjectName("bogeyName")

        self.layout8.addWidget(self.bogeyName)

        self.keyRow.addLayout(self.layout8)

        self.layout9 = QHBoxLayout()
        self.layout9.setSpacing(4)
        self.layout9.setObjectName("layout9")
        self.worse = QLabel(self.key)
        self.worse.setObjectName("worse")

        self.layout9.addWidget(self.worse)

        self.worseName = QLabel(self.key)
        self.worseName.setObjectName("worseName")

        self.layout9.addWidget(self.worseName)

        self.keyRow.addLayout(self.layout9)

        self.layout10 = QHBoxLayout()
        self.layout10.setSpacing(4)
        self.layout10.setObjectName("layout10")
        self.helped = QLabel(self.key)
        self.helped.setObjectName("helped")

        self.layout10.addWidget(self.helped)

        self.helpedName = QLabel(self.key)
        self.helpedName.setObjectName("helpedName")

        self.layout10.addWidget(self.helpedName)

        self.keyRow.addLayout(self.layout10)

        self.spacer11 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.keyRow.addItem(self.spacer11)

        self.page.addWidget(self.key)

        self.words = QLabel(Round)
        self.words.setObjectName("words")
        self.words.setMinimumSize(QSize(0, 28))
        self.words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.words.setWordWrap(True)

        self.page.addWidget(self.words)

        self.codeRow = QHBoxLayout()
        self.codeRow.setObjectName("codeRow")
        self.beforeCode = QSpacerItem(
            0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum
        )

        self.codeRow.addItem(self.beforeCode)

        self.prompt = QLabel(Round)
        self.prompt.setObjectName("prompt")

        self.codeRow.addWidget(self.prompt)

        self.typed = QLineEdit(Round)
        self.typed.setObjectName("typed")
        self.typed.setInputMethodHints(Qt.InputMethodHint.ImhLatinOnly)
        self.typed.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.typed.setMinimumSize(QSize(100, 0))
        self.typed.setMaximumSize(QSize(100, 99))

        self.codeRow.addWidget(self.typed)

        self.paste = QPushButton(Round)
        self.paste.setObjectName("paste")
        self.paste.setAutoDefault(False)

        self.codeRow.addWidget(self.paste)

        self.afterCode = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.codeRow.addItem(self.afterCode)

        self.page.addLayout(self.codeRow)

        self.buttons = QHBoxLayout()
        self.buttons.setObjectName("buttons")
        self.beforeButtons = QSpacerItem(
            0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum
        )

        self.buttons.addItem(self.beforeButtons)

        self.playOn = QPushButton(Round)
        self.playOn.setObjectName("playOn")

        self.buttons.addWidget(self.playOn)

        self.start = QPushButton(Round)
        self.start.setObjectName("start")

        self.buttons.addWidget(self.start)

        self.copy = QPushButton(Round)
        self.copy.setObjectName("copy")

        self.buttons.addWidget(self.copy)

        self.send = QPushButton(Round)
        self.send.setObjectName("send")

        self.buttons.addWidget(self.send)

        self.close = QPushButton(Round)
        self.close.setObjectName("close")

        self.buttons.addWidget(self.close)

        self.afterButtons = QSpacerItem(
            0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum
        )

        self.buttons.addItem(self.afterButtons)

        self.page.addLayout(self.buttons)

        self.prompt.setBuddy(self.typed)

        self.retranslateUi(Round)
        self.close.clicked.connect(Round.reject)

        QMetaObject.connectSlotsByName(Round)

    def retranslateUi(self, Round: QDialog) -> None:
        Round.setWindowTitle(translate("Round", "Round", None))
        self.card.setAccessibleName(translate("Round", "Scorecard", None))
        self.eagleName.setText(translate("Round", "Eagle or better", None))
        self.birdieName.setText(translate("Round", "Birdie", None))
        self.bogeyName.setText(translate("Round", "Bogey", None))
        self.worseName.setText(translate("Round", "Double bogey or worse", None))
        self.helpedName.setText(translate("Round", "Helped", None))
        self.prompt.setText(translate("Round", "A &friend's code, if you have one:", None))
        self.paste.setText(translate("Round", "Pa&ste", None))
        self.playOn.setText(translate("Round", "&Play On", None))
        self.start.setText(translate("Round", "&New Round", None))
        self.copy.setText(translate("Round", "&Copy Code", None))
        self.send.setText(translate("Round", "Sen&d to a Friend", None))
        self.close.setText(translate("Round", "Close", None))
