"""Looks for a single fleet that agrees with a chart, which proves that a cell is in doubt."""

from collections.abc import Sequence
from functools import cache

from qtretro.core.task import Task
from qtretro.destroyer.ai.placements import Group, room_of, wounds_on
from qtretro.destroyer.model.board.chart import Chart
from qtretro.destroyer.model.board.grid import cells_of

_SLICE = 25


class Search:
    """It takes `effort` steps in all at most. After that it takes every fleet to be possible."""

    def __init__(self, chart: Chart, groups: Sequence[Group], effort: int) -> None:
        self._touching, self._effort = chart.variant.touching, effort
        self._wounds, self._unshot = wounds_on(chart), chart.unshot
        self._sizes = tuple(group.size for group in groups)
        self._masks = [[line.mask for line in group.lines] for group in groups]
        ways = [(at, mask) for at, masks in enumerate(self._masks) for mask in masks]
        self._lines_through = cache(lambda bit: [way for way in ways if way[1] & bit])
        self._hopeless: set[tuple[int, int, tuple[int, ...]]] = set()

    @property
    def gave_up(self) -> bool:
        return self._effort < 0

    def reach(self) -> Task[int]:
        """The unshot cells that some fleet covers."""
        reach = 0
        for cell in cells_of(self._unshot):
            if not cell.bit & reach and self._lines_through(cell.bit):
                reach |= (yield from self._fleet(self._wounds | cell.bit, 0, self._sizes)) or 0
                if self.gave_up:
                    reach |= cell.bit
        return reach & self._unshot

    def must_cover(self, bit: int) -> Task[bool]:
        return (yield from self._fleet(self._wounds, bit, self._sizes)) is None

    def _fleet(self, needed: int, taken: int, left: tuple[int, ...]) -> Task[int | None]:
        """The cells of the ships left, laid over the needed cells and clear of the taken ones."""
        if needed & taken or (needed, taken, left) in self._hopeless:
            return None
        if not any(left):
            return None if needed else 0
        self._effort -= 1
        if self.gave_up:
            return 0
        if not self._effort % _SLICE:
            yield
        if needed:
            through = (self._lines_through(cell.bit) for cell in cells_of(needed))
            ways = min(
                ([way for way in each if left[way[0]] and not way[1] & taken] for each in through),
                key=len,
            )
        else:
            group = min(
                (at for at, size in enumerate(left) if size), key=lambda at: len(self._masks[at])
            )
            ways = [(group, mask) for mask in self._masks[group] if not mask & taken]
        for at, hull in ways:
            fewer = (*left[:at], left[at] - 1, *left[at + 1 :])
            room = room_of(hull, self._touching)
            if (rest := (yield from self._fleet(needed & ~hull, taken | room, fewer))) is not None:
                return hull | rest
        self._hopeless.add((needed, taken, left))
        return None
