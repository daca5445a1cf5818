"""What Invite and Join share: the player's name, the server, and the More button."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QLineEdit, QWidget

from qtretro.core.messages import InputError, tr
from qtretro.core.scores import Player, shown_name, stored_name
from qtretro.destroyer.network.address import parse_server
from qtretro.forms.destroyer_host import Ui_Host
from qtretro.forms.destroyer_join import Ui_Join
from qtretro.shell.dialogs import Dialog, tell
from qtretro.shell.geometry.sizing import kept_inside

T = TypeVar("T")


class MeetingDialog(Dialog):
    def __init__(
        self, parent: QWidget, form: Ui_Host | Ui_Join, name: str, server: str, *extras: str
    ) -> None:
        """`extras` names what the form has behind More, besides the server."""
        super().__init__(parent, form)
        self.help_page = "destroyer-network"
        self.name, self.server, self._shared = name, server, form
        self._extras = [getattr(form, each) for each in ("serverLabel", "server", *extras)]
        form.name.setText("" if name == Player().name else shown_name(name))
        #: In the empty field for a server's address.
        form.server.setPlaceholderText(tr("The public server"))
        form.server.setText(server)
        form.server.setCursorPosition(0)
        for part in self._extras:
            part.hide()
        form.more.clicked.connect(self._ask_for_more)

    def show_more(self) -> None:
        before, more = self.geometry(), self._shared.more
        for part in self._extras:
            part.show()
        if more.hasFocus():
            self._shared.name.setFocus()
        more.setEnabled(False)
        if self.isVisible():
            self.adjustSize()
            place, owner = self.geometry(), self.parentWidget() or self
            place.moveCenter(before.center())
            room = self.screen().availableGeometry() if self.isWindow() else owner.rect()
            self.move(kept_inside(place, room).topLeft())

    def accept(self) -> None:
        try:
            self.name = self._read(self._shared.name, _parse_name)
            self._read_the_rest()
        except InputError as error:
            tell(self, self.windowTitle(), error.text, "warning")
        else:
            super().accept()

    def _ask_for_more(self) -> None:
        self.show_more()
        # To the first of what has appeared, which a screen reader then names.
        fields = (each for each in self._extras if isinstance(each, QLineEdit) and each.isEnabled())
        if field := next(fields, None):
            field.setFocus()

    def _read_the_rest(self) -> None:
        raise NotImplementedError

    def _read_server(self) -> None:
        field = self._shared.server
        self.server = self._read(field, parse_server) if field.text().strip() else ""

    def _read(self, field: QLineEdit, parse: Callable[[str], T]) -> T:
        try:
            return parse(field.text())
        except InputError:
            if field in self._extras:
                self.show_more()
            field.setFocus()
            field.selectAll()
            raise


def _parse_name(text: str) -> str:
    if not text.strip():
        raise InputError(tr("Type your name, so that your friend knows who you are."))
    return stored_name(text)
