"""New Game and Rematch."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from qtretro.core.messages import tr
from qtretro.core.scores import shown_name
from qtretro.destroyer import protocol
from qtretro.destroyer.control.state import Phase, State
from qtretro.destroyer.daily import counted_day
from qtretro.destroyer.rules import Against, Side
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
        self._commands, self._form = commands, form
        commands.add(
            form.actionNewGame,
            partial(self._leave, tr("New Game"), self.new_game),
            enabled=self._may_leave,
        )
        commands.add(
            form.actionRematch,
            partial(self._leave, tr("Rematch"), self._rematch),
            enabled=lambda: self._may_leave() and self._has_rematch(),
        )
        commands.add(
            form.actionResign,
            #: The title of the question whether to give up a battle.
            partial(self._leave, tr("Resign"), self.new_game),
            enabled=lambda: self._state.is_connected and self._session.game.turn,
        )

    def new_game(self) -> None:
        self._session.begin_again()
        self._show_fresh(setting_up=False)

    def _rematch(self) -> None:
        if self._session.game.remote:
            self._session.keep(protocol.ask_again(self._session.game))
            self._state.changed.emit()
            return
        for_two = self._state.opponent.shares_screen
        self._session.begin_rematch()
        self._show_fresh(setting_up=for_two)
        if not for_two:
            self._form.actionQuickStart.trigger()

    def _show_fresh(self, *, setting_up: bool) -> None:
        self._sound.stop()
        self._state.seated, self._state.setting_up = Side.PLAYER, setting_up
        self._state.changed.emit()

    def _may_leave(self) -> bool:
        """A score that is due may have a name to ask for, unless the battle was given up."""
        is_due = self._state.is_in(Phase.SINKING) and not self._session.game.given_up
        return not (is_due or self._state.meeting)

    def _has_rematch(self) -> bool:
        battle, remote = self._session.game.battle, self._session.game.remote
        if remote:
            return (
                self._state.is_connected and self._session.game.is_over and not remote.we_ask_again
            )
        return bool(battle and battle.rules.against in (Against.COMPUTER, Against.SAME_SCREEN))

    def _leave(self, title: str, begin: Callable[[], None]) -> None:
        session = self._session
        if not session.rules_are_fixed:
            begin()
            return
        if session.game.remote and not (session.game.turn and self._state.is_connected):
            question = tr(
                "Drop this battle with {player}? It will not count.",
                player=shown_name(session.game.names[1]),
            )
            ask(self._parent, title, question, partial(self._commands.attempt, self._drop))
            return
        if session.game.remote:
            question = tr(
                "Resign? {player} will win this battle.", player=shown_name(session.game.names[1])
            )
        elif counted_day(session.game):
            question = tr("Give up the battle of the day? Any other try will be practice.")
        elif session.ranked and session.rules.against is Against.COMPUTER:
            question = tr("Give up this battle? It will count as a defeat.")
        else:
            question = tr("Give up this battle?")
        answer = self._give_up if session.game.turn else begin
        ask(self._parent, title, question, lambda: self._commands.attempt(answer))

    def _drop(self) -> None:
        self._session.drop()
        self._show_fresh(setting_up=False)

    def _give_up(self) -> None:
        """It ends as any defeat does, with the fleets shown and then the score."""
        self._session.give_up()
        self._state.debrief, self._state.score_is_due = None, True
        self._state.changed.emit()
