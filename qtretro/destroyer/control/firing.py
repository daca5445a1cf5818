"""The battle on screen: the player's shots, the computer's at their pace, and Advice."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from qtretro.core.messages import IllegalMove, tr
from qtretro.destroyer.ai.odds import reckon_odds
from qtretro.destroyer.battle import Battle, Shot
from qtretro.destroyer.chart import Chart
from qtretro.destroyer.control.presenter import Screen
from qtretro.destroyer.control.state import Phase, State
from qtretro.destroyer.game import Game
from qtretro.destroyer.grid import Cell
from qtretro.destroyer.options import Pace
from qtretro.destroyer.rules import Side
from qtretro.destroyer.session import DestroyerSession
from qtretro.destroyer.view import messages
from qtretro.destroyer.view.habit_messages import explanation
from qtretro.destroyer.view.scene import Spot
from qtretro.destroyer.view.sight import Sight
from qtretro.forms.destroyer import Ui_Destroyer
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.sound import Sound
from qtretro.shell.game.task_runner import TaskRunner

# The wait before each of the computer's shots. It is doubled to let a ship go down, and halved
# between the calls of a blind salvo.
_PAUSES_MS = {Pace.SLOW: 1100, Pace.QUICK: 500, Pace.AT_ONCE: 0}


def _tune(shots: Sequence[Shot]) -> str:
    """That of the greatest news. A call in a blind salvo has none."""
    if any(shot.sank for shot in shots):
        return "sunk"
    return "hit" if any(shot.hit for shot in shots) else "miss" if shots else "place"


class Firing(QObject):
    ended = Signal()
    """The last ship has gone down, and it is time for the score."""

    def __init__(
        self, session: DestroyerSession, state: State, sound: Sound, pace_ms: int | None
    ) -> None:
        super().__init__(state)
        self._session, self._state, self._sound, self._pace_ms = session, state, sound, pace_ms
        self._pause = QTimer(self, singleShot=True)
        self._held = False
        self._reckoning = TaskRunner(self)
        self._reckoned: Chart | None = None
        self._odds: dict[Cell, float] = {}

    def wire(self, commands: Commands, form: Ui_Destroyer) -> None:
        session = self._session
        commands.add(
            form.actionAdvice,
            self._switch_advice,
            enabled=lambda: (
                session.game.turn and self._state.opponent.is_computer and not self._state.debrief
            ),
            checked=lambda: self._state.advised,
        )
        self._pause.timeout.connect(partial(commands.attempt, self.carry_on))

    def follow(self, phase: Phase) -> Screen | None:
        self._keep_pace()
        battle, viewer = self._session.game.battle, self._state.viewer
        if not battle or phase in (Phase.HANDING_OVER, Phase.DEBRIEFING, Phase.MEETING):
            return None
        # On the open sea the grids keep their sides, and each is seen as by who fires at it.
        is_open = self._state.is_open_sea
        left = Side.PLAYER if is_open else viewer
        own = self._sight(battle, left, left.other if is_open else left)
        other = self._sight(battle, left.other, left)
        if self._state.advised:
            other = replace(other, odds=self._advise(battle))
        invited = viewer.other if phase is Phase.FIRING else None
        names = self._state.opponent.names(self._session.game)
        message = messages.in_battle(battle, names)
        if battle.winner and (noticed := explanation(self._session.habits, self._session.game)):
            message = replace(message, lines=(*message.lines[:-1], noticed))
        return Screen(left, own, other, message, invited)

    def _sight(self, battle: Battle, side: Side, viewer: Side) -> Sight:
        sight = Sight.in_battle(battle, side, viewer)
        if side is viewer or battle.winner:
            return sight
        marks = self._session.game.pencil.get(viewer, ())
        return replace(sight, pencil=frozenset(c for c in marks if c.bit & sight.incoming.unshot))

    def choose(self, spot: Spot | None) -> None:
        battle, viewer = self._session.game.battle, self._state.viewer
        if not (battle and spot and self._state.is_in(Phase.FIRING)):
            return
        if spot.side is viewer:
            raise IllegalMove(tr("That grid is yours. Fire at the other one."))
        if spot.cell in battle.chart(viewer).shots:
            raise IllegalMove(
                tr("You have fired at {cell} already. Choose another cell.", cell=spot.cell)
            )
        if spot.cell.bit & battle.chart(viewer).marked:
            raise IllegalMove(
                tr(
                    "{cell} is next to a wreck, so it is water. Choose another cell.",
                    cell=spot.cell,
                )
            )
        self._fire(spot.cell)

    def pencil(self, spot: Spot | None) -> None:
        """Mark a cell of the enemy's grid, or rub the mark out."""
        game, viewer = self._session.game, self._state.viewer
        if not (game.battle and self._state.is_in(Phase.FIRING, Phase.UNDER_FIRE)):
            return
        if not spot or spot.side is viewer:
            raise IllegalMove(tr("To mark a cell, point at it on the enemy's grid."))
        if not spot.cell.bit & game.battle.chart(viewer).unshot:
            raise IllegalMove(tr("{cell} is known already, and needs no mark.", cell=spot.cell))
        self._session.move_to(game.with_pencil(viewer, spot.cell))
        self._state.changed.emit()

    def hold_fire(self, held: bool) -> None:
        self._held = held
        self._keep_pace()

    def carry_on(self) -> None:
        """Do now what the timer is waiting for."""
        self._pause.stop()
        battle = self._session.game.battle
        if self._state.is_in(Phase.SINKING):
            self._state.score_is_due = False
            self._state.changed.emit()
            self.ended.emit()
        elif battle and self._state.is_in(Phase.UNDER_FIRE):
            cell = self._state.opponent.next_shot(battle, self._session.habits)
            if cell:
                self._fire(cell)

    def _keep_pace(self) -> None:
        """Run the timer if, and only if, something is to happen without the player."""
        battle, phase = self._session.game.battle, self._state.phase
        if not battle or self._held or phase not in (Phase.UNDER_FIRE, Phase.SINKING):
            self._pause.stop()
        elif not self._pause.isActive():
            pace = Pace.QUICK if phase is Phase.SINKING else self._session.options.pace
            wait = _PAUSES_MS[pace] if self._pace_ms is None else self._pace_ms
            if battle.called:
                wait //= 2
            elif battle.shots and battle.shots[-1].sank:
                wait *= 2
            self._pause.start(wait)

    def show_shots(self, before: Game) -> None:
        """Sound and show what has happened since."""
        game, answered = self._session.game, len(before.battle.shots) if before.battle else 0
        if game.battle and game.history != before.history:
            self._sound.play(_tune(game.battle.shots[answered:]) if before.battle else "start")
        self._state.score_is_due |= game.is_over and not before.is_over
        self._state.changed.emit()

    def _fire(self, cell: Cell) -> None:
        before = self._session.game
        self._session.move_to(self._state.opponent.after_our_shot(before, cell))
        self.show_shots(before)

    def _switch_advice(self) -> None:
        self._reckoning.drop()
        self._reckoned, self._odds = None, {}
        # Marked before it is shown, so that a kill cannot leave advice unpaid for.
        self._session.move_to(self._session.game.with_help())
        self._state.advised = not self._state.advised
        self._state.changed.emit()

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
        self._state.refined.emit()
