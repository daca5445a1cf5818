"""Review: a finished game against par, stepped through from slip to slip on the table."""

from functools import partial

from PySide6.QtCore import QObject

from qtretro.core.words import counted
from qtretro.golf.caddie import Slip, Verdict, judge
from qtretro.golf.control.presenter import Presenter
from qtretro.golf.view import layout, messages
from qtretro.golf.view.marks import Mark
from qtretro.shell.game.task_runner import TaskRunner


class Review(QObject):
    """It changes only what the table shows. The game stays where it ended."""

    def __init__(self, presenter: Presenter) -> None:
        super().__init__(presenter)
        self._presenter, self._session, self._scene = presenter, presenter.session, presenter.scene
        self.verdict: Verdict | None = None
        self._step = 0
        """0 is the summary, and the slips count from 1."""
        self._judging = TaskRunner(self)
        form = presenter.form
        self._controls = form.actionNextSlip, form.actionPreviousSlip, form.actionEndReview
        presenter.command(form.actionReview, self._ask)
        presenter.command(form.actionNextSlip, partial(self._step_by, 1))
        presenter.command(form.actionPreviousSlip, partial(self._step_by, -1))
        presenter.command(form.actionEndReview, presenter.catch_up)
        presenter.caught_up.connect(self.stop)

    def stop(self) -> None:
        self._judging.drop()
        self.verdict = None
        for action in self._controls:
            action.setEnabled(False)

    def _ask(self) -> None:
        if not self._session.game.table.is_over:
            raise ValueError("Review is for a finished game")
        self._scene.status.say("The caddie is thinking...")
        self._judging.start(judge(self._session.game.history), self._begin, after_frame=True)

    def _begin(self, verdict: Verdict) -> None:
        self._session.study()
        self.verdict, self._step = verdict, 0
        for action in self._controls:
            action.setEnabled(True)
        self._scene.offer(self._controls if verdict.slips else self._controls[-1:])
        self._step_by(0)

    def _step_by(self, steps: int) -> None:
        if verdict := self.verdict:
            self._step = (self._step + steps) % (len(verdict.slips) + 1)
            if self._step:
                self._show_slip(verdict, verdict.slips[self._step - 1])
            else:
                self._show_summary(verdict)

    def _show_summary(self, verdict: Verdict) -> None:
        score, par, slips = verdict
        cost = f"{counted(len(slips), 'move')} cost {counted(score - par, 'stroke')}"
        self._scene.catch_up(self._session.game)
        self._scene.marks.show()
        self._scene.notice.show(
            f"You scored {score}, par is {par}",
            cost if slips else "Nobody could have done better",
            f"Par is {messages.outcome(par)}",
        )
        self._scene.status.say("Left and Right step through the slips" if slips else "Esc ends it")

    def _show_slip(self, verdict: Verdict, slip: Slip) -> None:
        game = self._session.game.at(slip.cursor)
        table = game.table
        self._scene.catch_up(game)
        self._scene.marks.show(
            Mark(layout.source(table, slip.move), "Played", good=False),
            Mark(layout.source(table, slip.better), "Better"),
        )
        self._scene.notice.show(
            f"Move {slip.cursor + 1} cost {counted(slip.strokes, 'stroke')}",
            f"The best score went from {slip.best} to {slip.best + slip.strokes}",
            *(["This threw away the win"] if slip == verdict.turning_point else []),
        )
        better = messages.move(table, slip.better)
        self._scene.status.say(f"Slip {self._step} of {len(verdict.slips)}: better to {better}")
