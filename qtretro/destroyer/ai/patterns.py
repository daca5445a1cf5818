"""The patterns that a player can have in laying out a fleet, and how often each has shown."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import combinations

from qtretro.destroyer.model.board.fleet import Fleet
from qtretro.destroyer.model.board.grid import (
    CELLS,
    RIM,
    SIZE,
    above_and_below,
    around,
    beside,
    mask_of,
)
from qtretro.destroyer.model.board.ships import Ship

Layout = Sequence[int]
"""The masks of a fleet's five ships, in the order of `Ship`."""

_NORTH = mask_of(cell for cell in CELLS if cell.row < SIZE // 2)
_WEST = mask_of(cell for cell in CELLS if cell.column < SIZE // 2)
_CORNERS = mask_of(cell for cell in CELLS if {cell.row, cell.column} <= {0, SIZE - 1})

# The share of pairs of ships, in uniformly drawn fleets, that are side by side, corner to
# corner, one cell apart, and further apart.
USUAL_GAPS = (0.136, 0.028, 0.181, 0.655)


class Siting(Enum):
    """A kind of place that a player may be fond of."""

    ALONG_EDGE = auto()
    AT_EDGE = auto()
    OFF_EDGE = auto()
    CORNER = auto()
    ACROSS = auto()
    DOWN = auto()
    NORTH = auto()
    SOUTH = auto()
    WEST = auto()
    EAST = auto()

    def fits(self, hull: int) -> bool:
        return bool(_TESTS[self](hull))


_TESTS: dict[Siting, Callable[[int], object]] = {
    Siting.ALONG_EDGE: lambda hull: hull & RIM == hull,
    Siting.AT_EDGE: lambda hull: hull & RIM,
    Siting.OFF_EDGE: lambda hull: not hull & RIM,
    Siting.CORNER: lambda hull: hull & _CORNERS,
    Siting.ACROSS: lambda hull: hull & hull << 1,
    Siting.DOWN: lambda hull: not hull & hull << 1,
    Siting.NORTH: lambda hull: hull & _NORTH == hull,
    Siting.SOUTH: lambda hull: not hull & _NORTH,
    Siting.WEST: lambda hull: hull & _WEST == hull,
    Siting.EAST: lambda hull: not hull & _WEST,
}


@dataclass(frozen=True)
class Liking:
    """For a kind of place: with one ship, or with any."""

    siting: Siting
    ship: Ship | None = None

    def shown_by(self, layout: Layout) -> list[int]:
        """The ships of a fleet that keep to the pattern."""
        hulls = [layout[list(Ship).index(self.ship)]] if self.ship else layout
        return [hull for hull in hulls if self.siting.fits(hull)]


@dataclass(frozen=True)
class Favourite:
    """The very same place for a ship, or for the whole fleet."""

    hulls: frozenset[int]

    def shown_by(self, layout: Layout) -> list[int]:
        return list(self.hulls) if self.hulls.issubset(layout) else []


@dataclass(frozen=True)
class Spacing:
    """Ships that touch, if only at a corner, or else ships that do not."""

    touching: bool

    def shown_by(self, layout: Layout) -> list[int]:
        return [
            hull for hull in layout if bool(around(hull) & (sum(layout) - hull)) is self.touching
        ]


Pattern = Liking | Favourite | Spacing


def layout_of(fleet: str) -> Layout:
    return [berth.mask for berth in Fleet.parse(fleet).berths]


def count_gaps(layouts: Iterable[Layout]) -> Counter[int]:
    """How many pairs of ships have each gap, in the order of `USUAL_GAPS`."""
    return Counter(gap(rings(one), two) for each in layouts for one, two in combinations(each, 2))


def rings(mask: int) -> tuple[int, int, int]:
    """The cells within each gap of a ship."""
    return mask | beside(mask) | above_and_below(mask), around(mask), around(around(mask))


def gap(rings: tuple[int, int, int], mask: int) -> int:
    side, corner, near = rings
    return 3 if not mask & near else 0 if mask & side else 1 if mask & corner else 2
