"""Compiled from ui/system_menu.ui. Do not edit."""

from PySide6.QtCore import (
    QMetaObject,
)
from PySide6.QtGui import (
    QAction,
)
from PySide6.QtWidgets import QMenu

from qtretro.core.messages import translate


class Ui_SystemMenu:
    def setupUi(self, SystemMenu: QMenu) -> None:
        if not SystemMenu.objectName():
            SystemMenu.setObjectName("SystemMenu")
        self.actionRestore = QAction(SystemMenu)
        self.actionRestore.setObjectName("actionRestore")
        self.actionMove = QAction(SystemMenu)
        self.actionMove.setObjectName("actionMove")
        self.actionSize = QAction(SystemMenu)
        self.actionSize.setObjectName("actionSize")
        self.actionMinimize = QAction(SystemMenu)
        self.actionMinimize.setObjectName("actionMinimize")
        self.actionMaximize = QAction(SystemMenu)
        self.actionMaximize.setObjectName("actionMaximize")
        self.actionClose = QAction(SystemMenu)
        self.actionClose.setObjectName("actionClose")

        SystemMenu.addAction(self.actionRestore)
        SystemMenu.addAction(self.actionMove)
        SystemMenu.addAction(self.actionSize)
        SystemMenu.addAction(self.actionMinimize)
        SystemMenu.addAction(self.actionMaximize)
        SystemMenu.addSeparator()
        SystemMenu.addAction(self.actionClose)

        self.retranslateUi(SystemMenu)

        QMetaObject.connectSlotsByName(SystemMenu)

    def retranslateUi(self, SystemMenu: QMenu) -> None:
        self.actionRestore.setText(translate("SystemMenu", "&Restore", None))
        self.actionMove.setText(translate("SystemMenu", "&Move", None))
        self.actionSize.setText(translate("SystemMenu", "&Size", None))
        self.actionMinimize.setText(translate("SystemMenu", "Mi&nimize", None))
        self.actionMaximize.setText(translate("SystemMenu", "Ma&ximize", None))
        self.actionClose.setText(translate("SystemMenu", "&Close	Alt+F4", None))
        pass
