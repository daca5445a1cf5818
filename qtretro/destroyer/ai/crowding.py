"""How far the ships keep each other from each line, without listing any fleets.

A spot is a piece of the grid that only one ship can have: a cell, or a block of four where ships
may not touch. A line is clear if all its spots are. Neighbouring spots tend to be taken by the
same ship, so the chance of that is divided out again (Kikuchi's approximation).
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from math import exp, log, prod
from operator import sub

from qtretro.core.task import Task
from qtretro.destroyer.ai.placements import Line
from qtretro.destroyer.model.board.grid import SIZE, cells_of

_ROUNDS = 25
# It stops sooner once a round changes no spot's chance by this much.
_SETTLED = 0.004
# How far each round moves towards its own answer. The whole way, the ships would swing to and fro.
_STEP = 0.5
_LEAST = 1e-4
# Spots are numbered on a grid twice as fine, which has the corners and sides of the cells too.
_FINE = 2 * SIZE + 1


@dataclass
class Crowding:
    clear: list[list[float]]
    """For each line of each group, the chance that no other ship is in its way."""
    _sizes: Sequence[float]
    _own: list[list[float]]
    _touching: bool
    _factors: dict[tuple[int, ...], dict[int, float]] = field(default_factory=dict)

    def shares(self) -> list[list[float]]:
        """For each line of each group, the chance that a given ship of the group lies on it."""
        totals = (sum(each) or 1 for each in self.clear)
        return [[one / all_ for one in each] for each, all_ in zip(self.clear, totals, strict=True)]

    def fleets(self) -> float:
        """About how many ways there are to lay the ships."""
        entropy, taken = 0.0, [0.0] * _FINE**2
        for size, shares, own in zip(self._sizes, self.shares(), self._own, strict=True):
            if size and not shares:
                return 0
            entropy += size * (_untaken(own) - sum(share * log(share) for share in shares))
            taken = [all_ + size * mine for all_, mine in zip(taken, own, strict=True)]
        return exp(entropy - _untaken(taken))

    def jointly(self, hulls: int, sizes: tuple[int, ...]) -> float:
        """The chance that all these ships leave room for the hulls, over that for each in turn."""
        factors = self._factors.setdefault(sizes, {})
        spots = set[int]()
        for row, column in cells_of(hulls):
            cell = row * SIZE + column
            spots.update(*_spots(range(cell, cell + 1), self._touching))
        for spot in spots - factors.keys():
            shares = [(own[spot], size) for own, size in zip(self._own, sizes, strict=True) if size]
            together = max(_LEAST, 1 - sum(share * size for share, size in shares))
            factor = together / max(_LEAST, prod((1 - share) ** size for share, size in shares))
            factors[spot] = 1 / factor if spot % 2 else factor
        return prod(map(factors.__getitem__, spots))


def crowding(
    choices: Sequence[Sequence[Line]], sizes: Sequence[float], touching: bool
) -> Task[Crowding]:
    """For groups of ships, given the lines open to each group and how many ships it has."""
    spots = []
    for lines in choices:
        spots.append([_spots(line.cells, touching) for line in lines])
        yield
    clear = [[1.0] * len(lines) for lines in choices]
    # The chance that one ship of a group has each spot, and that any ship has.
    own = [[0.0] * _FINE**2 for _ in choices]
    taken = [0.0] * _FINE**2
    for round_ in range(_ROUNDS):
        before = taken
        for group, size in enumerate(sizes):
            if not size:
                continue
            one = min(size, 1)
            free = [
                (1 - all_) / (1 - one * mine) if all_ < 1 - _LEAST else _full(all_, one * mine)
                for all_, mine in zip(taken, own[group], strict=True)
            ].__getitem__
            clear[group] = [
                prod(map(free, whole)) / prod(map(free, shared)) for whole, shared in spots[group]
            ]
            weights = clear[group]
            step = _STEP if round_ else 1
            scale, now = step / (sum(weights) or 1), [(1 - step) * mine for mine in own[group]]
            for (whole, shared), weight in zip(spots[group], weights, strict=True):
                weight *= scale
                for spot in whole + shared:
                    now[spot] += weight
            changes = zip(taken, now, own[group], strict=True)
            taken = [all_ + size * (new - old) for all_, new, old in changes]
            own[group] = now
            yield
        if max(map(abs, map(sub, taken, before))) < _SETTLED:
            break
    return Crowding(clear, sizes, own, touching)


def _full(taken: float, mine: float) -> float:
    """The chance that a spot which is all but surely taken is free of the other ships."""
    return min(1, max(_LEAST, 1 - (taken - mine) / max(_LEAST, 1 - mine)))


def _untaken(taken: Sequence[float]) -> float:
    """What the chance of each spot being free adds to the logarithm of the number of fleets."""
    terms = [(1 - each) * log(1 - each) if 0 < each < 1 else 0 for each in taken]
    return sum(terms[::2]) - sum(terms[1::2])


@cache
def _spots(cells: range, touching: bool) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The spots that a ship on these cells has, and those that two of them share."""
    (top, left), (bottom, right) = divmod(cells[0], SIZE), divmod(cells[-1], SIZE)
    rim = 0 if touching else 1
    rows = range(2 * top + 1 - rim, 2 * bottom + 2 + rim)
    columns = range(2 * left + 1 - rim, 2 * right + 2 + rim)
    spots = [row * _FINE + column for row in rows for column in columns]
    return tuple(at for at in spots if not at % 2), tuple(at for at in spots if at % 2)
