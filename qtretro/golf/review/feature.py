"""Going over a finished game on the table: the Pro's Review, Hindsight, and a plain replay."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from qtretro.core.messages import IllegalMove, tr
from qtretro.core.task import Task
from qtretro.forms.golf import Ui_Golf
from qtretro.golf.ai import hindsight as caddie
from qtretro.golf.ai.judgement import Judgement, Turn, judge_turn, turns
from qtretro.golf.model.game import Game
from qtretro.golf.model.rules import Table
from qtretro.golf.play.presenter import Phase, Presenter
from qtretro.golf.review.commentary import Commentary, Hindsight, ProsCommentary
from qtretro.golf.session import GolfSession
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.replay import Replay
from qtretro.shell.game.task_runner import TaskRunner

REPLAY_MS = 600
_TURNS_KEPT = 200


class Kind(Enum):
    REVIEW = auto()
    HINDSIGHT = auto()
    REPLAY = auto()


class Bookmark(NamedTuple):
    kind: Kind
    game: Game
    cursor: int


class Review(QObject):
    """It stops at each slip, and at the game's end, where the summary is."""

    _kind: Kind
    _commentary: Commentary
    _replay: Replay[Table]

    def __init__(self, window: QWidget, session: GolfSession, presenter: Presenter) -> None:
        super().__init__(presenter)
        self._session, self._presenter = session, presenter
        self._judging = TaskRunner(self)
        self._judged: dict[Turn, Judgement] = {}
        self.pace = QTimer(self, interval=REPLAY_MS)
        self.pace.timeout.connect(self._play_on)
        # With no slips to stop at, these go move by move.
        self._arrows = [
            QShortcut(QKeySequence(key), window, partial(self._step_by, step))
            for key, step in (("Right", 1), ("Left", -1))
        ]
        presenter.started_afresh.connect(self.stop)
        self.stop()

    def wire(self, commands: Commands, form: Ui_Golf) -> None:
        self._form = form
        for kind, action in (
            (Kind.REVIEW, form.actionReview),
            (Kind.HINDSIGHT, form.actionHindsight),
        ):
            commands.add(action, partial(self._ask, kind), enabled=self._subject, says_why=True)
        for action, way in (
            (form.actionNextSlip, Replay.at_next_stop),
            (form.actionPreviousSlip, Replay.at_previous_stop),
        ):
            commands.add(action, partial(self._step, way), enabled=self._has_slips)
        commands.add(form.actionNextMove, partial(self._step_by, 1), enabled=self._is_on)
        commands.add(form.actionPreviousMove, partial(self._step_by, -1), enabled=self._is_on)
        commands.add(form.actionPlayThrough, self._play_or_pause, enabled=self._is_on)
        commands.add(form.actionEndReview, self._presenter.show, enabled=self._is_on)

    @property
    def bookmark(self) -> Bookmark | None:
        """What is on show, if it is open."""
        if not self._is_on():
            return None
        return Bookmark(self._kind, self._commentary.game, self._replay.cursor)

    def review(self, game: Game) -> None:
        """The Pro's review of any finished game. The game in hand stays as it is."""
        self.open(Bookmark(Kind.REVIEW, game, game.history.cursor))

    def replay(self, game: Game) -> None:
        """Play any finished game through from its deal. The game in hand stays as it is."""
        self._begin(Bookmark(Kind.REPLAY, game, 0), Commentary(game))
        self.pace.start()

    def open(self, bookmark: Bookmark) -> None:
        self.pace.stop()
        self._judging.start(self._prepare(bookmark), partial(self._begin, bookmark))

    def go_to(self, cursor: int) -> None:
        self._step(lambda replay: replay.at(cursor))

    def next_job(self) -> Task[None] | None:
        """Each turn is judged while the next is thought about, so that Review need not wait."""
        waiting = (t for t in turns(self._session.game.history) if t not in self._judged)
        return next(map(self._judge, waiting), None)

    def stop(self) -> None:
        self._judging.drop()
        self.pace.stop()
        for arrow in self._arrows:
            arrow.setEnabled(False)

    def _is_on(self) -> bool:
        return self._presenter.phase is Phase.REVIEWING

    def _has_slips(self) -> bool:
        return self._is_on() and bool(self._commentary.slips)

    def _subject(self) -> Game | None:
        game = self._commentary.game if self._is_on() else self._session.game
        return game if game.table.is_over else None

    def _ask(self, kind: Kind) -> None:
        if not (game := self._subject()):
            raise IllegalMove(tr("Review is for a finished game"))
        self.open(Bookmark(kind, game, game.history.cursor))

    def _judge(self, turn: Turn) -> Task[None]:
        self._judged[turn] = yield from judge_turn(turn.table, turn.moves)
        if len(self._judged) > _TURNS_KEPT:
            del self._judged[next(iter(self._judged))]

    def _prepare(self, bookmark: Bookmark) -> Task[Commentary]:
        kind, game, _ = bookmark
        if kind is Kind.REPLAY:
            return Commentary(game)
        if kind is Kind.HINDSIGHT:
            return Hindsight(game, (yield from caddie.judge(game.history)))
        if not self._judged.keys() >= set(turns(game.history)):
            self._presenter.say(tr("The Pro is going over the game..."))
        judgements = []
        for turn in turns(game.history):
            if turn not in self._judged:
                yield from self._judge(turn)
            judgements.append(self._judged[turn])
        return ProsCommentary(game, judgements)

    def _begin(self, bookmark: Bookmark, commentary: Commentary) -> None:
        kind, game, cursor = bookmark
        if kind is not Kind.REPLAY:
            self._session.study(game)
        # Whatever else was being worked out was for the game in hand.
        self._presenter.started_afresh.emit()
        self._kind, self._commentary = kind, commentary
        self._replay = Replay(game.history, cursor, (*commentary.slips, commentary.end))
        for arrow in self._arrows:
            arrow.setEnabled(not commentary.slips)
        self._show()

    def _step(self, step: Callable[[Replay[Table]], Replay[Table]]) -> None:
        self.pace.stop()
        self._replay = step(self._replay)
        self._show()

    def _step_by(self, moves: int) -> None:
        self.go_to(self._replay.cursor + moves)

    def _play_or_pause(self) -> None:
        if self.pace.isActive():
            self.pace.stop()
            return
        if self._replay.cursor == self._commentary.end:
            self.go_to(0)
        self.pace.start()

    def _play_on(self) -> None:
        self._step_by(1)
        if self._replay.cursor not in self._replay.stops:
            self.pace.start()

    def _show(self) -> None:
        cursor, commentary = self._replay.cursor, self._commentary
        position, buttons = commentary.game.at(cursor), self._buttons()
        remark = replace(commentary.remark(cursor), position=position, buttons=buttons)
        self._presenter.remark(remark, Phase.REVIEWING)

    def _buttons(self) -> tuple[QAction | None, ...]:
        form = self._form
        other = form.actionHindsight if self._kind is Kind.REVIEW else form.actionReview
        left = form.actionPreviousSlip, form.actionPreviousMove, form.actionPlayThrough, other
        right = form.actionNextSlip, form.actionNextMove, form.actionEndReview
        return *left, None, *right
