"""Playing a round: teeing off, Next Hole, and the scorecard."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from qtretro.core.messages import IllegalMove, tr
from qtretro.forms.golf import Ui_Golf
from qtretro.golf.control.background import Background
from qtretro.golf.control.new_game import NewGame
from qtretro.golf.control.presenter import Presenter
from qtretro.golf.dialogs.scorecard import Scorecard
from qtretro.golf.dialogs.top10 import show_best_rounds
from qtretro.golf.round import Round, lay_out
from qtretro.golf.session import GolfSession
from qtretro.golf.view import round_messages
from qtretro.shell.dialogs import ask
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.sound import Sound
from qtretro.shell.game.top10 import ask_name


class RoundPlay:
    def __init__(
        self,
        parent: QWidget,
        session: GolfSession,
        presenter: Presenter,
        sound: Sound,
        new_game: NewGame,
        background: Background,
    ) -> None:
        self._parent, self._session, self._presenter = parent, session, presenter
        self._sound, self._new_game, self._background = sound, new_game, background

    def wire(self, commands: Commands, form: Ui_Golf) -> None:
        next_hole = partial(commands.attempt, self._next_hole)
        commands.add(form.actionRound, self._go_to_the_round)
        commands.add(
            form.actionNextHole,
            partial(self._ask_for_next_hole, next_hole),
            enabled=lambda: self._session.round,
            says_why=True,
        )
        commands.add(form.actionScorecard, self._show_scorecard)

    def _go_to_the_round(self) -> None:
        waiting = self._session.last_round
        if self._session.round:
            question = tr("Give up this round, and start another?")
            ask(self._parent, tr("Round"), question, self._lay_out)
        elif waiting and waiting.tee:
            self._tee_off(waiting)
        else:
            self._lay_out()

    def _lay_out(self) -> None:
        session, winnable = self._session, self._session.options.winnable_only
        course = lay_out(session.rng, session.deals(), session.rules, winnable=winnable)
        self._new_game.dealing.start(course, self._begin)

    def _begin(self, round: Round) -> None:
        self._session.keep_round(round)
        self._tee_off(round)

    def _tee_off(self, round: Round) -> None:
        assert round.tee
        self._new_game.deal(round.tee, tr("X is Next Hole, and K the scorecard"))

    def _ask_for_next_hole(self, go_on: Callable[[], None]) -> None:
        table = self._session.game.table
        if not self._session.round:
            raise IllegalMove(tr("There is no hole on the table: O plays a round"))
        if table.is_over:
            go_on()
        else:
            question = tr("This hole is not over. Take {score} as its score?", score=table.score)
            ask(self._parent, tr("Next Hole"), question, go_on)

    def _next_hole(self) -> None:
        round = self._session.finish_hole()
        if round.tee:
            self._tee_off(round)
            return
        self._presenter.show(round_messages.standing(round))
        self._sound.play("victory")
        card = Scorecard(self._parent, round)
        if place := self._session.take_unnamed():
            praise = tr("That is one of the ten best rounds!")
            card.finished.connect(lambda: ask_name(self._parent, place, praise, self._show_best))
        card.pop_up()

    def _show_best(self, _: object) -> None:
        show_best_rounds(self._parent, self._session)

    def _show_scorecard(self) -> None:
        if not (round := self._session.last_round):
            raise IllegalMove(tr("There is no scorecard yet: O plays a round"))
        Scorecard(self._parent, round).pop_up()
