"""How the Pro chooses a turn, and plays a game."""

from contextlib import suppress
from dataclasses import dataclass
from functools import reduce

from qtretro.core.task import Task, complete
from qtretro.golf.ai.pro.lookahead import EXACT, POINT, Lookahead, OutOfWork, shortlist
from qtretro.golf.model.rules import DRAW, Table

_MARGINS = tuple(POINT * hundredths // 100 for hundredths in (200, 120, 80, 50, 35, 25))
"""By depth: how far behind the best an ending may be, and stay in the running."""
_MOST_KEPT = (24, 10, 6, 4, 3, 3)
_LEAST_DEPTH = 2
"""Even a clear choice is looked at this deeply, for the sake of `expected`."""
_EXACT_WITH = 4
"""The most cards to draw with which every line is tried."""
_ENOUGH_WORK = 45_000
"""No deeper look starts after this much, since each costs several times the last."""
_MOST_WORK = 115_000
_DEEPEST = len(_MARGINS)
_ENOUGH_TO_WEIGH, _MOST_TO_WEIGH = 6_000, 80_000
"""The bounds on work for setting a player's ending against the Pro's, on top of its advice."""


@dataclass(frozen=True)
class Advice:
    moves: str
    """This turn's plays, then "d" unless they end the game. Empty if the game is over."""
    expected: float
    """The final score to expect. If the game is over, its score."""


def advise(table: Table) -> Advice:
    """The Pro's choice. It knows which ranks are still to draw, but not their order."""
    return complete(consider(table))


def consider(table: Table) -> Task[Advice]:
    """`advise`, in slices of a millisecond or so. It may be dropped at any of them."""
    if table.is_over:
        return Advice("", float(table.score))
    ahead = Lookahead(table, _MOST_WORK)
    advice = yield from _advise(ahead, table)
    yield from ahead.forget()
    return advice


def weigh(table: Table, moves: str) -> Task[tuple[Advice, float]]:
    """The Pro's advice, and how many points more to expect after `moves` than after that."""
    ahead = Lookahead(table, _MOST_WORK)
    advice = yield from _advise(ahead, table)
    pair = [ahead.layouts.after(advice.moves), ahead.layouts.after(moves)]
    cost = 0 if pair[0] == pair[1] else (yield from _gap(ahead, pair, len(table.talon)))
    yield from ahead.forget()
    return advice, max(cost, 0) / POINT


def pro_score(table: Table) -> Task[int]:
    """The score that the Pro makes from here, by following its own advice to the end."""
    while not table.is_over:
        moves = DRAW if table.moves() == [DRAW] else (yield from consider(table)).moves
        table = reduce(Table.play, moves, table)
    return table.score


def _advise(ahead: Lookahead, table: Table) -> Task[Advice]:
    runs = ahead.layouts.runs(ahead.layouts.start, table.top.rank)
    yield
    # A win is never worth putting off: it only loses a card of the draw pile.
    if 0 in runs:
        return Advice(runs[0], float(-len(table.talon)))
    worth, layout = yield from _choose(ahead, list(runs), len(table.talon))
    expected = _possible(ahead, worth, layout, len(table.talon)) / POINT
    return Advice(runs[layout] + (DRAW if table.talon else ""), expected)


def _gap(ahead: Lookahead, pair: list[int], to_draw: int) -> Task[int]:
    """How much worse the second ending is, by the deepest look that was finished for both."""
    enough, ahead.most_work = ahead.work + _ENOUGH_TO_WEIGH, ahead.work + _MOST_TO_WEIGH
    worths = yield from ahead.worths(pair, 0)
    with suppress(OutOfWork):
        for depth in range(1, min(to_draw, _DEEPEST) + 1):
            if ahead.work > enough:
                break
            worths = yield from ahead.worths(pair, depth)
        if to_draw <= _EXACT_WITH:
            worths = yield from ahead.worths(pair, EXACT)
    first, second = (_possible(ahead, *each, to_draw) for each in zip(worths, pair, strict=True))
    return second - first


def _possible(ahead: Lookahead, worth: int, layout: int, to_draw: int) -> int:
    """The network's guess may stray outside the scores that are still possible."""
    if not layout:
        return -to_draw * POINT
    return min(max(worth, (1 - to_draw) * POINT), ahead.layouts.cards_left[layout] * POINT)


def _choose(ahead: Lookahead, every: list[int], to_draw: int) -> Task[tuple[int, int]]:
    """The worth and layout of the best ending, by the deepest look that was finished."""
    endings, worths = every, (yield from ahead.worths(every, 0))
    best = _lowest(ahead, endings, worths)
    with suppress(OutOfWork):
        for depth, (margin, most) in enumerate(zip(_MARGINS[:to_draw], _MOST_KEPT, strict=False)):
            endings = shortlist(endings, worths, margin, most)
            if ahead.work > _ENOUGH_WORK or (len(endings) == 1 and depth >= _LEAST_DEPTH):
                break
            worths = yield from ahead.worths(endings, depth + 1)
            best = _lowest(ahead, endings, worths)
        if to_draw <= _EXACT_WITH:
            best = _lowest(ahead, every, (yield from ahead.worths(every, EXACT)))
    return best


def _lowest(ahead: Lookahead, endings: list[int], worths: list[int]) -> tuple[int, int]:
    """Among equals it takes the longest run, which is what a person would expect to see."""
    left = (ahead.layouts.cards_left[layout] for layout in endings)
    worth, _, layout = min(zip(worths, left, endings, strict=True))
    return worth, layout
