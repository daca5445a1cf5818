"""Chat with the player at the other machine. It is never stored."""

import unicodedata
from collections import deque

from PySide6.QtCore import QObject, Signal

from qtretro.core.messages import IllegalMove, InputError, tr
from qtretro.core.scores import shown_name
from qtretro.destroyer.network import messages
from qtretro.destroyer.play.state import State
from qtretro.destroyer.session import DestroyerSession
from qtretro.net.peer_text import undirected

LONGEST = 200
_KEPT = 200


def _plain(text: str) -> str:
    kept = (" " if unicodedata.category(each) in ("Cc", "Cs") else each for each in text)
    return " ".join(undirected("".join(kept)).split())


class Chat(QObject):
    said = Signal(str)
    """A line by either player, as it is shown."""
    typed = Signal(str)
    """Our words, which are to be sent."""

    def __init__(self, session: DestroyerSession, state: State) -> None:
        super().__init__(state)
        self._session, self._state = session, state
        self.lines: deque[str] = deque(maxlen=_KEPT)

    def hear(self, text: object) -> None:
        if not isinstance(text, str) or len(text) > LONGEST:
            raise InputError(tr("a line of chat is too long, or is not text"))
        self._add(messages.chat(shown_name(self._session.game.names[1]), _plain(text)))

    def say(self, text: str) -> None:
        if not (text := _plain(text)):
            return
        if not self._state.is_connected:
            raise IllegalMove(tr("The connection is lost, so that was not sent."))
        self.typed.emit(text)
        self._add(messages.own_chat(text))

    def _add(self, line: str) -> None:
        self.lines.append(line)
        self.said.emit(line)
        self._state.show_chat(line)
