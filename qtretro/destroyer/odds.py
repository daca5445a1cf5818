"""Where the ships can still lie, and how likely each cell is to hold one."""

from collections.abc import Mapping, Sequence
from functools import cache

from qtretro.destroyer.chart import Chart
from qtretro.destroyer.fleet import Berth, Ship
from qtretro.destroyer.grid import CELLS, Cell, Direction, cells_of, mask_of

Parts = Mapping[Ship, Sequence[int]]


@cache
def _lines(ship: Ship) -> list[int]:
    berths = (Berth(ship, cell, way) for cell in CELLS for way in (Direction.EAST, Direction.SOUTH))
    return [mask_of(berth.cells) for berth in berths if berth.on_grid]


def odds(chart: Chart, parts: Parts | None = None) -> dict[Cell, float]:
    """The chance of a hit at each unshot cell."""
    chances = dict.fromkeys(cells_of(chart.unshot), 0.0)
    for ship in chart.afloat:
        lines = [line for line in _lines(ship) if line & ~chart.unshot == chart.hits(ship)]
        for line in lines:
            for cell in cells_of(line & chart.unshot):
                chances[cell] += 1 / len(lines)
    return {cell: min(chance, 1.0) for cell, chance in chances.items()}


def possible(chart: Chart, parts: Parts | None = None) -> int:
    """The mask of the unshot cells at which a ship can lie."""
    return mask_of(cell for cell, chance in odds(chart, parts).items() if chance)
