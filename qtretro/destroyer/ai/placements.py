"""The lines of cells on which a ship can lie, whichever way its bow points."""

from functools import cache
from typing import NamedTuple

from qtretro.destroyer.chart import Chart
from qtretro.destroyer.grid import SIZE
from qtretro.destroyer.ships import Vessel


class Line(NamedTuple):
    """Cells are numbered as in `CELLS`, so that sums over them can be kept in plain lists."""

    mask: int
    cells: range


@cache
def lines(length: int) -> tuple[Line, ...]:
    """Every line of a length.

    >>> len(lines(5)), list(lines(2)[0].cells)
    (120, [0, 1])
    """
    starts = [(lane, offset) for lane in range(SIZE) for offset in range(SIZE - length + 1)]
    across = [(lane * SIZE + offset, 1) for lane, offset in starts]
    down = [(offset * SIZE + lane, SIZE) for lane, offset in starts]
    runs = (range(first, first + step * length, step) for first, step in across + down)
    return tuple(Line(sum(1 << cell for cell in run), run) for run in runs)


def open_lines(chart: Chart, ship: Vessel) -> list[Line]:
    """The lines that cover all of a ship's hits, and no other cell that has been fired at."""
    shot, hits = ~chart.unshot, chart.hits(ship)
    return [line for line in lines(ship.length) if line.mask & shot == hits]
