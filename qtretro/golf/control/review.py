"""Review: a finished game against par, stepped through from slip to slip on the table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject

from qtretro.core.messages import IllegalMove, tr
from qtretro.forms.golf import Ui_Golf
from qtretro.golf.caddie import Slip, Verdict, judge
from qtretro.golf.control.presenter import Phase, Presenter, Remark
from qtretro.golf.game import Game
from qtretro.golf.rules import Table
from qtretro.golf.session import GolfSession
from qtretro.golf.view import layout, messages
from qtretro.golf.view.marks import Mark
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.replay import Replay
from qtretro.shell.game.task_runner import TaskRunner


class Review(QObject):
    """It stops at each slip, and at the game's end, where the summary is."""

    _verdict: Verdict
    _replay: Replay[Table]

    def __init__(self, session: GolfSession, presenter: Presenter) -> None:
        super().__init__(presenter)
        self._session, self._presenter = session, presenter
        self._judging = TaskRunner(self)
        presenter.started_afresh.connect(self.stop)

    def wire(self, commands: Commands, form: Ui_Golf) -> None:
        self._buttons = form.actionNextSlip, form.actionPreviousSlip, form.actionEndReview
        onward, back = (
            partial(self._step, way) for way in (Replay.at_next_stop, Replay.at_previous_stop)
        )
        commands.add(
            form.actionReview,
            self._ask,
            enabled=lambda: self._session.game.table.is_over,
            says_why=True,
        )
        commands.add(form.actionNextSlip, onward, enabled=self._is_on)
        commands.add(form.actionPreviousSlip, back, enabled=self._is_on)
        commands.add(form.actionEndReview, self._presenter.show, enabled=self._is_on)

    @property
    def cursor(self) -> int | None:
        """The position that is on show, if it is open."""
        return self._replay.cursor if self._is_on() else None

    def review(self, game: Game) -> None:
        """The Pro's review of any finished game. The game in hand stays as it is."""
        self.replay(game)

    def replay(self, game: Game) -> None:
        """Show any finished game from its deal. The game in hand stays as it is."""
        self._presenter.remark(Remark(position=game.at(0)))

    def open_at(self, cursor: int) -> None:
        self._judging.start(judge(self._session.game.history), partial(self._begin, cursor=cursor))

    def stop(self) -> None:
        self._judging.drop()

    def _is_on(self) -> bool:
        return self._presenter.phase is Phase.REVIEWING

    def _ask(self) -> None:
        if not self._session.game.table.is_over:
            raise IllegalMove(tr("Review is for a finished game"))
        self._presenter.say(tr("The caddie is thinking..."))
        self._judging.start(judge(self._session.game.history), self._begin, after_frame=True)

    def _begin(self, verdict: Verdict, cursor: int | None = None) -> None:
        self._session.study()
        history = self._session.game.history
        stops = *(slip.cursor for slip in verdict.slips), history.cursor
        self._verdict, self._replay = (
            verdict,
            Replay(history, stops[-1] if cursor is None else cursor, stops),
        )
        self._show()

    def _step(self, step: Callable[[Replay[Table]], Replay[Table]]) -> None:
        self._replay = step(self._replay)
        self._show()

    def _show(self) -> None:
        verdict, cursor = self._verdict, self._replay.cursor
        slip = next((slip for slip in verdict.slips if slip.cursor == cursor), None)
        remark = (
            _on_slip(self._session.game.at(cursor), verdict, slip) if slip else _summary(verdict)
        )
        buttons = self._buttons if verdict.slips else self._buttons[-1:]
        self._presenter.remark(replace(remark, buttons=buttons), Phase.REVIEWING)


def _summary(verdict: Verdict) -> Remark:
    score, par, slips = verdict
    headline = tr("You scored {score}, par is {par}", score=score, par=par)
    if not slips:
        notice = headline, tr("Nobody could have done better"), messages.par(par)
        return Remark(tr("Esc ends it"), notice)
    #: What some moves cost, as in "2 moves cost 3 strokes".
    strokes = tr("{n} stroke|{n} strokes", "", score - par)
    cost = tr("{n} move cost {strokes}|{n} moves cost {strokes}", "", len(slips), strokes=strokes)
    return Remark(tr("Left and Right step through the slips"), (headline, cost, messages.par(par)))


def _on_slip(game: Game, verdict: Verdict, slip: Slip) -> Remark:
    table, slips = game.table, verdict.slips
    marks = (
        Mark(layout.source(table, slip.move), tr("Played"), good=False),
        Mark(layout.source(table, slip.better), tr("Better")),
    )
    cost = tr(
        "Move {move} cost {n} stroke|Move {move} cost {n} strokes",
        "",
        slip.strokes,
        move=slip.cursor + 1,
    )
    notice = (
        cost,
        tr("The best score went from {old} to {new}", old=slip.best, new=slip.best + slip.strokes),
        *([tr("This threw away the win")] if slip == verdict.turning_point else []),
    )
    message = messages.better_move(table, slip.better, slips.index(slip) + 1, len(slips))
    return Remark(message, notice, marks, game)
