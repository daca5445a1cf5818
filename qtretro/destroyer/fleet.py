"""The five ships, and where they lie."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property, lru_cache, reduce
from operator import or_
from random import Random
from types import MappingProxyType
from typing import NamedTuple

from qtretro.core.messages import IllegalMove, InputError, tr
from qtretro.destroyer.grid import CELLS, SIZE, Cell, Direction, as_cell


class Ship(Enum):
    CARRIER = "carrier"
    BATTLESHIP = "battleship"
    CRUISER = "cruiser"
    SUBMARINE = "submarine"
    DESTROYER = "destroyer"

    def __str__(self) -> str:
        return self.value

    @property
    def length(self) -> int:
        return _LENGTHS[self]

    @property
    def noun(self) -> str:
        """What a sentence calls it."""
        nouns = tr("carrier"), tr("battleship"), tr("cruiser"), tr("submarine"), tr("destroyer")
        return dict(zip(Ship, nouns, strict=True))[self]


def as_ship(ship: Ship | str) -> Ship:
    """A program may give a ship by its name."""
    return Ship(ship.lower()) if isinstance(ship, str) else ship


_LENGTHS = MappingProxyType(dict(zip(Ship, (5, 4, 3, 3, 2), strict=True)))
_COMPASS = tuple(Direction)


class PlacementError(IllegalMove):
    """A ship cannot lie where it was put."""


class Berth(NamedTuple):
    """A ship, the cell of its stern, and the way its bow points."""

    ship: Ship
    stern: Cell
    direction: Direction

    @classmethod
    def parse(cls, text: str) -> "Berth":
        try:
            ship, stern, direction = text.split()
            return cls(Ship(ship.lower()), Cell.parse(stern), Direction[direction.upper()])
        except (KeyError, ValueError):
            raise InputError(
                tr(
                    "{text} is not a ship, a cell and a direction, as in 'cruiser B7 south'",
                    text=repr(text.strip()),
                )
            ) from None

    def __str__(self) -> str:
        return f"{self.ship} {self.stern} {self.direction}"

    @property
    def cells(self) -> tuple[Cell, ...]:
        (row, column), (down, across) = self.stern, self.direction.value
        return tuple(Cell(row + down * n, column + across * n) for n in range(self.ship.length))

    @property
    def mask(self) -> int:
        """Its cells as bits, given that it is on the grid."""
        (row, column), (down, across) = self.stern, self.direction.value
        stern, step = row * SIZE + column, down * SIZE + across
        return sum([1 << stern + step * n for n in range(self.ship.length)])

    @property
    def on_grid(self) -> bool:
        bow = self.stern.towards(self.direction, self.ship.length - 1)
        return self.stern.on_grid and bow.on_grid


@dataclass(frozen=True)
class Fleet:
    """Ships on a grid, which may touch but never overlap. During set-up some are missing.

    >>> fleet = Fleet().place(Ship.CRUISER, Cell.parse("B7"), Direction.WEST)
    >>> [str(cell) for cell in fleet.cells(Ship.CRUISER)]
    ['B7', 'B6', 'B5']
    >>> str(fleet)
    'cruiser B7 west'
    >>> Fleet.parse("cruiser B7 west, destroyer A6 south")
    Traceback (most recent call last):
    qtretro.destroyer.fleet.PlacementError: The destroyer would lie across the cruiser at B6
    """

    berths: tuple[Berth, ...] = ()

    def __post_init__(self) -> None:
        taken: dict[Cell, Ship] = {}
        for berth in self.berths:
            if berth.ship in taken.values():
                raise PlacementError(tr("A fleet has only one {ship}", ship=berth.ship.noun))
            if not berth.on_grid:
                raise PlacementError(_sticking_out(berth))
            for cell in berth.cells:
                if cell in taken:
                    raise PlacementError(
                        tr(
                            "The {ship} would lie across the {other} at {cell}",
                            ship=berth.ship.noun,
                            other=taken[cell].noun,
                            cell=cell,
                        )
                    )
                taken[cell] = berth.ship
        # Sorted last, so that an error blames the newest ship, yet equal fleets compare equal.
        in_order = sorted(self.berths, key=lambda berth: list(Ship).index(berth.ship))
        object.__setattr__(self, "berths", tuple(in_order))

    @classmethod
    def random(cls, rng: Random) -> "Fleet":
        """A whole fleet. Every legal one is equally likely."""
        # A clash throws the whole fleet away. Moving only the ship that clashed would favour
        # fleets whose first ships leave little room for the rest.
        while True:
            berths = tuple(_anywhere(ship, rng) for ship in Ship)
            covered = reduce(or_, (berth.mask for berth in berths))
            if covered.bit_count() == sum(_LENGTHS.values()):
                return cls(berths)

    @classmethod
    # Enough for the Admiral's memory, whose fleets are read again after every battle.
    @lru_cache(maxsize=32)
    def parse(cls, text: str) -> "Fleet":
        return cls(tuple(map(Berth.parse, text.split(",")))) if text.strip() else cls()

    def __str__(self) -> str:
        return ", ".join(map(str, self.berths))

    @property
    def missing(self) -> list[Ship]:
        placed = {berth.ship for berth in self.berths}
        return [ship for ship in Ship if ship not in placed]

    def place(self, ship: Ship | str, stern: Cell | str, direction: Direction) -> "Fleet":
        """The fleet with this ship added, or moved if it was there already."""
        ship, stern = as_ship(ship), as_cell(stern)
        if not isinstance(direction, Direction):
            raise TypeError(f"{direction!r} is not a Direction, such as Direction.EAST")
        others = (berth for berth in self.berths if berth.ship is not ship)
        return Fleet((*others, Berth(ship, stern, direction)))

    def berth(self, ship: Ship | str) -> Berth:
        return next(berth for berth in self.berths if berth.ship is as_ship(ship))

    def cells(self, ship: Ship | str) -> list[Cell]:
        """A ship's cells from stern to bow; none if it has not been placed."""
        ship = as_ship(ship)
        return [cell for berth in self.berths if berth.ship is ship for cell in berth.cells]

    def ship_at(self, cell: Cell | str) -> Ship | None:
        return self._ships.get(as_cell(cell))

    @cached_property
    def _ships(self) -> dict[Cell, Ship]:
        return {cell: berth.ship for berth in self.berths for cell in berth.cells}


def _sticking_out(berth: Berth) -> str:
    words = {"ship": berth.ship.noun, "direction": berth.direction.noun, "cell": berth.stern}
    if berth.stern.on_grid:
        return tr(
            "Pointing {direction} from {cell}, the {ship} would stick out of the grid", **words
        )
    return tr("Pointing {direction}, the {ship} would stick out of the grid", **words)


def _anywhere(ship: Ship, rng: Random) -> Berth:
    """Any berth on the empty grid, each as likely as the next."""
    while True:
        berth = Berth(ship, rng.choice(CELLS), rng.choice(_COMPASS))
        if berth.on_grid:
            return berth
