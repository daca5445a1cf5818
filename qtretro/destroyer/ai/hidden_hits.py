"""Which ships may lie on the hits that named none."""

from collections.abc import Callable, Sequence
from math import prod
from random import Random
from typing import NamedTuple

from qtretro.core.task import Task
from qtretro.destroyer.ai.placements import Group, Weigh, room_of
from qtretro.destroyer.model.board.chart import Chart
from qtretro.destroyer.model.board.grid import CELLS, cells_of, run_starts

# About the chance that a ship not yet placed covers a given hit.
_COVER = 0.1
_SLICE = 100

# The cells of the ships placed so far, the room that they take, and what is left of each group.
_Placed = tuple[int, int, tuple[int, ...]]


class Explanation(NamedTuple):
    """Ships that between them cover every hidden hit."""

    hulls: int
    room: int
    left: tuple[int, ...]
    """How many ships of each group have not been struck."""
    ways: float
    """The ways to choose the struck ships and lay them on these cells."""
    chance: float


def explain(
    chart: Chart, groups: Sequence[Group], most: int, weigh: Weigh
) -> Task[list[Explanation]]:
    """Every explanation of the hidden hits, or a fair sample if there are more than `most`.

    Their chances take the ships that are left to be in nobody's way.
    """
    hits, touching = chart.unnamed, chart.variant.touching
    over_hits, totals = [], []
    for at, group in enumerate(groups):
        total = 0.0
        for line in group.lines:
            if line.mask & hits:
                room = room_of(line.mask, touching)
                over_hits.append((at, line.mask, room, weigh(group.ship, line)))
            else:
                total += weigh(group.ship, line)
        totals.append(total)
    through = {cell.bit: [way for way in over_hits if way[1] & cell.bit] for cell in cells_of(hits)}
    lengths = [group.ship.length for group in groups]
    water = chart.unshot
    usual = [_places(water, length) or 1 for length in lengths]
    yield

    def promise(placed: _Placed) -> float:
        hulls, _, left = placed
        unexplained = (hits & ~hulls).bit_count()
        if unexplained > sum((n - 1) * count for n, count in zip(lengths, left, strict=True)):
            return 0
        return _COVER**unexplained * prod(map(pow, usual, left))

    done: dict[_Placed, float] = {}
    layer: dict[_Placed, float] = {(0, 0, tuple(group.size for group in groups)): 1.0}
    while layer:
        onward: dict[_Placed, float] = {}
        for number, ((hulls, taken, left), ways) in enumerate(layer.items(), 1):
            rest = hits & ~hulls
            for at, hull, room, weight in through[rest & -rest]:
                if left[at] and not hull & taken:
                    fewer = (*left[:at], left[at] - 1, *left[at + 1 :])
                    key = hulls | hull, taken | room, fewer
                    into = onward if rest & ~hull else done
                    into[key] = into.get(key, 0) + ways * left[at] * weight
            if not number % (_SLICE // 4):
                yield
        layer = yield from _thinned(onward, most, promise)

    found = []
    sample = yield from _thinned(done, 4 * most, promise)
    for number, ((hulls, room, left), ways) in enumerate(sample.items(), 1):
        chance = ways
        for length, count, total, places in zip(lengths, left, totals, usual, strict=True):
            if count:
                chance *= (total * _places(water & ~room, length) / places) ** count
        if chance:
            found.append(Explanation(hulls, room, left, ways, chance))
        if not number % _SLICE:
            yield
    return normalised(found)


def normalised(found: Sequence[Explanation]) -> list[Explanation]:
    """With chances that add up to 1."""
    total = sum(each.chance for each in found)
    return [Explanation(*each[:-1], each.chance / total) for each in found if each.chance]


def struck_cover(found: Sequence[Explanation]) -> list[float]:
    """The chance, cell by cell, that a ship which has been struck lies there."""
    cover = [0.0] * len(CELLS)
    for hulls, _, _, _, chance in found:
        while hulls:
            cover[cell := hulls.bit_length() - 1] += chance
            hulls ^= 1 << cell
    return cover


def _places(water: int, length: int) -> int:
    if length == 1:
        return water.bit_count()
    across, down = run_starts(water, length)
    return across.bit_count() + down.bit_count()


def _thinned(
    ways: dict[_Placed, float], most: int, promise: Callable[[_Placed], float]
) -> Task[dict[_Placed, float]]:
    """About `most` of them. An unlikely one that is kept stands for those that were dropped."""
    if len(ways) <= most:
        return ways
    worths = []
    for placed, weight in ways.items():
        worths.append(weight * promise(placed))
        if not len(worths) % (4 * _SLICE):
            yield
    step, kept = sum(worths) / most, {}
    # Seeded, so that a chart always gets the same answer.
    due = step * Random(0).random()
    for (placed, weight), worth in zip(ways.items(), worths, strict=True):
        if worth >= step > 0:
            kept[placed] = weight
        elif (due := due - worth) < 0:
            kept[placed] = weight * step / worth
            due += step
    return kept
