"""The battle on screen: the player's shots, the computer's at their pace, and Advice."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from qtretro.destroyer.ai.odds import reckon_odds
from qtretro.destroyer.chart import Chart
from qtretro.destroyer.control.presenter import Presenter
from qtretro.destroyer.grid import Cell
from qtretro.destroyer.options import Pace
from qtretro.destroyer.rules import Battle, Side
from qtretro.destroyer.view import messages
from qtretro.destroyer.view.scene import Spot
from qtretro.destroyer.view.sight import Sight
from qtretro.shell.game.task_runner import TaskRunner

# The wait before each of the computer's shots. It is doubled to let a ship go down.
_PAUSES_MS = {Pace.SLOW: 1100, Pace.QUICK: 500, Pace.AT_ONCE: 0}


class Firing(QObject):
    ended = Signal()
    """The last ship has gone down, and it is time for the score."""

    def __init__(self, presenter: Presenter, pace_ms: int | None) -> None:
        super().__init__(presenter)
        self._presenter = presenter
        self._pace_ms = pace_ms
        self._advice = presenter.form.actionAdvice
        self._advice.triggered.connect(self._ask_for_advice)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self.carry_on)
        self._held = False
        self._reckoning = TaskRunner(self)
        self._reckoned: Chart | None = None
        self._odds: dict[Cell, float] = {}
        self.score_is_due = False

    @property
    def _computer_is_due(self) -> bool:
        return self._presenter.game.turn is self._presenter.viewer.other

    def show(self, battle: Battle) -> None:
        presenter, viewer = self._presenter, self._presenter.viewer
        own, other = (Sight.in_battle(battle, side, viewer) for side in (viewer, viewer.other))
        if self._advice.isChecked():
            other = replace(other, odds=self._advise(battle))
        presenter.show(viewer, own, other)
        presenter.scene.invite(viewer.other if presenter.game.turn is viewer else None)
        presenter.say(messages.in_battle(battle))

    def choose(self, spot: Spot | None) -> None:
        presenter, battle, viewer = (
            self._presenter,
            self._presenter.game.battle,
            self._presenter.viewer,
        )
        if not (battle and spot and presenter.game.turn is viewer):
            return
        if spot.side is viewer:
            presenter.refuse(
                messages.in_battle(battle, "That grid is yours. Fire at the right one.")
            )
        elif spot.cell in battle.chart(viewer).shots:
            note = f"You have fired at {spot.cell} already. Choose another cell."
            presenter.refuse(messages.in_battle(battle, note))
        else:
            self._fire(spot.cell)

    def hold_fire(self, held: bool) -> None:
        self._held = held
        self.keep_pace()

    def keep_pace(self) -> None:
        """Run the timer if, and only if, something is to happen without the player."""
        battle = self._presenter.game.battle
        self.score_is_due &= self._presenter.game.is_over
        if not battle or self._held or not (self.score_is_due or self._computer_is_due):
            self._pause.stop()
        elif not self._pause.isActive():
            pace = Pace.QUICK if self.score_is_due else self._presenter.options.pace
            wait = _PAUSES_MS[pace] if self._pace_ms is None else self._pace_ms
            self._pause.start(wait * (2 if battle.shots and battle.shots[-1].sank else 1))

    def carry_on(self) -> None:
        """Do now what the timer is waiting for."""
        self._pause.stop()
        if self.score_is_due:
            self.score_is_due = False
            self.ended.emit()
        elif (battle := self._presenter.game.battle) and self._computer_is_due:
            self._fire(battle.computer_aim(self._presenter.session.habits))

    def _fire(self, cell: Cell) -> None:
        game = self._presenter.game.fire(cell)
        assert game.battle
        shot = game.battle.shots[-1]
        self.score_is_due = game.is_over
        self._presenter.move_on(game, "sunk" if shot.sank else "hit" if shot.ship else "miss")

    def _ask_for_advice(self) -> None:
        self._reckoning.drop()
        self._reckoned, self._odds = None, {}
        # Marked before it is shown, so that a kill cannot leave advice unpaid for.
        if not self._presenter.move_on(replace(self._presenter.game, helped=True)):
            self._advice.setChecked(False)

    def _advise(self, battle: Battle) -> dict[Cell, float]:
        """The odds. They take longer than a frame, so a shot lands first among the old ones."""
        chart = battle.chart(Side.PLAYER)
        if chart != self._reckoned:
            self._reckoned = chart
            task = reckon_odds(chart, battle.parts_seen(Side.PLAYER))
            self._reckoning.start(task, self._show_odds, after_frame=bool(self._odds))
        return {cell: chance for cell, chance in self._odds.items() if cell.bit & chart.unshot}

    def _show_odds(self, odds: dict[Cell, float]) -> None:
        self._odds = odds
        self._presenter.changed.emit()
