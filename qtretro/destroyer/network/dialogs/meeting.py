"""What Invite and Join share: the player's name, the server, and an unfinished battle."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QLineEdit, QWidget

from qtretro.core.messages import InputError, tr
from qtretro.core.scores import shown_name, stored_name
from qtretro.destroyer.network.address import parse_server
from qtretro.destroyer.network.meeting_messages import unfinished
from qtretro.destroyer.network.options import PUBLIC_SERVER
from qtretro.forms.destroyer_host import Ui_Host
from qtretro.forms.destroyer_join import Ui_Join
from qtretro.shell.dialogs import Dialog, tell

T = TypeVar("T")


class MeetingDialog(Dialog):
    def __init__(
        self, parent: QWidget, form: Ui_Host | Ui_Join, name: str, server: str, opponent: str
    ) -> None:
        """`opponent` names the other player of an unfinished battle, and is otherwise empty."""
        super().__init__(parent, form)
        self.help_page = "destroyer-network"
        self.name, self.server, self._shared = name, server, form
        form.name.setText(shown_name(name))
        form.server.setText(server)
        form.server.setCursorPosition(0)
        form.unfinished.setVisible(bool(opponent))
        if opponent:
            form.unfinished.setText(unfinished(opponent))
            self.setAccessibleDescription(unfinished(opponent))

    def accept(self) -> None:
        try:
            self.name = self._read(self._shared.name, stored_name)
            self._read_the_rest()
        except InputError as error:
            tell(self, self.windowTitle(), error.text, "warning")
        else:
            super().accept()

    def _read_the_rest(self) -> None:
        raise NotImplementedError

    def _read_server(self) -> None:
        field = self._shared.server
        if not field.text().strip():
            # It is shown before it is used, so that nobody dials it unawares.
            field.setText(PUBLIC_SERVER)
            field.setFocus()
            raise InputError(
                tr(
                    "The field was empty, so it now names the public server: {url}",
                    url=PUBLIC_SERVER,
                )
            )
        self.server = self._read(field, parse_server)

    def _read(self, field: QLineEdit, parse: Callable[[str], T]) -> T:
        try:
            return parse(field.text())
        except InputError:
            field.setFocus()
            field.selectAll()
            raise
