"""The ships of every variant, and where one lies."""

from enum import Enum
from types import MappingProxyType
from typing import NamedTuple

from qtretro.core.messages import InputError, tr
from qtretro.destroyer.grid import SIZE, Cell, Direction


class _Named(Enum):
    def __str__(self) -> str:
        return str(self.value)

    @property
    def length(self) -> int:
        return _LENGTHS[self]


class Ship(_Named):
    """The five of 1992."""

    CARRIER = "carrier"
    BATTLESHIP = "battleship"
    CRUISER = "cruiser"
    SUBMARINE = "submarine"
    DESTROYER = "destroyer"

    @property
    def noun(self) -> str:
        """What a sentence calls it."""
        nouns = tr("carrier"), tr("battleship"), tr("cruiser"), tr("submarine"), tr("destroyer")
        return dict(zip(Ship, nouns, strict=True))[self]


class Escort(_Named):
    """The small ships that only the other fleets have."""

    FRIGATE = "frigate"
    CORVETTE = "corvette"
    BOAT = "boat"
    BOAT_2 = "boat2"
    BOAT_3 = "boat3"
    BOAT_4 = "boat4"

    @property
    def noun(self) -> str:
        """The boats need no names of their own, since one hit sinks each."""
        return {Escort.FRIGATE: tr("frigate"), Escort.CORVETTE: tr("corvette")}.get(
            self, tr("boat")
        )


Vessel = Ship | Escort

_VESSELS: tuple[Vessel, ...] = *Ship, *Escort
_LENGTHS: MappingProxyType[_Named, int] = MappingProxyType(
    dict(zip(_VESSELS, (5, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1), strict=True))
)


def as_ship(ship: Vessel | str) -> Vessel:
    """A program may give a ship by its name."""
    if not isinstance(ship, str):
        return ship
    name = ship.lower()
    return next((each for each in Escort if each.value == name), None) or Ship(name)


class Berth(NamedTuple):
    """A ship, the cell of its stern, and the way its bow points."""

    ship: Vessel
    stern: Cell
    direction: Direction

    @classmethod
    def parse(cls, text: str) -> "Berth":
        try:
            ship, stern, direction = text.split()
            return cls(as_ship(ship), Cell.parse(stern), Direction[direction.upper()])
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
