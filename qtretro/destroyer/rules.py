"""A battle: whose turn it is, what a shot does, and who has won."""

from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property
from itertools import groupby
from random import Random
from typing import NamedTuple

from qtretro.core.messages import IllegalMove, tr
from qtretro.destroyer.chart import Chart
from qtretro.destroyer.fleet import Fleet, Ship
from qtretro.destroyer.grid import Cell
from qtretro.destroyer.skill import Skill


class Side(Enum):
    PLAYER = "player"
    ENEMY = "enemy"

    @property
    def other(self) -> "Side":
        return Side.ENEMY if self is Side.PLAYER else Side.PLAYER


class Hits(Enum):
    """Which part of an enemy ship the fleet panel marks: the one struck, or any."""

    ORDERED = "ordered"
    RANDOM = "random"


class Mode(Enum):
    """How many shots a turn has: one, or one for each of the shooter's ships afloat."""

    STANDARD = "standard"
    SALVO = "salvo"


@dataclass(frozen=True)
class Rules:
    """The choices that are fixed once a battle has started."""

    skill: Skill = Skill.BEGINNER
    first_shot: Side = Side.PLAYER
    hits: Hits = Hits.ORDERED
    mode: Mode = Mode.STANDARD
    two_players: bool = False
    """Whether the enemy is a second player at the same screen."""


class Shot(NamedTuple):
    """Who fired, where, at what ship if any, and whether it went down."""

    side: Side
    cell: Cell
    ship: Ship | None
    sank: bool


def luck(seed: int, *purpose: object) -> Random:
    """A game's chance for one purpose, the same whatever else has been drawn or replayed."""
    return Random(" ".join(map(str, (seed, *purpose))))


@dataclass(frozen=True)
class Battle:
    """A position. Begin with `start`; `fire` gives the next one.

    >>> fleet = Fleet.random(Random(1))
    >>> battle = Battle.start(Rules(mode=Mode.SALVO), 7, player=fleet, enemy=fleet)
    >>> battle = battle.fire(fleet.cells(Ship.CRUISER)[1])
    >>> battle.turn.name, battle.shots_left, battle.damage(Side.ENEMY, Ship.CRUISER)
    ('PLAYER', 4, [1])
    """

    rules: Rules
    seed: int
    _fleets: dict[Side, Fleet] = field(hash=False)
    _charts: dict[Side, Chart] = field(hash=False)
    turn: Side
    shots_in_turn: int
    shots_left: int
    shots: tuple[Shot, ...] = ()

    @classmethod
    def start(cls, rules: Rules, seed: int, player: Fleet, enemy: Fleet) -> "Battle":
        fleets = {Side.PLAYER: player, Side.ENEMY: enemy}
        for fleet in fleets.values():
            if fleet.missing:
                raise IllegalMove(tr("A fleet has no {ship}", ship=fleet.missing[0].noun))
        charts = dict.fromkeys(Side, Chart())
        return cls(rules, seed, fleets, charts, rules.first_shot, 0, 0)._turn_of(rules.first_shot)

    def fleet(self, side: Side) -> Fleet:
        return self._fleets[side]

    def chart(self, side: Side) -> Chart:
        """The shots that a side has fired."""
        return self._charts[side]

    def afloat(self, side: Side) -> tuple[Ship, ...]:
        return self.chart(side.other).afloat

    @cached_property
    def winner(self) -> Side | None:
        return next((side for side in Side if self.chart(side).all_sunk), None)

    def fire(self, cell: Cell) -> "Battle":
        """The position after the side whose turn it is has fired at a cell."""
        if self.winner:
            raise IllegalMove(tr("The battle is over, so there is no shot at {cell}", cell=cell))
        ship = self.fleet(self.turn.other).ship_at(cell)
        chart = self.chart(self.turn).after(cell, ship)
        shot = Shot(self.turn, cell, ship, sank=ship is not None and chart.is_sunk(ship))
        after = replace(
            self,
            _charts=self._charts | {self.turn: chart},
            shots_left=0 if chart.all_sunk else self.shots_left - 1,
            shots=(*self.shots, shot),
        )
        return after if after.shots_left or after.winner else after._turn_of(self.turn.other)

    def play(self, move: str) -> "Battle":
        """As `fire`, for a move in its text form, such as "B7"."""
        return self.fire(Cell.parse(move))

    def last_turn(self, side: Side) -> list[Shot]:
        """A side's latest run of shots: one, or as much of a salvo as has been fired."""
        turns = groupby(reversed(self.shots), key=lambda shot: shot.side)
        return next((list(shots)[::-1] for shooter, shots in turns if shooter is side), [])

    def damage(self, side: Side, ship: Ship, viewer: Side = Side.PLAYER) -> list[int]:
        """The parts of a ship that its fleet panel marks, counted from 0 at the stern."""
        hits = self.chart(side.other).hits(ship)
        if not hits:
            return []
        if side is not viewer and self.rules.hits is Hits.RANDOM:
            order = luck(self.seed, "damage", side.value, ship).sample(
                range(ship.length), ship.length
            )
            return sorted(order[: hits.bit_count()])
        return [part for part, cell in enumerate(self.fleet(side).cells(ship)) if hits & cell.bit]

    def parts_seen(self, viewer: Side) -> dict[Ship, list[int]] | None:
        """What the other side's fleet panel tells a viewer. Under Random hits, nothing."""
        if self.rules.hits is Hits.RANDOM:
            return None
        return {ship: self.damage(viewer.other, ship, viewer) for ship in Ship}

    def _turn_of(self, side: Side) -> "Battle":
        shots = len(self.afloat(side)) if self.rules.mode is Mode.SALVO else 1
        return replace(self, turn=side, shots_in_turn=shots, shots_left=shots)
