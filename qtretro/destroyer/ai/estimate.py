"""The chance of a ship on each cell, for when there are too many fleets to count."""

from collections.abc import Sequence
from itertools import compress
from math import prod
from operator import add, mul

from qtretro.core.task import Task
from qtretro.destroyer.ai.crowding import crowding
from qtretro.destroyer.ai.hidden_hits import Explanation, explain, normalised, struck_cover
from qtretro.destroyer.ai.placements import Group, Line, spread
from qtretro.destroyer.model.board.chart import Chart
from qtretro.destroyer.model.board.grid import CELLS

_EXPLANATIONS = 1500
_FEW = 28
_ROOMY = 75
_SLICE = 10


def estimate(chart: Chart, groups: Sequence[Group]) -> Task[list[float]]:
    touching = chart.variant.touching
    if not chart.unnamed:
        choices, sizes = [group.lines for group in groups], [group.size for group in groups]
        return _cover(choices, sizes, (yield from crowding(choices, sizes, touching)).shares())
    found = yield from explain(chart, groups, _EXPLANATIONS, lambda ship, line: 1)
    # Ships that may touch are seldom in each other's way at first, and the quicker method will do.
    if len(found) <= _FEW and (not touching or chart.unshot.bit_count() < _ROOMY):
        return (yield from _one_by_one(groups, found, touching))
    return (yield from _all_at_once(chart, groups, found))


def _one_by_one(
    groups: Sequence[Group], found: Sequence[Explanation], touching: bool
) -> Task[list[float]]:
    """Lays the struck ships in each way that explains the hits, and the rest round them."""
    weighed, chances = [], [0.0] * len(CELLS)
    for each in found:
        choices = [[line for line in one.lines if not line.mask & each.room] for one in groups]
        crowd = yield from crowding(choices, each.left, touching)
        weighed.append(each._replace(chance=(fleets := each.ways * crowd.fleets())))
        cover = _cover(choices, [size * fleets for size in each.left], crowd.shares())
        chances = list(map(add, chances, cover))
    total = sum(each.chance for each in weighed) or 1
    return list(map(add, struck_cover(normalised(weighed)), (each / total for each in chances)))


def _all_at_once(
    chart: Chart, groups: Sequence[Group], found: Sequence[Explanation]
) -> Task[list[float]]:
    """As `_one_by_one`, but takes the rest to crowd each other alike under every explanation."""
    choices = [[line for line in each.lines if not line.mask & chart.unnamed] for each in groups]
    sizes = [sum(each.chance * each.left[at] for each in found) for at in range(len(groups))]
    masks = [[line.mask for line in each] for each in choices]
    crowd = yield from crowding(choices, sizes, chart.variant.touching)
    weights = crowd.clear
    shares = [[0.0] * len(each) for each in choices]
    weighed: list[Explanation] = []
    for number, each in enumerate(found, 1):
        room = each.room
        clear = {at: [not mask & room for mask in masks[at]] for at, n in enumerate(each.left) if n}
        totals = {at: sum(compress(weights[at], flags)) for at, flags in clear.items()}
        if chance := each.ways * prod(total ** each.left[at] for at, total in totals.items()):
            if not chart.variant.touching:
                chance *= crowd.jointly(each.hulls, each.left)
            weighed.append(each._replace(chance=chance))
            for at, flags in clear.items():
                part = chance * each.left[at] / totals[at]
                pairs = zip(shares[at], flags, strict=True)
                shares[at] = [share + part if flag else share for share, flag in pairs]
        if not number % _SLICE:
            yield
    total = sum(each.chance for each in weighed) or 1
    shares = [list(map(mul, *pair)) for pair in zip(shares, weights, strict=True)]
    yield
    chances = _cover(choices, [1 / total] * len(groups), shares)
    for first in range(0, len(weighed), 20 * _SLICE):
        struck = struck_cover(weighed[first : first + 20 * _SLICE])
        chances = [chance + part / total for chance, part in zip(chances, struck, strict=True)]
        yield
    return chances


def _cover(
    choices: Sequence[Sequence[Line]], sizes: Sequence[float], shares: Sequence[Sequence[float]]
) -> list[float]:
    cover = [0.0] * len(CELLS)
    for lines, size, group_shares in zip(choices, sizes, shares, strict=True):
        cover = list(map(add, cover, spread(lines, (size * share for share in group_shares))))
    return cover
