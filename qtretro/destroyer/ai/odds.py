"""Where the ships can still lie, and how likely each cell is to hold one."""

from collections.abc import Mapping, Sequence
from itertools import permutations
from math import prod

from qtretro.core.task import Task, complete
from qtretro.destroyer.ai.placements import Line, open_lines
from qtretro.destroyer.chart import Chart
from qtretro.destroyer.grid import CELLS, Cell, cells_of
from qtretro.destroyer.ships import Vessel

# For each ship, the parts that have been struck, counted from the stern.
Parts = Mapping[Vessel, Sequence[int]]

_ROUNDS = 3
_NEARLY_SURE = 0.99


def odds(chart: Chart, parts: Parts | None = None) -> dict[Cell, float]:
    """The chance of a hit at each unshot cell, if every legal fleet was as likely as the next.

    It is 0 only where no ship can be, and 1 only where one must be.

    >>> chances = odds(Chart())
    >>> round(chances[Cell.parse("A1")], 2), round(chances[Cell.parse("E5")], 2)
    (0.08, 0.21)
    """
    return complete(reckon_odds(chart, parts))


def reckon_odds(chart: Chart, parts: Parts | None = None) -> Task[dict[Cell, float]]:
    """As `odds`, with pauses: early in a battle the work lasts longer than a frame."""
    choices = yield from _choices(chart, parts)
    chances = [0.0] * len(CELLS)
    for ship_lines, shares in zip(choices, (yield from _shares(choices)), strict=True):
        for line, share in zip(ship_lines, shares, strict=True):
            for cell in line.cells:
                chances[cell] += share
    return {
        cell: 1.0 if chance > 0.5 and not _fit(choices, cell.bit) else min(chance, _NEARLY_SURE)
        for cell, chance in zip(CELLS, chances, strict=True)
        if cell.bit & chart.unshot
    }


def possible(chart: Chart, parts: Parts | None = None) -> list[Cell]:
    """The unshot cells at which a ship can lie."""
    covered = 0
    for ship_lines in complete(_choices(chart, parts)):
        for line in ship_lines:
            covered |= line.mask
    return cells_of(covered & chart.unshot)


def _choices(chart: Chart, parts: Parts | None) -> Task[list[list[Line]]]:
    """For each ship afloat, the lines that agree with the chart and leave room for the rest."""
    choices = sorted((_agreeing(chart, ship, parts) for ship in chart.afloat), key=len)
    fitting = []
    for at, ship_lines in enumerate(choices):
        others = choices[:at] + choices[at + 1 :]
        fitting.append([line for line in ship_lines if _fit(others, line.mask)])
        yield
    return fitting


def _agreeing(chart: Chart, ship: Vessel, parts: Parts | None) -> list[Line]:
    if not parts or not parts.get(ship):
        return open_lines(chart, ship)
    return [
        line
        for line in open_lines(chart, ship)
        for from_stern in (line.cells, line.cells[::-1])
        if sum(1 << from_stern[part] for part in parts[ship]) == chart.hits(ship)
    ]


def _fit(choices: Sequence[Sequence[Line]], taken: int) -> bool:
    """Whether each ship has a line clear of the taken cells and of the other ships."""
    return not choices or any(
        _fit(choices[1:], taken | line.mask) for line in choices[0] if not line.mask & taken
    )


def _shares(choices: Sequence[Sequence[Line]]) -> Task[list[list[float]]]:
    """The chance of each line of each ship.

    There are too many fleets to count, so the ships tell each other, for a few rounds, how
    likely they are to be in the way (belief propagation).
    """
    ships = range(len(choices))
    clear = [[[1.0] * len(choices[ship]) for _ in ships] for ship in ships]

    def shares(ship: int, deaf_to: int) -> list[float]:
        heard = (clear[ship][other] for other in ships if other == ship or other != deaf_to)
        weights = [prod(factors) for factors in zip(*heard, strict=True)]
        total = sum(weights)
        return [weight / total for weight in weights]

    for _ in range(_ROUNDS):
        for ship, other in permutations(ships, 2):
            clear[other][ship] = _clear_of(choices[ship], shares(ship, other), choices[other])
            yield
    return [shares(ship, ship) for ship in ships]


def _clear_of(
    lines: Sequence[Line], shares: Sequence[float], others: Sequence[Line]
) -> list[float]:
    """For each of the other lines, the chance that a ship on one of `lines` does not cross it."""
    covers = [0.0] * len(CELLS)
    runs_on = {step: [0.0] * len(CELLS) for step in {line.cells.step for line in (*lines, *others)}}
    for line, share in zip(lines, shares, strict=True):
        onward = runs_on[line.cells.step]
        for cell in line.cells:
            covers[cell] += share
            onward[cell] += share
        onward[line.cells[-1]] -= share
    # A crossing of n cells has n - 1 links between them, so cells less links counts it once.
    return [
        max(
            1e-9,
            1
            - sum(covers[run.start : run.stop : run.step])
            + sum(runs_on[run.step][run.start : run[-1] : run.step]),
        )
        for _, run in others
    ]
