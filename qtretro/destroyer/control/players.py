"""Gives a game for two its players' names."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from qtretro.destroyer.control.state import State
from qtretro.destroyer.match import PLAYERS
from qtretro.destroyer.session import DestroyerSession
from qtretro.forms.destroyer import Ui_Destroyer
from qtretro.shell.game.commands import Commands


class Players:
    def __init__(self, parent: QWidget, session: DestroyerSession, state: State) -> None:
        self._parent, self._session, self._state = parent, session, state
        # Before the presenter is connected, so that it shows the names.
        state.changed.connect(self._give_names)

    def wire(self, commands: Commands, form: Ui_Destroyer) -> None:
        commands.add(form.actionPlayers, self._show_dialog)

    def _show_dialog(self) -> None:
        from qtretro.destroyer.dialogs.players import PlayersDialog

        dialog = PlayersDialog(self._parent, self._session.store)
        dialog.finished.connect(self._state.changed)
        dialog.pop_up()

    def _give_names(self) -> None:
        session, opponent = self._session, self._state.opponent
        if session.game.is_over or not (opponent.shares_screen or opponent.is_computer):
            return
        names = session.store.load(PLAYERS).names if opponent.shares_screen else ()
        if names != session.game.names:
            session.amend(replace(session.game, names=names))
