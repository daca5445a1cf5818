"""A window that has help and an About box: Game Manager, or a game."""

from PySide6.QtGui import QCloseEvent

from qtretro.shell.about import AboutDialog
from qtretro.shell.help import HelpWindow
from qtretro.shell.window import Window
from qtretro.storage.store import Store


class MainWindow(Window):
    def __init__(self, store: Store, name: str) -> None:
        super().__init__(store, name)
        self.help: HelpWindow | None = None
        self.help_wanted.connect(self.show_help)

    def show_help(self, page: str | None = None) -> None:
        self.help = self.help or HelpWindow(self.store)
        self.help.turn_to(page or self.name)
        if not self.help.isVisible():
            self.help.appear()
        self.help.come_forward()

    def show_about(self, credit: str, help_label: str) -> None:
        AboutDialog(self, credit, help_label).pop_up()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.help:
            self.help.close()
        super().closeEvent(event)
