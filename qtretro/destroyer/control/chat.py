"""Chat with the player at the other machine. It is never stored."""

import unicodedata
from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from qtretro.core.messages import IllegalMove, InputError, tr
from qtretro.core.scores import shown_name
from qtretro.destroyer.control.state import State
from qtretro.destroyer.rules import Side
from qtretro.destroyer.session import DestroyerSession
from qtretro.destroyer.view import network_messages
from qtretro.forms.destroyer import Ui_Destroyer
from qtretro.net.peer_text import undirected
from qtretro.shell.game.commands import Commands

LONGEST = 200
_KEPT = 200


def _plain(text: str) -> str:
    kept = (" " if unicodedata.category(each) in ("Cc", "Cs") else each for each in text)
    return " ".join(undirected("".join(kept)).split())


class Chat(QObject):
    said = Signal(str)

    def __init__(
        self, parent: QWidget, session: DestroyerSession, state: State, send: Callable[[str], None]
    ) -> None:
        super().__init__(parent)
        self._parent, self._session, self._state, self._send = parent, session, state, send
        self.lines: deque[str] = deque(maxlen=_KEPT)
        self._latest: tuple[object, str] = None, ""

    def wire(self, commands: Commands, form: Ui_Destroyer) -> None:
        self._commands = commands
        commands.add(form.actionChat, self._open, enabled=lambda: self._state.is_connected)

    @property
    def latest(self) -> str:
        """It stays in the blue box until the player next moves."""
        return self._latest[1] if self._latest[0] == self._moment else ""

    @property
    def _moment(self) -> object:
        game = self._session.game
        return (
            game.id,
            game.fleet,
            len(game.battle.chart(Side.PLAYER).answers) if game.battle else None,
            game.is_over,
        )

    def hear(self, text: object) -> None:
        if not isinstance(text, str) or len(text) > LONGEST:
            raise InputError(tr("a line of chat is too long, or is not text"))
        self._add(shown_name(self._session.game.names[1]), _plain(text))

    def _open(self) -> None:
        from qtretro.destroyer.dialogs.chat import ChatDialog

        dialog = ChatDialog(self._parent, self.lines)
        self.said.connect(dialog.add)
        dialog.accepted.connect(
            lambda: self._commands.attempt(lambda: self._say(dialog.form.text.text()))
        )
        dialog.pop_up()

    def _say(self, text: str) -> None:
        if not (text := _plain(text)):
            return
        if not self._state.is_connected:
            raise IllegalMove(tr("The line is down, so that was not sent."))
        self._send(text)
        self._add(shown_name(self._session.game.names[0]), text)

    def _add(self, player: str, text: str) -> None:
        self.lines.append(line := network_messages.chat(player, text))
        self._latest = self._moment, line
        self.said.emit(line)
        self._state.changed.emit()
