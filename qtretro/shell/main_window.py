"""A window that has help and an About box: Game Manager, or a game."""

import sys
from collections.abc import Callable
from types import ModuleType
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication

from qtretro.shell.window import Window
from qtretro.storage.store import Store

if TYPE_CHECKING:
    from qtretro.shell.help import HelpWindow


def _help() -> ModuleType:
    from qtretro.shell import help

    return help


class MainWindow(Window):
    day_wanted = Signal()
    """The player has asked Game Manager for this window's game of the day."""
    pasted = Signal(str)
    """Text for this game has been pasted into another window."""
    handed_over = Signal(str, str)
    """The name of another game, and the text for it that has been pasted here."""

    def __init__(self, store: Store, name: str) -> None:
        super().__init__(store, name)
        self.help: HelpWindow | None = None
        self.game_that_takes: Callable[[str], str | None] = lambda text: None
        """Names the game for pasted text that has no token, such as an invitation."""
        self.help_wanted.connect(self.show_help)

    def show_help(self, page: str | None = None) -> None:
        self.help = self.help or _help().HelpWindow(self.store)
        self.help.turn_to(page or self.name)
        # On macOS a dialog blocks every window that is not its own.
        if sys.platform == "darwin" and (dialog := QApplication.activeModalWidget()):
            self.help.close()
            self.help.winId()
            self.help.windowHandle().setTransientParent(dialog.windowHandle())
        if not self.help.isVisible():
            self.help.appear(self.screen())
        self.help.come_forward()

    @property
    def open_help_page(self) -> str | None:
        return self.help.page_name if self.help and self.help.isVisible() else None

    def show_about(self, credit: str, help_label: str) -> None:
        _help().AboutDialog(self, credit, help_label).pop_up()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.help:
            self.help.close()
        super().closeEvent(event)
