"""New Game and Rematch."""

from functools import partial

from PySide6.QtWidgets import QWidget

from qtretro.core.messages import tr
from qtretro.destroyer.control.state import Phase, State
from qtretro.destroyer.rules import Side
from qtretro.destroyer.session import DestroyerSession
from qtretro.forms.destroyer import Ui_Destroyer
from qtretro.shell.dialogs import ask
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.sound import Sound


class NewGame:
    def __init__(
        self, parent: QWidget, session: DestroyerSession, state: State, sound: Sound
    ) -> None:
        self._parent, self._session, self._state, self._sound = parent, session, state, sound

    def wire(self, commands: Commands, form: Ui_Destroyer) -> None:
        commands.add(
            form.actionNewGame,
            partial(self._ask_for_new_game, commands),
            enabled=lambda: not self._state.is_in(Phase.SINKING),
        )

    def new_game(self) -> None:
        self._sound.stop()
        self._session.begin_again()
        self._state.seated, self._state.setting_up = Side.PLAYER, False
        self._state.changed.emit()

    def _ask_for_new_game(self, commands: Commands) -> None:
        session = self._session
        if not session.rules_are_fixed:
            self.new_game()
            return
        if session.ranked and not self._state.opponent.shares_screen:
            question = tr("Give up this battle? It will count as a defeat.")
        else:
            question = tr("Give up this battle?")
        ask(self._parent, tr("New Game"), question, lambda: commands.attempt(self.new_game))
