"""The Admiral's notes on the player."""

from PySide6.QtWidgets import QWidget

from qtretro.destroyer.control.state import State
from qtretro.destroyer.session import DestroyerSession
from qtretro.forms.destroyer import Ui_Destroyer
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.sound import Sound


class AdmiralsNotes:
    def __init__(
        self, parent: QWidget, session: DestroyerSession, state: State, sound: Sound
    ) -> None:
        self._parent, self._session, self._state, self._sound = parent, session, state, sound

    def wire(self, commands: Commands, form: Ui_Destroyer) -> None:
        self._commands, self._form = commands, form
