"""A finished game's mistakes, as the solver finds them with the draw pile face up."""

from typing import NamedTuple

from qtretro.core.move_list import MoveList
from qtretro.core.task import Task
from qtretro.golf.ai.solver import Solution, search
from qtretro.golf.model.rules import Table


class Mistake(NamedTuple):
    """A move that gave up part of the perfect score."""

    cursor: int
    """The position in which it was made."""
    move: str
    better: str
    perfect: int
    """The perfect score before it."""
    cost: int


def judge(history: MoveList[Table]) -> Task[tuple[Mistake, ...]]:
    """Find the mistakes of a game, up to its cursor."""
    known: dict[int, Solution] = {}

    def perfect(cursor: int) -> Task[Solution]:
        if cursor not in known:
            known[cursor] = yield from search(history.positions[cursor])
        return known[cursor]

    def mistakes(first: int, last: int) -> Task[tuple[Mistake, ...]]:
        # The perfect score never improves, so a stretch whose ends agree holds no mistake.
        before, after = (yield from perfect(first)), (yield from perfect(last))
        if before.score == after.score:
            return ()
        if last - first == 1:
            cost = after.score - before.score
            return (Mistake(first, history.moves[first], before.moves[0], before.score, cost),)
        middle = (first + last) // 2
        return (yield from mistakes(first, middle)) + (yield from mistakes(middle, last))

    return mistakes(0, history.cursor)
