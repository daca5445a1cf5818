"""Where the ships can still lie, and how likely each cell is to hold one."""

from collections.abc import Mapping, Sequence

from qtretro.core.task import Task
from qtretro.destroyer.ai.count import count
from qtretro.destroyer.ai.estimate import estimate
from qtretro.destroyer.ai.placements import Group, groups_on, lines
from qtretro.destroyer.ai.search import Search
from qtretro.destroyer.model.board.chart import Chart
from qtretro.destroyer.model.board.grid import CELLS, SIZE, Cell
from qtretro.destroyer.model.board.ships import Vessel

# For each ship, the parts that have been struck, counted from the stern.
Parts = Mapping[Vessel, Sequence[int]]

# The most steps to spend on an exact count, and on looking for fleets.
_COUNTING = 40_000, 200_000, 600_000
_SEARCHING = 5_000
_BARELY = 1e-6
_NEARLY_SURE = 0.99


def reckon_odds(chart: Chart, parts: Parts | None = None) -> Task[dict[Cell, float]]:
    """The chance of a hit at each unshot cell, if every legal fleet was as likely as the next.

    It is 0 only where no ship can be, and 1 only where one must be. It pauses, since early in
    a battle the work lasts longer than a frame.

    >>> from qtretro.core.task import complete
    >>> chances = complete(reckon_odds(Chart()))
    >>> round(chances[Cell.parse("A1")], 2), round(chances[Cell.parse("E5")], 2)
    (0.08, 0.21)
    """
    groups = _groups(chart, parts)
    yield
    counted = yield from count(chart, groups, _effort(chart))
    chances = counted or (yield from _estimated(chart, groups))
    return {
        cell: chance if chance in (0, 1) else min(chance, _NEARLY_SURE)
        for cell, chance in zip(CELLS, chances, strict=True)
        if cell.bit & chart.unshot
    }


def _effort(chart: Chart) -> int:
    """The more the ships are in each other's way, the worse an estimate would be."""
    hits = chart.unnamed
    in_a_row = not hits or any(line.mask == hits for line in lines(min(hits.bit_count(), SIZE)))
    little, more, most = _COUNTING
    if not in_a_row or len(chart.wounded) > 1:
        return most
    return more if hits or not chart.variant.touching else little


def _estimated(chart: Chart, groups: Sequence[Group]) -> Task[list[float]]:
    """An estimate may be near 0 or 1, but only a search can tell that a cell is certain."""
    chances = yield from estimate(chart, groups)
    search = Search(chart, groups, _SEARCHING)
    reach = yield from search.reach()
    for at, cell in enumerate(CELLS):
        if not cell.bit & reach:
            chances[at] = 0.0
        elif chances[at] > 0.5 and (yield from search.must_cover(cell.bit)):
            chances[at] = 1.0
        else:
            chances[at] = min(max(chances[at], _BARELY), _NEARLY_SURE)
    return chances


def _groups(chart: Chart, parts: Parts | None) -> list[Group]:
    return [_agreeing(chart, group, (parts or {}).get(group.ship)) for group in groups_on(chart)]


def _agreeing(chart: Chart, group: Group, struck: Sequence[int] | None) -> Group:
    """A line is listed twice if the struck parts agree with it whichever way the bow points."""
    if not struck or not (hits := chart.hits(group.ship)):
        return group
    agreeing = [
        line
        for line in group.lines
        for from_stern in (line.cells, line.cells[::-1])
        if sum(1 << from_stern[part] for part in struck) == hits
    ]
    return group._replace(lines=agreeing)
