"""New Game and Resign."""

from functools import partial

from qtretro.core.messages import tr
from qtretro.destroyer.model.game import counted_day
from qtretro.destroyer.model.rules import Side
from qtretro.destroyer.play.part import PlayFeature
from qtretro.destroyer.play.state import Phase
from qtretro.shell.dialogs import ask
from qtretro.shell.game.commands import Commands


class NewGame(PlayFeature):
    def add_commands(self, commands: Commands) -> None:
        form = self._form
        new_game = partial(self._leave, tr("New Game"))
        commands.add(form.actionNewGame, new_game, enabled=self._may_leave)
        commands.add(
            form.actionResign,
            #: The title of the question whether to give up a battle.
            partial(self._leave, tr("Resign")),
            enabled=lambda: self._state.is_connected and self._session.game.turn,
        )

    def _may_leave(self) -> bool:
        """A score that is due may have a name to ask for, unless the battle was given up."""
        is_due = self._state.is_in(Phase.SINKING) and not self._session.game.given_up
        return not (is_due or self._state.is_in(Phase.MEETING))

    def _leave(self, title: str) -> None:
        session = self._session
        if not session.rules_are_fixed:
            self._new_game()
            return
        player = self._state.names.get(Side.ENEMY)
        answer = self._give_up if session.game.turn else self._new_game
        if session.game.remote and not (session.game.turn and self._state.is_connected):
            question = tr("Drop this battle with {player}? It will not count.", player=player)
            answer = partial(self._new_game, counts=False)
        elif session.game.remote:
            question = tr("Resign? {player} will win this battle.", player=player)
        elif counted_day(session.game):
            question = tr("Give up the battle of the day? Any other try will be practice.")
        elif session.ranked and self._state.opponent.has_skill:
            question = tr("Give up this battle? It will count as a defeat.")
        else:
            question = tr("Give up this battle?")
        ask(self._window, title, question, lambda: self._commands.attempt(answer))

    def _new_game(self, *, counts: bool = True) -> None:
        (self._session.begin_again if counts else self._session.drop)()
        self._sound.stop()
        self._state.enter_game()

    def _give_up(self) -> None:
        """It ends as any defeat does, with the fleets shown and then the score."""
        self._session.give_up()
        self._state.close_replay()
        self._state.end_battle()
