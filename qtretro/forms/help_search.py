"""Compiled from ui/help_search.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
    QSize,
    Qt,
)
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QLabel,
    QLineEdit,
    QListWidget,
    QPushButton,
    QWidget,
)

from qtretro.core.messages import translate


class Ui_HelpSearch:
    def setupUi(self, HelpSearch: QDialog) -> None:
        if not HelpSearch.objectName():
            HelpSearch.setObjectName("HelpSearch")
        self.layout1 = QGridLayout(HelpSearch)
        self.layout1.setObjectName("layout1")
        self.layout1.setHorizontalSpacing(10)
        self.layout1.setVerticalSpacing(4)
        self.layout1.setContentsMargins(10, 10, 10, 10)
        self.prompt = QLabel(HelpSearch)
        self.prompt.setObjectName("prompt")

        self.layout1.addWidget(self.prompt, 0, 0, 1, 1)

        self.cancel = QPushButton(HelpSearch)
        self.cancel.setObjectName("cancel")

        self.layout1.addWidget(self.cancel, 0, 1, 1, 1)

        self.word = QLineEdit(HelpSearch)
        self.word.setObjectName("word")
        self.word.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.word.setMaxLength(60)

        self.layout1.addWidget(self.word, 1, 0, 1, 1)

        self.showTopics = QPushButton(HelpSearch)
        self.showTopics.setObjectName("showTopics")

        self.layout1.addWidget(self.showTopics, 1, 1, 1, 1)

        self.keywords = QListWidget(HelpSearch)
        self.keywords.setObjectName("keywords")
        self.keywords.setMinimumSize(QSize(380, 92))
        self.keywords.setMaximumSize(QSize(16777215, 92))
        self.keywords.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.keywords.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

        self.layout1.addWidget(self.keywords, 2, 0, 1, 2)

        self.note = QLabel(HelpSearch)
        self.note.setObjectName("note")

        self.layout1.addWidget(self.note, 3, 0, 1, 2)

        self.topicsLabel = QLabel(HelpSearch)
        self.topicsLabel.setObjectName("topicsLabel")

        self.layout1.addWidget(self.topicsLabel, 4, 0, 1, 1)

        self.goTo = QPushButton(HelpSearch)
        self.goTo.setObjectName("goTo")

        self.layout1.addWidget(self.goTo, 4, 1, 1, 1)

        self.topics = QListWidget(HelpSearch)
        self.topics.setObjectName("topics")
        self.topics.setMinimumSize(QSize(380, 77))
        self.topics.setMaximumSize(QSize(16777215, 77))
        self.topics.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.topics.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

        self.layout1.addWidget(self.topics, 5, 0, 1, 2)

        self.layout1.setColumnStretch(0, 1)
        self.prompt.setBuddy(self.word)
        self.topicsLabel.setBuddy(self.topics)
        QWidget.setTabOrder(self.word, self.keywords)
        QWidget.setTabOrder(self.keywords, self.showTopics)
        QWidget.setTabOrder(self.showTopics, self.topics)
        QWidget.setTabOrder(self.topics, self.goTo)
        QWidget.setTabOrder(self.goTo, self.cancel)

        self.retranslateUi(HelpSearch)
        self.cancel.clicked.connect(HelpSearch.reject)

        self.showTopics.setDefault(True)

        QMetaObject.connectSlotsByName(HelpSearch)

    def retranslateUi(self, HelpSearch: QDialog) -> None:
        HelpSearch.setWindowTitle(translate("HelpSearch", "Search", None))
        self.prompt.setText(
            translate("HelpSearch", "Type a &word, or select one from the list.", None)
        )
        self.cancel.setText(translate("HelpSearch", "Cancel", None))
        self.showTopics.setText(translate("HelpSearch", "&Show Topics", None))
        self.keywords.setAccessibleName(translate("HelpSearch", "Keywords", None))
        self.topicsLabel.setText(
            translate("HelpSearch", "Select a &topic, then choose Go To.", None)
        )
        self.goTo.setText(translate("HelpSearch", "&Go To", None))
