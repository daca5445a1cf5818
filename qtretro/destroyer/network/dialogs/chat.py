"""What the two players have said, and a line to add to it."""

from collections.abc import Iterable

from PySide6.QtWidgets import QWidget

from qtretro.forms.destroyer_chat import Ui_Chat
from qtretro.shell.dialogs import Dialog


class ChatDialog(Dialog):
    def __init__(self, parent: QWidget, lines: Iterable[str]) -> None:
        self.form = form = Ui_Chat()
        super().__init__(parent, form)
        self.help_page = "destroyer-network"
        for line in lines:
            self.add(line)
        form.text.setFocus()

    def add(self, line: str) -> None:
        self.form.lines.addItem(line)
        self.form.lines.scrollToBottom()
