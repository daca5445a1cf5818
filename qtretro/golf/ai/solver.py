"""The exact solver. docs/solver.md explains it.

A *layout* is how many cards have gone from each stack, written as one number with a digit for each
stack. A set of layouts is an integer with one bit for each, so one AND and one shift play a card
from all of them at once. Such a set is kept in *pages*, one for each value of the highest digit,
because most runs touch only a few of them.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import NamedTuple

from qtretro.core.task import Task, complete
from qtretro.golf.model.cards import ACE, KING
from qtretro.golf.model.rules import DRAW, PLAYS, Table

_RANKS = range(ACE, KING + 1)
_SWEEP = (*_RANKS, *_RANKS[-2:0:-1])
"""Up the ranks and down again, so that a whole run in one direction takes one pass."""
_BITS_A_SLICE = 2_000_000
_STEPS_A_SLICE = 200

_Pages = tuple[int, ...]


@dataclass(frozen=True)
class Solution:
    score: int
    """The best score that any line of play reaches."""
    moves: str
    """A line that reaches it and ends the game."""


def solve(table: Table) -> Solution:
    """The best score from this position, and a line that reaches it."""
    return complete(search(table))


def search(table: Table) -> Task[Solution]:
    """`solve`, in slices of a millisecond or so. It may be dropped at any of them."""
    if table.is_over:
        return Solution(table.score, "")
    solver = _Solver(table)
    reached = yield from solver.explore()
    yield
    layout, played = solver.furthest(reached[-1])
    moves = yield from solver.retrace(layout, reached)
    if played == table.cards_left:
        return Solution(moves.count(DRAW) - len(table.talon), moves)
    return Solution(
        table.cards_left - played, moves + DRAW * (len(table.talon) - moves.count(DRAW))
    )


class _Stack(NamedTuple):
    key: str
    ranks: tuple[int, ...]
    """In the order in which they are played."""
    stride: int
    """What playing one of its cards adds to a layout."""

    @property
    def base(self) -> int:
        return len(self.ranks) + 1


class _Solver:
    """A *turn* is the play on one card of the draw pile; turn 0 is the play before any draw."""

    def __init__(self, table: Table) -> None:
        self._tops = [card.rank for card in (table.top, *table.talon)]
        self._fits = {on: [r for r in _RANKS if table.rules.allow(r, on)] for on in _RANKS}
        self._stacks: list[_Stack] = []
        stride = 1
        for key, cards in sorted(zip(PLAYS, table.stacks, strict=True), key=lambda s: len(s[1])):
            self._stacks.append(_Stack(key, tuple(card.rank for card in cards[::-1]), stride))
            stride *= len(cards) + 1
        *self._inner, self._paged = self._stacks
        self._page_size = self._paged.stride
        self._exposed = self._find_exposed()
        self._showing = {
            rank: reduce(or_, (layouts for layouts, _ in stacks), 0)
            for rank, stacks in self._exposed.items()
        }
        self._pages = [1] + [0] * len(self._paged.ranks)
        # A rank tried in a layout on an earlier turn can lead nowhere new on a later one.
        self._untried = [self._playable(page) for page in range(len(self._pages))]

    def explore(self) -> Task[list[_Pages]]:
        """The layouts that can be reached before turn 0, 1, 2..., as far as the first win."""
        reached = [tuple(self._pages)]
        for top in self._tops:
            yield
            arrivals = 0
            for page, layouts in enumerate(reached[-1]):
                waiting = dict.fromkeys(self._fits[top], layouts) if layouts else {}
                if arrivals:
                    self._arrive(page, arrivals, self._paged.ranks[page - 1], waiting)
                arrivals = yield from self._play_out(page, waiting)
            reached.append(tuple(self._pages))
            if self._pages[-1].bit_length() == self._page_size:
                break
        return reached

    def _play_out(self, page: int, waiting: dict[int, int]) -> Task[int]:
        """Play every run within a page. `waiting` has the layouts in which each rank would fit.

        Returns the layouts that leave for the next page.
        """
        untried = self._untried[page]
        leaves_by = self._paged.ranks[page : page + 1]
        leavers = work = 0
        while waiting:
            for rank in _SWEEP:
                if rank not in waiting or not (fresh := waiting.pop(rank) & untried[rank]):
                    continue
                untried[rank] ^= fresh
                if rank in leaves_by:
                    leavers |= fresh
                after = 0
                for showing, stride in self._exposed[rank]:
                    if movers := fresh & showing:
                        after = after | movers << stride if after else movers << stride
                if after:
                    self._arrive(page, after, rank, waiting)
                    work += after.bit_length()
            if work > _BITS_A_SLICE:
                work = 0
                yield
        return leavers

    def _arrive(self, page: int, layouts: int, top: int, waiting: dict[int, int]) -> None:
        self._pages[page] |= layouts
        for rank in self._fits[top]:
            # An OR with 0 would copy the whole set.
            waiting[rank] = waiting[rank] | layouts if rank in waiting else layouts

    def _find_exposed(self) -> dict[int, list[tuple[int, int]]]:
        """For each rank and stack: the layouts of a page in which it shows, and its stride."""
        exposed: dict[int, list[tuple[int, int]]] = {rank: [] for rank in _RANKS}
        starts = 1  # The layouts whose digits are 0 for this stack and every lower one.
        for stack in reversed(self._inner):
            untouched = (starts << stack.stride) - starts
            showing: defaultdict[int, int] = defaultdict(int)
            for gone, rank in enumerate(stack.ranks):
                showing[rank] |= untouched << gone * stack.stride
            for rank, layouts in showing.items():
                exposed[rank].insert(0, (layouts, stack.stride))
            for _ in stack.ranks:
                starts |= starts << stack.stride
        return exposed

    def _playable(self, page: int) -> dict[int, int]:
        """For each rank, the layouts of a page in which it shows on any stack."""
        everywhere = dict.fromkeys(self._paged.ranks[page : page + 1], (1 << self._page_size) - 1)
        return self._showing | everywhere

    def furthest(self, pages: _Pages) -> tuple[int, int]:
        """One of the layouts with the most cards played, and how many that is."""
        # Fold away one digit at a time, keeping sets apart by the sum of the digits folded.
        folds = [dict(enumerate(pages))]
        for stack in reversed(self._inner):
            fold: defaultdict[int, int] = defaultdict(int)
            lower_digits = (1 << stack.stride) - 1
            for played, rest in folds[-1].items():
                for gone in range(stack.base):
                    if part := rest >> gone * stack.stride & lower_digits:
                        fold[played + gone] |= part
            folds.append(fold)
        layout, played = 0, (most := max(folds.pop()))
        for stack, unfolded in zip(self._inner, reversed(folds), strict=True):
            gone = next(
                gone
                for gone in range(stack.base)
                if unfolded.get(played - gone, 0) >> layout + gone * stack.stride & 1
            )
            layout, played = layout + gone * stack.stride, played - gone
        return layout + played * self._page_size, most

    def retrace(self, layout: int, reached: list[_Pages]) -> Task[str]:
        """The moves that reach a layout with the fewest draws."""
        runs: list[str] = []
        for turn in reversed(range(len(reached) - 1)):
            if not self._holds(reached[turn], layout):
                layout, run = yield from self._run_to(layout, self._tops[turn], reached[turn])
                runs.append(run)
                yield
            elif runs:
                runs.append("")
        return DRAW.join(reversed(runs))

    def _run_to(self, end: int, top: int, starts: _Pages) -> Task[tuple[int, str]]:
        """One of the starts, and a run from it that begins on the top card and reaches the end."""
        trails = list(self._take_back(end))
        seen = set()
        while True:
            layout, rank, run = trails.pop()
            if (layout, rank) in seen:
                continue
            seen.add((layout, rank))
            if rank in self._fits[top] and self._holds(starts, layout):
                return layout, run
            for earlier, under, key in self._take_back(layout):
                if rank in self._fits[under]:
                    trails.append((earlier, under, key + run))
            if len(seen) % _STEPS_A_SLICE == 0:
                yield

    def _holds(self, pages: _Pages, layout: int) -> bool:
        page, bit = divmod(layout, self._page_size)
        return bool(pages[page] >> bit & 1)

    def _take_back(self, layout: int) -> Iterator[tuple[int, int, str]]:
        """Each card that may have gone last: the layout before, its rank, and its stack's key."""
        for key, ranks, stride in self._stacks:
            if gone := layout // stride % (len(ranks) + 1):
                yield layout - stride, ranks[gone - 1], key
