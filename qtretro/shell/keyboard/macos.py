"""A Mac's own keys, in place of those that mean something else there, or nothing."""

from PySide6.QtGui import QAction, QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

CLOSE = "Ctrl+W"
"""Qt's Ctrl is the Command key."""


def on_a_mac() -> bool:
    return QGuiApplication.platformName() == "cocoa"


def use_mac_keys(window: QWidget) -> None:
    QShortcut(QKeySequence(CLOSE), window, window.close)
    for action in window.findChildren(QAction):
        # F11 is Show Desktop.
        if action.shortcut() == QKeySequence("F11"):
            action.setShortcuts(QKeySequence.StandardKey.FullScreen)
