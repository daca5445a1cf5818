"""The caddie's advice during a game: Hint, Can I Still Win, the turning point, and Show Me."""

from PySide6.QtCore import QObject, QTimer

from qtretro.golf.caddie import Verdict, judge
from qtretro.golf.control.presenter import Presenter
from qtretro.golf.rules import Table
from qtretro.golf.solver import Solution, search
from qtretro.golf.view import layout, messages
from qtretro.golf.view.marks import Mark
from qtretro.shell.game.task_runner import TaskRunner

SHOW_ME_MS = 450


class Advice(QObject):
    def __init__(self, presenter: Presenter) -> None:
        super().__init__(presenter)
        self._presenter, self._session, self._scene = presenter, presenter.session, presenter.scene
        self._question = TaskRunner(self)
        self._outlook = TaskRunner(self)
        self._line = ""
        self.pace = QTimer(self, interval=SHOW_ME_MS)
        self.pace.timeout.connect(self._show_next_move)
        form = presenter.form
        presenter.command(form.actionHint, self._ask_for_hint)
        presenter.command(form.actionTurningPoint, self._ask_for_turning_point)
        presenter.command(form.actionShowMe, self._ask_to_be_shown)
        presenter.option(form.actionCanIWin, "can_i_win", "Can I still win")
        presenter.caught_up.connect(self._table_changed)

    def _table_changed(self) -> None:
        self._question.drop()
        self._outlook.drop()
        table = self._session.game.table
        if self._session.options.can_i_win and not table.is_over:
            self._scene.status.foresee("...")
            self._outlook.start(search(table), self._foresee, after_frame=True)
        else:
            self._scene.status.foresee("")

    def _foresee(self, best: Solution) -> None:
        self._session.study()
        self._scene.status.foresee("Can be won" if best.score <= 0 else "Cannot be won")

    def _table_in_play(self) -> Table:
        table = self._session.game.table
        if table.is_over:
            raise ValueError("The game is over")
        return table

    def _ask_for_hint(self) -> None:
        self._question.start(search(self._table_in_play()), self._hint)

    def _hint(self, best: Solution) -> None:
        self._session.study()
        self._point_out(best.moves[0], "Hint", best.score)

    def _point_out(self, move: str, word: str, best: int) -> None:
        table = self._session.game.table
        advice, outcome = messages.move(table, move), messages.outcome(best)
        self._scene.marks.show(Mark(layout.source(table, move), word))
        self._scene.notice.show(f"Best score from here: {best}", f"That is {outcome}")
        self._scene.status.say(f"{word}: {advice}")

    def _ask_for_turning_point(self) -> None:
        if not self._session.game.table.is_lost:
            raise ValueError("Only a lost game has a turning point")
        self._question.start(judge(self._session.game.history), self._turn_back)

    def _turn_back(self, verdict: Verdict) -> None:
        if not (slip := verdict.turning_point):
            self._presenter.refuse(f"This game could never be won: par is {verdict.par}")
            return
        self._session.study()
        self._session.go_to(slip.cursor)
        self._presenter.sound("undo")
        table = self._session.game.table
        self._presenter.catch_up(
            f"The win went when you chose to {messages.move(table, slip.move)}"
        )
        self._scene.marks.show(Mark(layout.source(table, slip.move), "Played", good=False))
        self._scene.notice.show("The turning point", "It can still be won from here")

    def _ask_to_be_shown(self) -> None:
        self._question.start(search(self._table_in_play()), self._start_showing)
        self._scene.show.watch(self._stop_showing)

    def _start_showing(self, best: Solution) -> None:
        self._session.study()
        self._line = best.moves
        self._announce_next_move()
        self.pace.start()

    def _announce_next_move(self) -> None:
        table, move = self._session.game.table, self._line[0]
        self._scene.marks.show(Mark(layout.source(table, move), "Next"))
        self._scene.notice.show("Show Me", "Any key or click stops it")
        self._scene.status.say(f"Next: {messages.move(table, move)}")

    def _show_next_move(self) -> None:
        move, self._line = self._line[0], self._line[1:]
        self._presenter.play(move, shown=True)
        if self._line:
            self._announce_next_move()
        else:
            self._scene.show.skip()

    def _stop_showing(self) -> None:
        self.pace.stop()
        game = self._session.game
        unrecorded = game.shown and not game.table.is_over
        self._presenter.catch_up("Play on, but this game is not recorded" if unrecorded else "")

    def stop(self) -> None:
        self.pace.stop()
        self._question.drop()
        self._outlook.drop()
