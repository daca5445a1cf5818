"""Compiled from ui/manager.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
    QSize,
    Qt,
)
from PySide6.QtGui import (
    QAction,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QHBoxLayout,
    QListView,
    QListWidget,
    QMainWindow,
    QMenu,
    QMenuBar,
    QSizePolicy,
    QSpacerItem,
    QVBoxLayout,
    QWidget,
)

from qtretro.core.messages import translate


class Ui_Manager:
    def setupUi(self, Manager: QMainWindow) -> None:
        if not Manager.objectName():
            Manager.setObjectName("Manager")
        self.actionExport = QAction(Manager)
        self.actionExport.setObjectName("actionExport")
        self.actionImport = QAction(Manager)
        self.actionImport.setObjectName("actionImport")
        self.actionRestore = QAction(Manager)
        self.actionRestore.setObjectName("actionRestore")
        self.actionOpen = QAction(Manager)
        self.actionOpen.setObjectName("actionOpen")
        self.actionOpen.setShortcut("Enter")
        self.actionPaste = QAction(Manager)
        self.actionPaste.setObjectName("actionPaste")
        self.actionPaste.setShortcut("Ctrl+V")
        self.actionExit = QAction(Manager)
        self.actionExit.setObjectName("actionExit")
        self.actionExit.setShortcut("Ctrl+Q")
        self.actionControlPanel = QAction(Manager)
        self.actionControlPanel.setObjectName("actionControlPanel")
        self.actionArrange = QAction(Manager)
        self.actionArrange.setObjectName("actionArrange")
        self.actionArrange.setShortcut("Shift+F4")
        self.actionContents = QAction(Manager)
        self.actionContents.setObjectName("actionContents")
        self.actionContents.setShortcut("F1")
        self.actionAbout = QAction(Manager)
        self.actionAbout.setObjectName("actionAbout")
        self.workspace = QWidget(Manager)
        self.workspace.setObjectName("workspace")
        self.workspace.setMinimumSize(QSize(300, 150))
        self.layout1 = QVBoxLayout(self.workspace)
        self.layout1.setObjectName("layout1")
        self.layout1.setContentsMargins(14, 14, 14, 14)
        self.spacer1 = QSpacerItem(0, 0, QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Expanding)

        self.layout1.addItem(self.spacer1)

        self.layout2 = QHBoxLayout()
        self.layout2.setObjectName("layout2")
        self.spacer2 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout2.addItem(self.spacer2)

        self.minimized = QListWidget(self.workspace)
        self.minimized.setObjectName("minimized")
        self.minimized.setFrameShape(QFrame.Shape.NoFrame)
        self.minimized.setViewMode(QListView.ViewMode.IconMode)
        self.minimized.setMovement(QListView.Movement.Static)
        self.minimized.setResizeMode(QListView.ResizeMode.Adjust)
        self.minimized.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.minimized.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.minimized.setMaximumSize(QSize(96, 64))
        self.minimized.setMinimumSize(QSize(96, 64))
        self.minimized.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.minimized.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

        self.layout2.addWidget(self.minimized)

        self.spacer3 = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)

        self.layout2.addItem(self.spacer3)

        self.layout1.addLayout(self.layout2)

        Manager.setCentralWidget(self.workspace)
        self.menubar = QMenuBar(Manager)
        self.menubar.setObjectName("menubar")
        self.menubar.setNativeMenuBar(False)
        self.menuFile = QMenu(self.menubar)
        self.menuFile.setObjectName("menuFile")
        self.menuOptions = QMenu(self.menubar)
        self.menuOptions.setObjectName("menuOptions")
        self.menuWindow = QMenu(self.menubar)
        self.menuWindow.setObjectName("menuWindow")
        self.menuHelp = QMenu(self.menubar)
        self.menuHelp.setObjectName("menuHelp")
        Manager.setMenuBar(self.menubar)

        self.menubar.addAction(self.menuFile.menuAction())
        self.menubar.addAction(self.menuOptions.menuAction())
        self.menubar.addAction(self.menuWindow.menuAction())
        self.menubar.addAction(self.menuHelp.menuAction())
        self.menuFile.addAction(self.actionOpen)
        self.menuFile.addAction(self.actionPaste)
        self.menuFile.addSeparator()
        self.menuFile.addAction(self.actionExport)
        self.menuFile.addAction(self.actionImport)
        self.menuFile.addAction(self.actionRestore)
        self.menuFile.addSeparator()
        self.menuFile.addAction(self.actionExit)
        self.menuOptions.addAction(self.actionControlPanel)
        self.menuWindow.addAction(self.actionArrange)
        self.menuHelp.addAction(self.actionContents)
        self.menuHelp.addSeparator()
        self.menuHelp.addAction(self.actionAbout)

        self.retranslateUi(Manager)
        self.actionExit.triggered.connect(Manager.close)

        QMetaObject.connectSlotsByName(Manager)

    def retranslateUi(self, Manager: QMainWindow) -> None:
        Manager.setWindowTitle(translate("Manager", "Game Manager", None))
        self.actionExport.setText(translate("Manager", "&Export Records...", None))
        self.actionImport.setText(translate("Manager", "I&mport Records...", None))
        self.actionRestore.setText(translate("Manager", "&Restore Records...", None))
        self.actionOpen.setText(translate("Manager", "&Open", None))
        self.actionPaste.setText(translate("Manager", "&Paste", None))
        self.actionExit.setText(translate("Manager", "E&xit", None))
        self.actionControlPanel.setText(translate("Manager", "&Control Panel...", None))
        self.actionArrange.setText(translate("Manager", "&Arrange", None))
        self.actionContents.setText(translate("Manager", "&Contents", None))
        self.actionAbout.setText(translate("Manager", "&About Game Manager...", None))
        self.minimized.setAccessibleName(translate("Manager", "Minimized groups", None))
        self.menuFile.setTitle(translate("Manager", "&File", None))
        self.menuOptions.setTitle(translate("Manager", "&Options", None))
        self.menuWindow.setTitle(translate("Manager", "&Window", None))
        self.menuHelp.setTitle(translate("Manager", "&Help", None))
