"""An exact count of the fleets that agree with a chart, for when few enough cells are open.

It sweeps the grid cell by cell. All that the ships laid so far mean for the rest is which cells
ahead they block, so fleets that block the same cells are counted together. Their numbers, one for
each choice of ships used, are packed side by side in one integer, and laying a ship is a shift.
"""

from collections.abc import Sequence
from math import comb, prod
from typing import NamedTuple

from qtretro.core.task import Task
from qtretro.destroyer.ai.placements import Group, Line, room_of, wounds_on
from qtretro.destroyer.model.board.chart import Chart
from qtretro.destroyer.model.board.grid import CELLS

_SLICE = 2500


class _Start(NamedTuple):
    """A ship that may be laid from a cell."""

    line: Line
    room: int
    spare: int
    """Keeps the packed numbers that have not used up its group."""
    shift: int


def count(chart: Chart, groups: Sequence[Group], effort: int) -> Task[list[float] | None]:
    """Each cell's share of the fleets; None if it would take more than about `effort` steps."""
    wounds = wounds_on(chart)
    starts, width, whole = _starts(chart, groups)
    # Long integers make for slow steps.
    cost = 1 + whole // 2000
    ahead, matters = [0] * len(CELLS), 0
    for cell in reversed(range(len(CELLS))):
        ahead[cell] = matters
        matters |= wounds & 1 << cell
        for start in starts[cell]:
            matters |= start.line.mask
    stops = [cell for cell in range(len(CELLS)) if starts[cell] or wounds >> cell & 1]
    yield

    layers, layer, steps = [], {0: 1}, 0
    to_come = len(stops) + sum(map(len, starts))
    for cell in stops:
        layers.append(layer)
        # The layers seldom shrink until the last rows, so a hopeless count can be told early.
        if cost * len(layer) * to_come > 2 * effort:
            return None
        to_come -= 1 + len(starts[cell])
        effort -= cost * len(layer) * (1 + len(starts[cell]))
        bit, keep, onward = 1 << cell, ahead[cell], dict[int, int]()
        for blocked, ways in layer.items():
            if blocked & bit or not wounds & bit:
                onward[blocked & keep] = onward.get(blocked & keep, 0) + ways
            if not blocked & bit:
                for (hull, _), room, spare, shift in starts[cell]:
                    if not hull & blocked and (more := ways & spare):
                        key = (blocked | room) & keep
                        onward[key] = onward.get(key, 0) + (more << shift)
            if (steps := steps + cost * (1 + len(starts[cell]))) > _SLICE:
                steps = 0
                yield
        layer = onward

    # Back again, with the ways to finish. Ways to begin times ways to finish are whole fleets.
    covers, ends, number = [0] * len(CELLS), {0: 1}, (1 << width) - 1
    for cell, layer in zip(reversed(stops), reversed(layers), strict=True):
        bit, keep, earlier = 1 << cell, ahead[cell], dict[int, int]()
        products = [0] * len(starts[cell])
        for blocked, ways in layer.items():
            rest = ends.get(blocked & keep, 0) if blocked & bit or not wounds & bit else 0
            if not blocked & bit:
                for at, ((hull, _), room, spare, shift) in enumerate(starts[cell]):
                    if not hull & blocked and (
                        more := ends.get((blocked | room) & keep, 0) & spare
                    ):
                        rest += more << shift
                        products[at] += ways * more
                        steps += 4 * cost * cost
            earlier[blocked] = rest
            if (steps := steps + cost * (1 + len(starts[cell]))) > _SLICE:
                steps = 0
                yield
        for start, product in zip(starts[cell], products, strict=True):
            fleets = product >> whole - start.shift & number
            for covered in start.line.cells:
                covers[covered] += fleets
        ends = earlier
    return [cover / (ends[0] >> whole or 1) for cover in covers]


def _starts(chart: Chart, groups: Sequence[Group]) -> tuple[list[list[_Start]], int, int]:
    """The ships that begin at each cell, the bits to a number, and where a whole fleet's lies."""
    # A ship with a named hit needs no counting: it is laid once because its hits must be covered.
    sizes = [0 if chart.hits(group.ship) else group.size for group in groups]
    most = prod(
        sum(comb(len(group.lines), used) for used in range(group.size + 1)) for group in groups
    )
    # Wide enough for the product of two, so that none spills into the next.
    width, numbers = 2 * most.bit_length(), prod(size + 1 for size in sizes)
    starts: list[list[_Start]] = [[] for _ in CELLS]
    stride = 1
    for group, size in zip(groups, sizes, strict=True):
        unfinished = (at for at in range(numbers) if at // stride % (size + 1) < size)
        spare = sum((1 << width) - 1 << at * width for at in unfinished) if size else -1
        for line in group.lines:
            room = room_of(line.mask, chart.variant.touching)
            starts[line.cells[0]].append(_Start(line, room, spare, stride * width if size else 0))
        stride *= size + 1
    return starts, width, (numbers - 1) * width
