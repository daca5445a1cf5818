"""A battle with another machine, from the moment that there is a link to it."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from qtretro.destroyer.control.state import State
from qtretro.destroyer.rules import Rules
from qtretro.destroyer.session import DestroyerSession
from qtretro.net.link import Link
from qtretro.net.ticket import Ticket


class Network(QObject):
    def __init__(self, parent: QWidget, session: DestroyerSession, state: State) -> None:
        super().__init__(parent)
        self._state = state
        self.link: Link | None = None

    @property
    def ticket(self) -> Ticket | None:
        """Of the unfinished battle in hand, which a new link must carry on."""
        return None

    def attach(self, link: Link, name: str, rules: Rules | None = None) -> None:
        """Take a link that has yet to open, and begin meeting. A host gives the rules."""
        self.link, self._state.meeting = link, True
        self._state.changed.emit()

    def hang_up(self) -> None:
        if self.link:
            self.link.close()
        self.link, self._state.meeting = None, False
        self._state.changed.emit()
