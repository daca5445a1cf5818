"""The Admiral's aim. docs/skills.md explains it, and says how its weights were found."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from math import exp

from qtretro.destroyer.ai.placement_model import tastes_of
from qtretro.destroyer.ai.placements import Line, open_lines
from qtretro.destroyer.chart import Chart
from qtretro.destroyer.grid import CELLS, SIZE
from qtretro.destroyer.habits import Habits
from qtretro.destroyer.ships import Vessel

# Both tables go by the length of the shortest ship not yet found, and then by a ship's length.
# The hunt for the shortest ship sets the length of the game: the rest turn up on the way.
WORTH: dict[int, dict[int, float]] = {
    2: {2: 1, 3: 0.42, 4: 0.2, 5: 0.1},
    3: {3: 1, 4: 0.3, 5: 0.05},
    4: {4: 1, 5: 0.4},
    5: {5: 1},
}
LATTICE_BONUS = {2: {2: 0.4, 3: 0.045}, 3: {3: 0.29, 4: 0.05}, 4: {4: 0.3}, 5: {5: 0.3}}
# How sharply a lattice with fewer cells left is preferred.
_LATTICE_LOYALTY = 0.48
# How much the hunt for other ships counts in choosing where to try next to a hit.
HUNT_WHILE_HOMING = 0.1
# The first shots go to any cell nearly as good as the best, so that no opening can be learnt.
OPENING_SLACK = (0.15, 0.08, 0.04, 0.02)
_TIE = 1e-9


def targets(chart: Chart, habits: Habits | None) -> int:
    """The mask of the best cells to fire at; none if no fleet could have given the chart."""
    weigh = tastes_of(habits.fleets if habits else ()).weigher(chart)
    wounds = [_cover(chart, ship, weigh) for ship in chart.wounded]
    chances = [sum(cell) for cell in zip(*wounds, strict=True)]
    # A sure hit has to be fired some time, and the sooner it is, the sooner its news is of use.
    if sure := _at_least(chances, 1 - _TIE) & chart.unshot:
        return sure
    scores = _hunt([ship for ship in chart.afloat if not chart.hits(ship)], chart, weigh)
    if wounds:
        scale = HUNT_WHILE_HOMING / (max(scores) or 1)
        scores = [
            chance + scale * score if chance and cell.bit & chart.unshot else 0
            for cell, chance, score in zip(CELLS, chances, scores, strict=True)
        ]
    shots = len(chart.answers)
    slack = OPENING_SLACK[shots] if shots < len(OPENING_SLACK) and not wounds else _TIE
    return _at_least(scores, max(scores) * (1 - slack)) & chart.unshot


def _hunt(
    ships: Sequence[Vessel], chart: Chart, weigh: Callable[[Vessel, Line], float]
) -> list[float]:
    """What a shot at each cell is worth in the search for the ships not yet found."""
    if not ships:
        return [0.0] * len(CELLS)
    lengths = [ship.length for ship in ships]
    shortest = min(lengths)
    alike = dict(zip(lengths, ships, strict=True))
    covers = {length: _cover(chart, ship, weigh) for length, ship in alike.items()}
    worth = {length: WORTH[shortest][length] * lengths.count(length) for length in alike}
    favour = _favour(covers, LATTICE_BONUS[shortest])

    plain = [0.0] * len(CELLS)
    for length, cover in covers.items():
        plain = [sum_ + worth[length] * chance for sum_, chance in zip(plain, cover, strict=True)]
    return [value * factor for value, factor in zip(plain, favour, strict=True)]


def _favour(covers: Mapping[int, Sequence[float]], bonuses: Mapping[int, float]) -> list[float]:
    """A factor for each cell, highest on the lattices that are nearest to being finished."""
    favour = [1.0] * len(CELLS)
    for length, bonus in bonuses.items():
        if cover := covers.get(length):
            lattices = _lattices(length)
            left = [sum(1 for cell in lattice if cover[cell]) for lattice in lattices]
            pulls = [exp(-_LATTICE_LOYALTY * cells) for cells in left]
            scale = bonus / sum(pulls)
            for lattice, pull in zip(lattices, pulls, strict=True):
                for cell in lattice:
                    favour[cell] += scale * pull
    return favour


@cache
def _lattices(length: int) -> list[tuple[int, ...]]:
    """The sets of evenly spaced diagonals, each of which crosses every line of a length."""
    return sorted(
        {
            tuple(
                row * SIZE + column
                for row, column in CELLS
                if (row + slope * column) % length == phase
            )
            for slope in (1, -1)
            for phase in range(length)
        }
    )


def _cover(chart: Chart, ship: Vessel, weigh: Callable[[Vessel, Line], float]) -> list[float]:
    """The chance, cell by cell, that the ship lies there."""
    cover, total = [0.0] * len(CELLS), 0.0
    for line in open_lines(chart, ship):
        weight = weigh(ship, line)
        total += weight
        for cell in line.cells:
            cover[cell] += weight
    return [weight / total for weight in cover] if total else cover


def _at_least(scores: Sequence[float], floor: float) -> int:
    return sum(1 << cell for cell, score in enumerate(scores) if score >= floor and score > 0)
