"""The lines of cells on which a ship can lie, whichever way its bow points."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, reduce
from operator import or_
from typing import NamedTuple

from qtretro.destroyer.model.board.chart import Chart
from qtretro.destroyer.model.board.grid import CELLS, SIZE, around
from qtretro.destroyer.model.board.ships import Vessel


class Line(NamedTuple):
    """Cells are numbered as in `CELLS`, so that sums over them can be kept in plain lists."""

    mask: int
    cells: range


Weigh = Callable[[Vessel, Line], float]
"""How likely a ship is to lie on a line, beside its other lines."""


@cache
def lines(length: int) -> tuple[Line, ...]:
    """Every line of a length.

    >>> len(lines(5)), list(lines(2)[0].cells)
    (120, [0, 1])
    """
    starts = [(lane, offset) for lane in range(SIZE) for offset in range(SIZE - length + 1)]
    across = [(lane * SIZE + offset, 1) for lane, offset in starts]
    down = [(offset * SIZE + lane, SIZE) for lane, offset in starts if length > 1]
    runs = (range(first, first + step * length, step) for first, step in across + down)
    return tuple(Line(sum(1 << cell for cell in run), run) for run in runs)


@cache
def room_of(hull: int, touching: bool) -> int:
    """The cells that a ship on a line keeps from the others."""
    return hull if touching else around(hull)


def open_lines(chart: Chart, ship: Vessel) -> list[Line]:
    """The lines on which a ship can lie, as far as the shots tell without the other ships."""
    hits, unshot = chart.hits(ship), chart.unshot
    if chart.unnamed and ship in chart.afloat:
        # A ship that lay wholly on hits would have sunk.
        closed = ~(unshot | chart.unnamed)
        found = [
            line for line in lines(ship.length) if line.mask & unshot and not line.mask & closed
        ]
    else:
        shot = ~unshot
        found = [line for line in lines(ship.length) if line.mask & shot == hits]
    if chart.variant.touching or not (wounds := wounds_on(chart)):
        return found
    return [line for line in found if not room_of(line.mask, False) & wounds & ~line.mask]


def wounds_on(chart: Chart) -> int:
    """The hits on ships that are still afloat, named or not."""
    return chart.unnamed | sum(map(chart.hits, chart.wounded))


def covered(choices: Iterable[Line]) -> int:
    """The cells that any of the lines covers."""
    return reduce(or_, (line.mask for line in choices), 0)


def spread(choices: Iterable[Line], weights: Iterable[float]) -> list[float]:
    """For each cell, the sum of the weights of the lines that cover it."""
    cover = [0.0] * len(CELLS)
    for line, weight in zip(choices, weights, strict=True):
        for cell in line.cells:
            cover[cell] += weight
    return cover


class Group(NamedTuple):
    """Ships afloat that the chart does not tell apart, and the lines open to each of them."""

    ship: Vessel
    size: int
    lines: Sequence[Line]


def groups_on(chart: Chart) -> list[Group]:
    """Each ship with a named hit by itself, and then the rest by length, the longest first."""
    alike: dict[int, list[Vessel]] = {}
    for ship in chart.afloat:
        if not chart.hits(ship):
            alike.setdefault(ship.length, []).append(ship)
    sets = [[ship] for ship in chart.wounded] + list(alike.values())
    return [Group(ships[-1], len(ships), open_lines(chart, ships[-1])) for ships in sets]
