"""The exact solver. docs/solver.md explains it.

A *layout* is how many cards have gone from each stack, written as one number with a digit for each
stack. A set of layouts is an integer with one bit for each, so one AND and one shift play a card
from all of them at once.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from qtretro.core.task import Task, complete
from qtretro.golf.cards import ACE, KING
from qtretro.golf.rules import DRAW, PLAYS, Table

_RANKS = range(ACE, KING + 1)
_SWEEP = (*_RANKS, *_RANKS[-2:0:-1])
"""Up the ranks and down again, so that a whole run in one direction takes one pass."""
_BITS_A_SLICE = 3_000_000
_STEPS_A_SLICE = 300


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
        self._size = 1
        for key, cards in zip(PLAYS, table.stacks, strict=True):
            self._stacks.append(_Stack(key, tuple(card.rank for card in cards[::-1]), self._size))
            self._size *= len(cards) + 1

    def explore(self) -> Task[list[int]]:
        """The layouts that can be reached before turn 0, 1, 2..., as far as the first win."""
        exposed = self._exposed()
        yield
        # A rank tried in a layout on an earlier turn can lead nowhere new on a later one.
        untried = dict.fromkeys(_RANKS, (1 << self._size) - 1)
        layouts, work = 1, 0
        reached = [layouts]
        for top in self._tops:
            waiting = dict.fromkeys(self._fits[top], layouts)
            while waiting:
                for rank in _SWEEP:
                    if rank not in waiting or not (fresh := waiting.pop(rank) & untried[rank]):
                        continue
                    untried[rank] ^= fresh
                    after = 0
                    for showing, stride in exposed[rank]:
                        if movers := fresh & showing:
                            after = after | movers << stride if after else movers << stride
                    if after:
                        layouts |= after
                        if layouts.bit_length() == self._size:
                            return [*reached, layouts]
                        for fit in self._fits[rank]:
                            waiting[fit] = waiting[fit] | after if fit in waiting else after
                    work += layouts.bit_length()
                    if work > _BITS_A_SLICE:
                        work = 0
                        yield
            reached.append(layouts)
        return reached

    def _exposed(self) -> dict[int, list[tuple[int, int]]]:
        """For each rank and stack: the layouts in which it shows that rank, and its stride."""
        exposed: dict[int, list[tuple[int, int]]] = {rank: [] for rank in _RANKS}
        starts = 1  # The layouts whose digits are 0 for this stack and every lower one.
        for stack in reversed(self._stacks):
            untouched = (starts << stack.stride) - starts
            showing: defaultdict[int, int] = defaultdict(int)
            for gone, rank in enumerate(stack.ranks):
                showing[rank] |= untouched << gone * stack.stride
            for rank, layouts in showing.items():
                exposed[rank].insert(0, (layouts, stack.stride))
            for _ in stack.ranks:
                starts |= starts << stack.stride
        return exposed

    def furthest(self, layouts: int) -> tuple[int, int]:
        """One of the layouts with the most cards played, and how many that is."""
        # Fold away one digit at a time, keeping sets apart by the sum of the digits folded.
        folds = [{0: layouts}]
        for stack in reversed(self._stacks):
            fold: defaultdict[int, int] = defaultdict(int)
            lower_digits = (1 << stack.stride) - 1
            for played, rest in folds[-1].items():
                for gone in range(stack.base):
                    if part := rest >> gone * stack.stride & lower_digits:
                        fold[played + gone] |= part
            folds.append(fold)
        layout, played = 0, (most := max(folds.pop()))
        for stack, unfolded in zip(self._stacks, reversed(folds), strict=True):
            gone = next(
                gone
                for gone in range(stack.base)
                if unfolded.get(played - gone, 0) >> layout + gone * stack.stride & 1
            )
            layout, played = layout + gone * stack.stride, played - gone
        return layout, most

    def retrace(self, layout: int, reached: list[int]) -> Task[str]:
        """The moves that reach a layout with the fewest draws."""
        runs: list[str] = []
        for turn in reversed(range(len(reached) - 1)):
            if not reached[turn] >> layout & 1:
                layout, run = yield from self._run_to(layout, self._tops[turn], reached[turn])
                runs.append(run)
                yield
            elif runs:
                runs.append("")
        return DRAW.join(reversed(runs))

    def _run_to(self, end: int, top: int, starts: int) -> Task[tuple[int, str]]:
        """One of the starts, and a run from it that begins on the top card and reaches the end."""
        bits = starts.to_bytes(self._size // 8 + 1, "little")
        trails = list(self._take_back(end))
        seen = set()
        while True:
            layout, rank, run = trails.pop()
            if (layout, rank) in seen:
                continue
            seen.add((layout, rank))
            if rank in self._fits[top] and bits[layout >> 3] >> (layout & 7) & 1:
                return layout, run
            for earlier, under, key in self._take_back(layout):
                if rank in self._fits[under]:
                    trails.append((earlier, under, key + run))
            if len(seen) % _STEPS_A_SLICE == 0:
                yield

    def _take_back(self, layout: int) -> Iterator[tuple[int, int, str]]:
        """Each card that may have gone last: the layout before, its rank, and its stack's key."""
        for key, ranks, stride in self._stacks:
            if gone := layout // stride % (len(ranks) + 1):
                yield layout - stride, ranks[gone - 1], key
