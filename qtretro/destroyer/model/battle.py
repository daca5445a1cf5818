"""A battle: the rules, and a list of shots with their answers. It needs neither fleet."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from qtretro.core.messages import IllegalMove, tr
from qtretro.core.move_list import MoveList
from qtretro.destroyer.model.board.chart import Chart
from qtretro.destroyer.model.board.fleet import Fleet
from qtretro.destroyer.model.board.grid import Cell
from qtretro.destroyer.model.board.ships import Berth, Vessel
from qtretro.destroyer.model.opponent import opponent_of
from qtretro.destroyer.model.report import Report
from qtretro.destroyer.model.rules import Mode, Rules, Side, luck

ANSWER = "="


class ImpossibleAnswer(IllegalMove):
    pass


class Shot(NamedTuple):
    side: Side
    cell: Cell
    report: Report
    turn: int
    """Counted from 0, over both sides."""

    @property
    def hit(self) -> bool:
        return self.report.hit

    @property
    def ship(self) -> Vessel | None:
        """None for a miss, and for a hidden hit that sank nothing."""
        return self.report.ship

    @property
    def sank(self) -> bool:
        return self.report.wreck is not None


@dataclass(frozen=True)
class Battle:
    """A position. Begin with `start`; `fire` gives the next one.

    A shot at a fleet that is known here is answered at once. Any other waits for `hear`.

    >>> from random import Random
    >>> fleet = Fleet.random(Random(1))
    >>> battle = Battle.start(Rules(mode=Mode.SALVO), 7, player=fleet, enemy=fleet)
    >>> battle = battle.fire(fleet.cells("cruiser")[1])
    >>> battle.turn.name, battle.shots_left, battle.damage(Side.ENEMY, battle.shots[0].ship)
    ('PLAYER', 4, [1])
    """

    rules: Rules
    seed: int
    fleets: dict[Side, Fleet] = field(hash=False)
    """The fleets that are known on this machine."""
    _charts: dict[Side, Chart] = field(hash=False)
    turn: Side
    shots_in_turn: int = 0
    shots_left: int = 0
    """The shots of this turn that are still to be called."""
    shots: tuple[Shot, ...] = ()
    called: tuple[Cell, ...] = ()
    """Called, and not yet answered."""
    turn_number: int = -1
    resigned: Side | None = None
    by_a_lie: bool = False
    """Whether that side did not choose to resign, but was caught in a lie."""
    is_drawn: bool = False
    """Whether both sides resigned. It is then over, but `winner` has won nothing."""

    @classmethod
    def start(cls, rules: Rules, seed: int, player: Fleet | None, enemy: Fleet | None) -> "Battle":
        fleets = {side: fleet for side, fleet in zip(Side, (player, enemy), strict=True) if fleet}
        for fleet in fleets.values():
            if missing := Fleet(fleet.berths, rules.variant).missing:
                raise IllegalMove(tr("A fleet has no {ship}", ship=missing[0].noun))
        charts = dict.fromkeys(Side, Chart(variant=rules.variant))
        return cls(rules, seed, fleets, charts, rules.first_shot)._turn_of(rules.first_shot)

    def fleet(self, side: Side) -> Fleet:
        """If it is not known here, as much of it as has been sunk."""
        return self.fleets.get(side) or Fleet(self.wrecks(side), self.rules.variant)

    def wrecks(self, side: Side) -> tuple[Berth, ...]:
        wrecks = (shot.report.wreck for shot in self.shots if shot.side is not side)
        return tuple(filter(None, wrecks))

    def chart(self, side: Side) -> Chart:
        """The shots that a side has fired."""
        return self._charts[side]

    def afloat(self, side: Side) -> tuple[Vessel, ...]:
        return self.chart(side.other).afloat

    @cached_property
    def winner(self) -> Side | None:
        if self.resigned:
            return self.resigned.other
        return next((side for side in Side if self.chart(side).all_sunk), None)

    @property
    def awaited(self) -> Cell | None:
        """The shot that is to be answered before anything else can happen."""
        is_calling = self.rules.mode is Mode.BLIND_SALVO and self.shots_left
        return self.called[0] if self.called and not (is_calling or self.winner) else None

    def fire(self, cell: Cell) -> "Battle":
        """The side whose turn it is calls a cell. In a blind salvo a second call withdraws it."""
        if self.winner:
            raise IllegalMove(tr("The battle is over, so there is no shot at {cell}", cell=cell))
        if self.awaited:
            raise IllegalMove(tr("The shot at {cell} has yet to be answered", cell=self.awaited))
        if cell in self.called:
            others = tuple(each for each in self.called if each != cell)
            return replace(self, called=others, shots_left=self.shots_left + 1)
        self._chart_for(self.turn, cell).check(cell)
        battle = replace(self, called=(*self.called, cell), shots_left=self.shots_left - 1)
        while (due := battle.awaited) and (fleet := self.fleets.get(self.turn.other)):
            battle = battle.hear(Report.of(fleet, due, battle.chart(self.turn), self.rules))
        return battle

    def hear(self, report: Report) -> "Battle":
        """The position once the awaited shot has been answered."""
        if not (cell := self.awaited):
            raise IllegalMove(tr("No shot is waiting for its answer"))
        battle = self._with(Shot(self.turn, cell, report, self.turn_number))
        # A shell that was called on water which a wreck has just marked is not fired.
        free = battle.chart(self.turn).unshot
        called = tuple(each for each in self.called if each.bit & free)
        if battle.winner:
            return replace(battle, called=(), shots_left=0)
        again = self.rules.mode is Mode.FIRE_AGAIN and report.hit
        battle = replace(battle, called=called, shots_left=self.shots_left + again)
        return battle if battle.called or battle.shots_left else battle._turn_of(self.turn.other)

    def play(self, move: str) -> "Battle":
        """A move in its text form: a call such as "B7", or an answer such as "=miss"."""
        if not move.startswith(ANSWER):
            return self.fire(Cell.parse(move))
        report, cell = Report.parse(move.removeprefix(ANSWER)), self.awaited
        if cell and not report.is_possible(cell, self.chart(self.turn), self.rules):
            raise ImpossibleAnswer(tr("no fleet could give that answer at {cell}", cell=cell))
        return self.hear(report)

    def retold(self) -> MoveList["Battle"]:
        """With a position for each shot that was answered, however they were called."""
        charts = dict.fromkeys(Side, Chart(variant=self.rules.variant))
        positions = [Battle(self.rules, self.seed, self.fleets, charts, self.rules.first_shot)]
        for shot in self.shots:
            positions.append(replace(positions[-1]._with(shot), turn=shot.side))
        moves = tuple(str(shot.cell) for shot in self.shots)
        return MoveList((*positions[:-1], self), moves, len(moves))

    def known_to_shooter(self, number: int) -> int:
        """How many shots had been answered when `shots[number]` was called."""
        if self.rules.mode is not Mode.BLIND_SALVO:
            return number
        return sum(shot.turn < self.shots[number].turn for shot in self.shots)

    def last_turn(self, side: Side) -> list[Shot]:
        """A side's latest run of shots: one, or as much of a turn as has been answered."""
        own = [shot for shot in self.shots if shot.side is side]
        return [shot for shot in own if shot.turn == own[-1].turn]

    def damage(self, side: Side, ship: Vessel, viewer: Side = Side.PLAYER) -> list[int]:
        """The parts of a ship that its fleet panel marks, counted from 0 at the stern."""
        chart, named = self.chart(side.other), self.rules.variant.named_hits
        if chart.is_sunk(ship):
            return list(range(ship.length))
        if side in self.fleets and (side is viewer or (self.winner and not named)):
            struck = chart.hits(ship) | chart.unnamed
            return [at for at, cell in enumerate(self.fleet(side).cells(ship)) if struck & cell.bit]
        if not (hits := chart.hits(ship).bit_count()):
            return []
        if self.rules.shows_parts:
            shots = (shot for shot in self.shots if shot.side is not side and shot.ship is ship)
            return sorted(shot.report.part or 0 for shot in shots)
        order = luck(self.seed, "damage", side.value, ship).sample(range(ship.length), ship.length)
        return sorted(order[:hits])

    def parts_seen(self, viewer: Side) -> dict[Vessel, list[int]] | None:
        """What the other side's fleet panel tells a viewer. Only under Ordered hits, anything."""
        if not self.rules.shows_parts:
            return None
        return {
            ship: self.damage(viewer.other, ship, viewer) for ship in self.rules.variant.vessels
        }

    def _with(self, shot: Shot) -> "Battle":
        chart = self._chart_for(shot.side, shot.cell).after(
            shot.cell, shot.report.answer(self.rules)
        )
        return replace(self, _charts=self._charts | {shot.side: chart}, shots=(*self.shots, shot))

    def _chart_for(self, side: Side, cell: Cell) -> Chart:
        """KNavalBattle marks no water, so its shots there are plain misses."""
        chart = self.chart(side)
        if side is Side.ENEMY and opponent_of(self.rules).may_fire_at_known_water and cell.on_grid:
            return replace(
                chart,
                unshot=chart.unshot | chart.marked & cell.bit,
                marked=chart.marked & ~cell.bit,
            )
        return chart

    def _turn_of(self, side: Side) -> "Battle":
        opponent = opponent_of(self.rules)
        side = side if opponent.fires_back else Side.PLAYER
        # A hunter cannot know how many ships will be afloat to fire a salvo.
        is_salvo = opponent.decides and self.rules.mode in (Mode.SALVO, Mode.BLIND_SALVO)
        shots = min(len(self.afloat(side)), self.chart(side).unshot.bit_count()) if is_salvo else 1
        number = self.turn_number + 1
        return replace(self, turn=side, shots_in_turn=shots, shots_left=shots, turn_number=number)
