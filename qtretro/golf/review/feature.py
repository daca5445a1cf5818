"""Going over a finished game on the table: the Pro's Review, Hindsight, and a plain replay."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction, QKeySequence, QShortcut

from qtretro.core.messages import IllegalMove, tr
from qtretro.core.task import Task
from qtretro.golf.ai import hindsight
from qtretro.golf.ai.judgement import Judgement, Turn, judge_turn, turns
from qtretro.golf.model.game import Game
from qtretro.golf.model.rules import Table
from qtretro.golf.play.part import Context, GolfFeature, Urgency, Work
from qtretro.golf.play.state import Remark
from qtretro.golf.review.commentary import Commentary, Hindsight, ProsCommentary
from qtretro.golf.review.drawing import ReviewChart
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.feature import Job
from qtretro.shell.review.replay import Replay

REPLAY_MS = 600
_TURNS_KEPT = 200


class Mode(Enum):
    REVIEW = auto()
    HINDSIGHT = auto()
    REPLAY = auto()


class Bookmark(NamedTuple):
    mode: Mode
    game: Game
    cursor: int


class Review(GolfFeature):
    """Playback stops at each mistake, and at the game's end, where the summary is."""

    _mode: Mode
    _commentary: Commentary

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._judged: dict[Turn, Judgement] = {}
        self._scene.chart = self._chart = ReviewChart(self._scene)
        self.pace = QTimer(self._window, interval=REPLAY_MS)
        # With no mistakes to stop at, these go move by move.
        self._arrows = [
            QShortcut(QKeySequence(key), self._window, partial(self._step_by, step))
            for key, step in (("Right", 1), ("Left", -1))
        ]

    def add_commands(self, commands: Commands) -> None:
        form, state = self._form, self._state
        self.pace.timeout.connect(self._play_on)
        self._scene.chart_pressed.connect(self.go_to)
        self._state.table_changed.connect(self._table_changed)
        for mode, action in (
            (Mode.REVIEW, form.actionReview),
            (Mode.HINDSIGHT, form.actionHindsight),
        ):
            commands.add(action, partial(self._ask, mode), enabled=self._subject, says_why=True)
        add = partial(
            commands.add, enabled=lambda: state.is_reviewing and self._commentary.mistakes
        )
        add(form.actionNextSlip, partial(self._go, Replay.at_next_stop))
        add(form.actionPreviousSlip, partial(self._go, Replay.at_previous_stop))
        add = partial(commands.add, enabled=lambda: state.is_reviewing)
        add(form.actionNextMove, partial(self._step_by, 1))
        add(form.actionPreviousMove, partial(self._step_by, -1))
        add(form.actionPlayThrough, self._play_or_pause)
        add(form.actionEndReview, state.show_game)

    @property
    def bookmark(self) -> Bookmark | None:
        """What is on show, if it is open."""
        if not self._state.is_reviewing:
            return None
        return Bookmark(self._mode, self._commentary.game, self._cursor)

    def review(self, game: Game) -> None:
        """The Pro's review of any finished game. The game in hand stays as it is."""
        self.open(Bookmark(Mode.REVIEW, game, game.history.cursor))

    def replay(self, game: Game) -> None:
        """Play any finished game through from its deal. The game in hand stays as it is."""
        self._begin(Bookmark(Mode.REPLAY, game, 0), Commentary(game))
        self.pace.start()

    def open(self, bookmark: Bookmark) -> None:
        self.pace.stop()
        self._start(Work.REVIEW, self._prepare(bookmark), partial(self._begin, bookmark))

    def go_to(self, cursor: int) -> None:
        self._go(lambda replay: replay.at(cursor))

    def screen(self) -> Remark | None:
        if not self._state.is_reviewing:
            return None
        remark = self._commentary.remark(self._cursor)
        message = self._state.remark.message or remark.message
        return remark._replace(message=message, buttons=self._buttons())

    def render(self) -> None:
        self._chart.show(self._commentary.plot(self._cursor) if self._state.is_reviewing else None)
        for arrow in self._arrows:
            arrow.setEnabled(self._state.is_reviewing and not self._commentary.mistakes)

    def next_job(self) -> Job | None:
        """Each turn is judged while the next is thought about, so that Review need not wait."""
        waiting = (t for t in turns(self._session.game.history) if t not in self._judged)
        return next((Job(Urgency.REVIEW, self._judge(turn)) for turn in waiting), None)

    def close(self) -> None:
        self.pace.stop()

    def _table_changed(self) -> None:
        self._background.drop(Work.REVIEW)
        self.pace.stop()

    @property
    def _cursor(self) -> int:
        return self._state.position.history.cursor

    @property
    def _replay(self) -> Replay[Table]:
        commentary = self._commentary
        return Replay(commentary.game.history, self._cursor, (*commentary.mistakes, commentary.end))

    def _subject(self) -> Game | None:
        game = self._commentary.game if self._state.is_reviewing else self._session.game
        return game if game.table.is_over else None

    def _ask(self, mode: Mode) -> None:
        if not (game := self._subject()):
            raise IllegalMove(tr("Review is for a finished game"))
        self.open(Bookmark(mode, game, game.history.cursor))

    def _judge(self, turn: Turn) -> Task[None]:
        self._judged[turn] = yield from judge_turn(turn.table, turn.moves)
        if len(self._judged) > _TURNS_KEPT:
            del self._judged[next(iter(self._judged))]

    def _prepare(self, bookmark: Bookmark) -> Task[Commentary]:
        mode, game, _ = bookmark
        if mode is Mode.REPLAY:
            return Commentary(game)
        if mode is Mode.HINDSIGHT:
            return Hindsight(game, (yield from hindsight.judge(game.history)))
        if not self._judged.keys() >= set(turns(game.history)):
            self._state.say(tr("The Pro is going over the game..."))
        judgements = []
        for turn in turns(game.history):
            if turn not in self._judged:
                yield from self._judge(turn)
            judgements.append(self._judged[turn])
        return ProsCommentary(game, judgements)

    def _begin(self, bookmark: Bookmark, commentary: Commentary) -> None:
        mode, game, cursor = bookmark
        if mode is not Mode.REPLAY:
            self._session.study(game)
        self._mode, self._commentary = mode, commentary
        self._state.begin_review(game.at(cursor))

    def _go(self, way: Callable[[Replay[Table]], Replay[Table]]) -> None:
        self.pace.stop()
        self._state.step_review(self._commentary.game.at(way(self._replay).cursor))

    def _step_by(self, moves: int) -> None:
        self.go_to(self._cursor + moves)

    def _play_or_pause(self) -> None:
        if self.pace.isActive():
            self.pace.stop()
            return
        if self._cursor == self._commentary.end:
            self.go_to(0)
        self.pace.start()

    def _play_on(self) -> None:
        self._step_by(1)
        if self._cursor not in self._replay.stops:
            self.pace.start()

    def _buttons(self) -> tuple[QAction | None, ...]:
        form = self._form
        other = form.actionHindsight if self._mode is Mode.REVIEW else form.actionReview
        left = form.actionPreviousSlip, form.actionPreviousMove, form.actionPlayThrough, other
        right = form.actionNextSlip, form.actionNextMove, form.actionEndReview
        return *left, None, *right
