"""Review: a finished battle, shot by shot, with a coach's verdict on each that a person fired."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent

from qtretro.core.move_list import MoveList
from qtretro.core.task import Task
from qtretro.destroyer.ai.computer import admirals_shots
from qtretro.destroyer.model.battle import Battle
from qtretro.destroyer.model.game import Game
from qtretro.destroyer.model.opponent import opponent_of
from qtretro.destroyer.model.rules import Side
from qtretro.destroyer.play.part import PlayFeature, PlayWindow, Screen
from qtretro.destroyer.play.state import Phase
from qtretro.destroyer.review import messages as words
from qtretro.destroyer.review.boards import is_at_summary, plot_of, sheets, sight
from qtretro.destroyer.review.coach import judge
from qtretro.destroyer.review.drawing import ReviewPlot, Sheet
from qtretro.destroyer.review.model import Study
from qtretro.shell.game.accessibility import announce
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.stage import WHOLE, WIDTH, Stage, pixel_at
from qtretro.shell.review.replay import Replay

if TYPE_CHECKING:
    from qtretro.destroyer.review.dialogs import ReviewDialog

# How long Play dwells on a shot of the computer's, on a person's, and on a costly one.
PACE_MS = 450, 1000, 2500
# As much of the scene's width as the blue box needs beside the controls.
_WORDS_WIDTH = 310


class Bookmark(NamedTuple):
    game: Game
    cursor: int


class _PlotMouse(QObject):
    """Takes a press or a drag on a plot from the viewport, before anything under the plot can."""

    picked = Signal(int)

    def __init__(self, stage: Stage, plots: Sequence[ReviewPlot]) -> None:
        super().__init__(stage)
        self._stage, self._plots = stage, plots

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QMouseEvent) and Qt.MouseButton.LeftButton in event.buttons()):
            return False
        point = pixel_at(self._stage.mapToScene(event.position().toPoint()))
        plot = next((each for each in self._plots if each.rect.contains(point)), None)
        if plot and (cursor := plot.cursor_at(point)):
            self.picked.emit(cursor)
        return bool(plot)


class Review(PlayFeature):
    def __init__(self, window: PlayWindow) -> None:
        super().__init__(window)
        self._is_ready = False
        self._playing = QTimer(window, singleShot=True)
        self._playing.timeout.connect(self._play_on)
        self.dialog: ReviewDialog | None = None
        self.studies: dict[Side, Study] = {}
        """The study of each side that is a person."""
        self.plots: list[ReviewPlot] = []
        """For the left board and the right. They are made when first needed."""
        self._mouse = _PlotMouse(self._stage, self.plots)
        self._mouse.picked.connect(self._go_to)

    def add_commands(self, commands: Commands) -> None:
        form = self._form
        commands.add(
            form.actionDebrief,
            self._switch,
            enabled=lambda: self._state.is_in(Phase.OVER, Phase.REVIEWING),
            checked=lambda: self._state.replay,
        )

    def _switch(self) -> None:
        if self._state.replay:
            self._state.close_replay()
        else:
            self.open(self._session.game)

    def render(self) -> None:
        if not (replay := self._state.replay):
            self._put_away()
            return
        self.dialog = self.dialog or self._make_dialog()
        self.dialog.follow(replay, is_playing=self._playing.isActive())
        self._make_room(self.dialog)
        self._show_plots(replay)

    def screen(self) -> Screen | None:
        if not (replay := self._state.replay):
            return None
        viewer, battle = self._viewer, replay.history.now
        own, other = (
            sight(replay, side, viewer, self.studies.get(side.other))
            for side in (viewer, viewer.other)
        )
        names = opponent_of(battle.rules).names(self._game.names)
        if is_at_summary(replay):
            message = words.summary(self.studies, names, is_ready=self._is_ready)
        else:
            study = self.studies.get(replay.now.shots[-1].side)
            verdict = study.on(replay.cursor) if study else None
            message = words.on_shot(battle, replay.cursor, verdict, names)
        return Screen(viewer, own, other, message, corner=self.dialog, game=self._game)

    @property
    def bookmark(self) -> Bookmark | None:
        return Bookmark(self._game, self._state.replay.cursor) if self._state.replay else None

    def replay(self, game: Game) -> None:
        """Play any finished game through. The game in hand waits."""
        self.open(game, 1)
        if self._state.replay:
            self._play(self._state.replay)

    def open(self, game: Game, cursor: int | None = None) -> None:
        """On any finished game, at its summary or else at a shot. The game in hand waits."""
        if not (battle := game.battle):
            return
        opponent, told = opponent_of(battle.rules), battle.retold()
        people = [Side.PLAYER] if opponent.is_computer else list(Side)
        self.studies = {side: Study(len(battle.chart(side).answers)) for side in people}
        self._game, self._viewer, self._is_ready = game, game.viewer(opponent), False
        self._playing.stop()
        self._window.background.start(
            "study", self._study(told), self._show_study, after_frame=True
        )
        replay = Replay(MoveList((*told.positions, battle), (*told.moves, ""), told.cursor + 1))
        self._state.show_replay(
            replay.at(replay.history.cursor if cursor is None else max(1, cursor))
        )

    def _make_dialog(self) -> "ReviewDialog":
        from qtretro.destroyer.review.dialogs import ReviewDialog

        dialog = ReviewDialog(self._window, self._stage)
        dialog.stepped.connect(self._go_to)
        dialog.form.play.clicked.connect(self._play_or_pause)
        dialog.form.back.clicked.connect(lambda: self._step(Replay.at_previous_stop))
        dialog.form.next.clicked.connect(lambda: self._step(Replay.at_next_stop))
        dialog.finished.connect(self._state.close_replay)
        self._stage.viewport().installEventFilter(self._mouse)
        return dialog

    def _make_room(self, dialog: "ReviewDialog") -> None:
        """The controls may lie over the end of the blue box, unless the window is too small."""
        size, width = dialog.sizeHint(), self._stage.viewport().width()
        fits = (width - size.width()) * WIDTH >= _WORDS_WIDTH * width
        self._stage.leave_corner(size, self._scene.right.rect if fits else WHOLE)

    def _put_away(self) -> None:
        self._window.background.drop("study")
        self._playing.stop()
        if dialog := self.dialog:
            self.dialog = None
            self._stage.viewport().removeEventFilter(self._mouse)
            self._stage.removeEventFilter(dialog)
            dialog.hide()
            dialog.deleteLater()
            for plot in self.plots:
                plot.show(Sheet())
            # Set Up, which may have just opened, has a corner of its own.
            if not self._state.is_in(Phase.PLACING):
                self._stage.leave_corner(None)

    def _show_plots(self, replay: Replay[Battle]) -> None:
        if not self.plots:
            for board in (self._scene.left, self._scene.right):
                self.plots.append(ReviewPlot(self._scene, self._stage, board.rect, self._go_to))
        for plot, sheet in zip(self.plots, sheets(replay, self.studies, self._viewer), strict=True):
            plot.show(sheet)

    def _step(self, step: Callable[[Replay[Battle]], Replay[Battle]]) -> None:
        self._playing.stop()
        if replay := self._state.replay:
            self._state.show_replay(step(replay))

    def _go_to(self, cursor: int) -> None:
        self._step(lambda replay: replay.at(cursor))

    def _play_or_pause(self) -> None:
        if self._playing.isActive():
            self._step(lambda replay: replay)
        elif replay := self._state.replay:
            self._play(replay.at(1) if is_at_summary(replay) else replay)

    def _play_on(self) -> None:
        if replay := self._state.replay:
            self._play(replay.at(replay.cursor + 1))

    def _play(self, replay: Replay[Battle]) -> None:
        if not is_at_summary(replay):
            is_judged = replay.now.shots[-1].side in self.studies
            self._playing.start(PACE_MS[is_judged + (replay.cursor in replay.stops)])
        self._state.show_replay(replay)

    def _study(self, history: MoveList[Battle]) -> Task[None]:
        battle = history.now
        for number, shot in enumerate(battle.shots, 1):
            if study := self.studies.get(shot.side):
                study.verdicts.append((yield from judge(history, number)))
                yield
                self._show_verdict(number)
                yield
        for side, study in self.studies.items():
            if not (fleet := battle.fleet(side.other)).missing:
                study.admiral = yield from admirals_shots(fleet, battle.seed)

    def _show_verdict(self, number: int) -> None:
        if not (replay := self._state.replay):
            return
        if all(study.is_judged for study in self.studies.values()):
            named = (each for study in self.studies.values() for each in study.costliest)
            self._state.show_replay(
                replace(replay, stops=tuple(sorted(each.first.number for each in named)))
            )
        elif number <= replay.cursor < number + len(replay.now.rules.variant.vessels) + 1:
            # The shot in view, or one whose odds stay in view during the reply.
            self._state.show_replay(replay)
        else:
            self._show_plots(replay)

    def _show_study(self, _: None) -> None:
        self._is_ready = True
        if replay := self._state.replay:
            self._state.show_replay(replay)
            if is_at_summary(replay):
                announce(self._stage, *self._spoken_summary(replay))

    def _spoken_summary(self, replay: Replay[Battle]) -> list[str]:
        """The blue box, and what a sighted player reads under the grids."""
        names = opponent_of(replay.now.rules).names(self._game.names)
        said = list(self._scene.blue_box.message.lines)
        for side, study in self.studies.items():
            if study.shots:
                said += [names.get(side, ""), *plot_of(study, replay).legend]
                said += [row.text for row in words.rows(study)]
        return said
