"""What the solver can tell about a whole game, and about deals."""

from collections.abc import Iterable
from datetime import date
from itertools import count
from typing import NamedTuple

from qtretro.core.history import History
from qtretro.core.task import Task
from qtretro.golf.ai.solver import Solution, search
from qtretro.golf.model.cards import LAST_DEAL
from qtretro.golf.model.rules import Rules, Table


class Slip(NamedTuple):
    """A move that made the best score still to be had worse."""

    cursor: int
    """The position in which it was made."""
    move: str
    better: str
    best: int
    """The best score before it."""
    strokes: int


class Findings(NamedTuple):
    score: int
    par: int
    slips: tuple[Slip, ...]

    @property
    def turning_point(self) -> Slip | None:
        """The move that threw away the win, if there was one to throw away."""
        return next((s for s in self.slips if s.best <= 0 < s.best + s.strokes), None)


def judge(history: History[Table]) -> Task[Findings]:
    """Find the slips of a game, up to its cursor."""
    known: dict[int, Solution] = {}

    def best(cursor: int) -> Task[Solution]:
        if cursor not in known:
            known[cursor] = yield from search(history.positions[cursor])
        return known[cursor]

    def slips(first: int, last: int) -> Task[tuple[Slip, ...]]:
        # The best score never improves, so a stretch whose ends agree holds no slip.
        before, after = (yield from best(first)), (yield from best(last))
        if before.score == after.score:
            return ()
        if last - first == 1:
            strokes = after.score - before.score
            return (Slip(first, history.moves[first], before.moves[0], before.score, strokes),)
        middle = (first + last) // 2
        return (yield from slips(first, middle)) + (yield from slips(middle, last))

    found = yield from slips(0, history.cursor)
    return Findings(known[history.cursor].score, known[0].score, found)


def par(deal: int, rules: Rules) -> Task[int]:
    return (yield from search(Table.deal(deal, rules))).score


def first_winnable(deals: Iterable[int], rules: Rules) -> Task[int]:
    for deal in deals:
        if (yield from par(deal, rules)) <= 0:
            return deal
    raise ValueError("None of those deals can be won")


def deal_of_the_day(day: date) -> Task[int]:
    """The same for everyone, in every release: do not change how it is chosen."""
    # Imported here: it loads OpenSSL, which nothing else needs.
    from hashlib import sha256

    digests = (sha256(f"{day.isoformat()}/{attempt}".encode()).digest() for attempt in count())
    deals = (int.from_bytes(digest[:8]) % LAST_DEAL + 1 for digest in digests)
    return first_winnable(deals, Rules.CLASSIC)
