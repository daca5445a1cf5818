"""Host and Join, up to the moment that the other player is there."""

from PySide6.QtWidgets import QWidget

from qtretro.destroyer.control.network import Network
from qtretro.destroyer.control.presenter import Screen
from qtretro.destroyer.control.state import Phase, State
from qtretro.destroyer.session import DestroyerSession
from qtretro.forms.destroyer import Ui_Destroyer
from qtretro.shell.game.commands import Commands


class Meeting:
    def __init__(
        self, parent: QWidget, session: DestroyerSession, state: State, network: Network
    ) -> None:
        self._parent, self._session, self._state, self._network = parent, session, state, network

    def wire(self, commands: Commands, form: Ui_Destroyer) -> None:
        self._form = form

    def follow(self, phase: Phase) -> Screen | None:
        return None

    def obey_flags(self, host: int | None, join: str | None) -> None:
        """`host` is a port. At most one of the two is given."""
