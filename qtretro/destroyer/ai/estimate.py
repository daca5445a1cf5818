"""The chance of a ship on each cell, for when there are too many fleets to count."""

from collections.abc import Sequence
from functools import cache
from itertools import compress
from math import prod
from operator import add, mul

from qtretro.core.task import Task
from qtretro.destroyer.ai.hidden_hits import Explanation, explain, normalised, struck_cover
from qtretro.destroyer.ai.placements import Group, Line, room_of, spread
from qtretro.destroyer.chart import Chart
from qtretro.destroyer.grid import CELLS, SIZE

_ROUNDS = 3
_EXPLANATIONS = 500
_SLICE = 10


def estimate(chart: Chart, groups: Sequence[Group]) -> Task[list[float]]:
    if chart.unnamed:
        return (yield from _with_hidden_hits(chart, groups))
    choices = [group.lines for group in groups]
    weights = yield from _weights(choices, [group.size for group in groups], chart.variant.touching)
    chances = [0.0] * len(CELLS)
    for group, each in zip(groups, weights, strict=True):
        scale = group.size / (sum(each) or 1)
        chances = list(map(add, chances, spread(group.lines, (scale * one for one in each))))
    return chances


def _with_hidden_hits(chart: Chart, groups: Sequence[Group]) -> Task[list[float]]:
    """Lays the struck ships in each way that explains the hits, and the rest round them."""
    found = yield from explain(chart, groups, _EXPLANATIONS, lambda ship, line: 1)
    choices = [[line for line in each.lines if not line.mask & chart.unnamed] for each in groups]
    sizes = [sum(each.chance * each.left[at] for each in found) for at in range(len(groups))]
    # The struck ships are in the way too, but that is allowed for one explanation at a time.
    weights = yield from _weights(choices, sizes, chart.variant.touching)
    masks = [[line.mask for line in each] for each in choices]
    shares = [[0.0] * len(each) for each in choices]
    weighed: list[Explanation] = []
    for number, each in enumerate(found, 1):
        room = each.room
        clear = {at: [not mask & room for mask in masks[at]] for at, n in enumerate(each.left) if n}
        totals = {at: sum(compress(weights[at], flags)) for at, flags in clear.items()}
        if chance := each.ways * prod(total ** each.left[at] for at, total in totals.items()):
            weighed.append(each._replace(chance=chance))
            for at, flags in clear.items():
                part = chance * each.left[at] / totals[at]
                pairs = zip(shares[at], flags, strict=True)
                shares[at] = [share + part if flag else share for share, flag in pairs]
        if not number % _SLICE:
            yield
    chances, total = struck_cover(normalised(weighed)), sum(each.chance for each in weighed) or 1
    yield
    for lines, share, weight in zip(choices, shares, weights, strict=True):
        cover = spread(lines, (one / total for one in map(mul, share, weight)))
        chances = list(map(add, chances, cover))
    return chances


def _weights(
    choices: Sequence[Sequence[Line]], sizes: Sequence[float], touching: bool
) -> Task[list[list[float]]]:
    """For each line of each group, the chance that no other ship is in its way.

    The ships tell each other, for a few rounds, where they are likely to be (belief propagation).
    """
    groups = range(len(choices))
    clear = [[[1.0] * len(choices[group]) for _ in groups] for group in groups]

    def others(group: int, other: int) -> float:
        if group == other:
            return max(0, sizes[other] - 1)
        return sizes[other]

    def weights(group: int, deaf_to: int | None = None) -> list[float]:
        product = [1.0] * len(choices[group])
        for other, heard in enumerate(clear[group]):
            if (power := others(group, other) - (other == deaf_to)) > 0:
                product = [one * two**power for one, two in zip(product, heard, strict=True)]
        return product

    for _ in range(_ROUNDS):
        for group in groups:
            for other in groups:
                if others(other, group):
                    told = weights(group, deaf_to=other)
                    clear[other][group] = _clear_of(choices[group], told, choices[other], touching)
                    yield
    return [weights(group) for group in groups]


def _clear_of(
    lines: Sequence[Line], weights: Sequence[float], others: Sequence[Line], touching: bool
) -> list[float]:
    """For each of the other lines, the chance that a ship on one of `lines` leaves it room."""
    # A crossing of n cells has n - 1 links between them, so cells less links counts it once.
    sums, total = [0.0] * (3 * len(CELLS)), sum(weights) or 1
    for line, weight in zip(lines, weights, strict=True):
        for at in _cells_and_links(line.mask, touching):
            sums[at] += weight
    links = {1: sums[len(CELLS) : 2 * len(CELLS)], SIZE: sums[2 * len(CELLS) :]}
    crossed = (
        sum(sums[run.start : run[-1] + 1 : run.step])
        - sum(links[run.step][run.start : run[-1] : run.step])
        for _, run in others
    )
    return [max(1e-9, 1 - weight / total) for weight in crossed]


@cache
def _cells_and_links(hull: int, touching: bool) -> tuple[int, ...]:
    """The cells of a ship's room, then its links across, then those down, numbered in one run."""
    room = room_of(hull, touching)
    bits = room | (room & room >> 1) << len(CELLS) | (room & room >> SIZE) << 2 * len(CELLS)
    found = []
    while bits:
        found.append(bits.bit_length() - 1)
        bits ^= 1 << found[-1]
    return tuple(found)
