"""Compiled from ui/help.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
    Qt,
)
from PySide6.QtGui import (
    QAction,
)
from PySide6.QtWidgets import (
    QHBoxLayout,
    QMainWindow,
    QMenu,
    QMenuBar,
    QPushButton,
    QSizePolicy,
    QSpacerItem,
    QTextBrowser,
    QVBoxLayout,
    QWidget,
)

from qtretro.core.messages import translate


class Ui_Help:
    def setupUi(self, Help: QMainWindow) -> None:
        if not Help.objectName():
            Help.setObjectName("Help")
        self.actionExit = QAction(Help)
        self.actionExit.setObjectName("actionExit")
        self.actionExit.setShortcut("Esc")
        self.actionContents = QAction(Help)
        self.actionContents.setObjectName("actionContents")
        self.actionContents.setShortcut("Home")
        self.actionBack = QAction(Help)
        self.actionBack.setObjectName("actionBack")
        self.actionBack.setEnabled(False)
        self.actionBack.setShortcut("Backspace")
        self.actionSearch = QAction(Help)
        self.actionSearch.setObjectName("actionSearch")
        self.actionSearch.setShortcut("Ctrl+F")
        self.actionHistory = QAction(Help)
        self.actionHistory.setObjectName("actionHistory")
        self.actionHistory.setShortcut("Ctrl+L")
        self.actionHowTo = QAction(Help)
        self.actionHowTo.setObjectName("actionHowTo")
        self.actionHowTo.setShortcut("F1")
        self.centre = QWidget(Help)
        self.centre.setObjectName("centre")
        self.layout1 = QVBoxLayout(self.centre)
        self.layout1.setSpacing(0)
        self.layout1.setObjectName("layout1")
        self.layout1.setContentsMargins(0, 0, 0, 0)
        self.bar = QWidget(self.centre)
        self.bar.setObjectName("bar")
        self.layout2 = QHBoxLayout(self.bar)
        self.layout2.setSpacing(2)
        self.layout2.setObjectName("layout2")
        self.layout2.setContentsMargins(2, 2, 2, 2)
        self.contents = QPushButton(self.bar)
        self.contents.setObjectName("contents")
        self.contents.setFocusPolicy(Qt.FocusPolicy.NoFocus)

        self.layout2.addWidget(self.contents)

        self.search = QPushButton(self.bar)
        self.search.setObjectName("search")
        self.search.setFocusPolicy(Qt.FocusPolicy.NoFocus)

        self.layout2.addWidget(self.search)

        self.back = QPushButton(self.bar)
        self.back.setObjectName("back")
        self.back.setEnabled(False)
        self.back.setFocusPolicy(Qt.FocusPolicy.NoFocus)

        self.layout2.addWidget(self.back)

        self.history = QPushButton(self.bar)
        self.history.setObjectName("history")
        self.history.setFocusPolicy(Qt.FocusPolicy.NoFocus)

        self.layout2.addWidget(self.history)

        self.spacer1 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout2.addItem(self.spacer1)

        self.layout1.addWidget(self.bar)

        self.page = QTextBrowser(self.centre)
        self.page.setObjectName("page")
        self.page.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.page.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.page.setOpenLinks(False)

        self.layout1.addWidget(self.page)

        Help.setCentralWidget(self.centre)
        self.menubar = QMenuBar(Help)
        self.menubar.setObjectName("menubar")
        self.menubar.setNativeMenuBar(False)
        self.menuFile = QMenu(self.menubar)
        self.menuFile.setObjectName("menuFile")
        self.menuGo = QMenu(self.menubar)
        self.menuGo.setObjectName("menuGo")
        self.menuHelp = QMenu(self.menubar)
        self.menuHelp.setObjectName("menuHelp")
        Help.setMenuBar(self.menubar)

        self.menubar.addAction(self.menuFile.menuAction())
        self.menubar.addAction(self.menuGo.menuAction())
        self.menubar.addAction(self.menuHelp.menuAction())
        self.menuFile.addAction(self.actionExit)
        self.menuGo.addAction(self.actionContents)
        self.menuGo.addAction(self.actionSearch)
        self.menuGo.addAction(self.actionBack)
        self.menuGo.addAction(self.actionHistory)
        self.menuHelp.addAction(self.actionHowTo)

        self.retranslateUi(Help)
        self.actionExit.triggered.connect(Help.close)

        QMetaObject.connectSlotsByName(Help)

    def retranslateUi(self, Help: QMainWindow) -> None:
        self.actionExit.setText(translate("Help", "E&xit", None))
        self.actionContents.setText(translate("Help", "&Contents", None))
        self.actionBack.setText(translate("Help", "&Back", None))
        self.actionSearch.setText(translate("Help", "&Search...", None))
        self.actionHistory.setText(translate("Help", "His&tory...", None))
        self.actionHowTo.setText(translate("Help", "&How to Use Help", None))
        self.contents.setText(translate("Help", "&Contents", None))
        self.search.setText(translate("Help", "&Search", None))
        self.back.setText(translate("Help", "&Back", None))
        self.history.setText(translate("Help", "His&tory", None))
        self.page.setAccessibleName(translate("Help", "Help page", None))
        self.menuFile.setTitle(translate("Help", "&File", None))
        self.menuGo.setTitle(translate("Help", "&Go", None))
        self.menuHelp.setTitle(translate("Help", "&Help", None))
        pass
