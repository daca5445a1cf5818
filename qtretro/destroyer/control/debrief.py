"""Debrief: a finished battle, shot by shot on the grids. It stops at the wasted shots."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from qtretro.core.history import History
from qtretro.core.messages import tr
from qtretro.core.task import Task
from qtretro.destroyer.ai.analysis import admirals_shots, wasted_shots
from qtretro.destroyer.battle import Battle
from qtretro.destroyer.control.presenter import Screen
from qtretro.destroyer.control.state import Phase, State
from qtretro.destroyer.dialogs.debrief import DebriefDialog
from qtretro.destroyer.game import Game
from qtretro.destroyer.opponents import opponent_of
from qtretro.destroyer.rules import Side
from qtretro.destroyer.session import DestroyerSession
from qtretro.destroyer.view.messages import Message, Names, report
from qtretro.destroyer.view.sight import Sight
from qtretro.forms.destroyer import Ui_Destroyer
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.replay import Replay
from qtretro.shell.game.task_runner import TaskRunner


class Bookmark(NamedTuple):
    game: Game
    cursor: int


class Debrief(QObject):
    def __init__(self, parent: QWidget, session: DestroyerSession, state: State) -> None:
        super().__init__(parent)
        self._parent, self._session, self._state = parent, session, state
        self._studying = TaskRunner(self)
        self.dialog: DebriefDialog | None = None
        self.admiral: int | None = None
        """The shots that he would need, once they are known."""

    def wire(self, commands: Commands, form: Ui_Destroyer) -> None:
        commands.add(
            form.actionDebrief,
            lambda: self._show(None) if self._state.debrief else self.open(self._session.game),
            enabled=lambda: self._state.is_in(Phase.OVER, Phase.DEBRIEFING),
            checked=lambda: self._state.debrief,
        )

    def follow(self, phase: Phase) -> Screen | None:
        replay, viewer = self._state.debrief, self._state.viewer
        if not replay:
            self._put_away()
            return None
        self.dialog = self.dialog or self._make_dialog(replay)
        self.dialog.form.wasted.setEnabled(bool(replay.stops))
        self.dialog.form.shot.setValue(replay.cursor)
        own, other = (_sight(replay, side, viewer) for side in (viewer, viewer.other))
        names = opponent_of(replay.now.rules).names(self._game)
        message = (
            _on_shot(replay, names)
            if replay.cursor
            else _summary(replay, viewer, self.admiral, names)
        )
        return Screen(viewer, own, other, message, corner=self.dialog, game=self._game)

    @property
    def bookmark(self) -> Bookmark | None:
        return Bookmark(self._game, self._state.debrief.cursor) if self._state.debrief else None

    def replay(self, game: Game) -> None:
        """Play any finished game through. The game in hand waits."""
        self.open(game)

    def open(self, game: Game, cursor: int = 0) -> None:
        """On any finished game. The game in hand waits."""
        if game.battle:
            self._game, self.admiral, history = game, None, game.battle.retold()
            self._studying.start(self._study(history), self._show_study, after_frame=True)
            self._show(Replay(history, cursor))

    def _make_dialog(self, replay: Replay[Battle]) -> DebriefDialog:
        dialog = DebriefDialog(self._parent, replay.history.cursor)
        dialog.form.shot.valueChanged.connect(self._go_to)
        dialog.form.wasted.clicked.connect(self._go_to_next_wasted)
        dialog.finished.connect(lambda: self._show(None))
        return dialog

    def _put_away(self) -> None:
        self._studying.drop()
        if self.dialog:
            self.dialog.hide()
            self.dialog.deleteLater()
            self.dialog = None

    def _show(self, replay: Replay[Battle] | None) -> None:
        self._state.debrief = replay
        self._state.changed.emit()

    def _go_to(self, shot: int) -> None:
        if (replay := self._state.debrief) and replay.cursor != shot:
            self._show(replay.at(shot))

    def _go_to_next_wasted(self) -> None:
        if self._state.debrief and self.dialog:
            self._show(self._state.debrief.at_next_stop())
            self.dialog.form.shot.setFocus()

    def _study(self, history: History[Battle]) -> Task[tuple[list[int], int]]:
        wasted, end = (yield from wasted_shots(history)), history.now
        return wasted, (yield from admirals_shots(end.fleet(self._state.viewer.other), end.seed))

    def _show_study(self, study: tuple[list[int], int]) -> None:
        wasted, self.admiral = study
        if replay := self._state.debrief:
            self._show(replace(replay, stops=tuple(wasted)))


def _sight(replay: Replay[Battle], side: Side, viewer: Side) -> Sight:
    battle = replay.now
    wasted = (battle.shots[each - 1] for each in replay.stops if each <= replay.cursor)
    return replace(
        Sight.in_battle(battle, side, viewer),
        berths=battle.fleet(side).berths,
        wasted=tuple(shot.cell for shot in wasted if shot.side is not side),
        under_fire=bool(replay.cursor) and battle.shots[-1].side is not side,
    )


def _on_shot(replay: Replay[Battle], names: Names) -> Message:
    lines = [report([replay.now.shots[-1]], names)]
    if replay.cursor in replay.stops:
        lines.append(tr("Wasted: no ship could have been there."))
    headline = tr("Shot {shot} of {shots}", shot=replay.cursor, shots=replay.history.cursor)
    return Message(headline, tuple(lines))


def _summary(replay: Replay[Battle], viewer: Side, admiral: int | None, names: Names) -> Message:
    end, headline = replay.history.now, tr("Debrief: step with the arrow keys")
    if admiral is None:
        return Message(headline, (tr("The Admiral is studying the battle..."),))
    shots = len(end.chart(viewer).answers)
    #: In place of a number of wasted shots.
    wasted = sum(end.shots[shot - 1].side is viewer for shot in replay.stops) or tr("none")
    if names:
        fired = tr(
            "{player} fired {n} shot, and wasted {wasted}.|"
            "{player} fired {n} shots, and wasted {wasted}.",
            "",
            shots,
            player=names[viewer],
            wasted=wasted,
        )
    else:
        fired = tr(
            "You fired {n} shot, and wasted {wasted}.|You fired {n} shots, and wasted {wasted}.",
            "",
            shots,
            wasted=wasted,
        )
    rival = tr("The Admiral would sink that fleet in about {shots}.", shots=admiral)
    return Message(headline, (fired, rival))
