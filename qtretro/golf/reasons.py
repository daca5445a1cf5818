"""Why the Pro's run is better than another: facts that a player can check on the table.

Each fact tells the two runs apart, and has a *weight*: roughly the strokes that it explains. The
weightiest is the reason. Only the ranks of the draw pile are read, never their order.
"""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from qtretro.core.task import Task, complete
from qtretro.golf.pro.layouts import Layouts
from qtretro.golf.pro.lookahead import Lookahead
from qtretro.golf.rules import DRAW, PLAYS, Table


class Kind(Enum):
    """`view/reason_messages.py` has the sentence for each."""

    WINS = auto()
    NOTHING_FITS = auto()
    PILE_EMPTY = auto()
    ONLY_RUN = auto()
    LONGEST = auto()
    LONGER = auto()
    LAST_CHANCE = auto()
    STRANDED = auto()
    NONE_TO_DRAW = auto()
    FEW_TAKE = auto()
    KEEPS_ONLY = auto()
    KEEPS = auto()
    UNCOVERS = auto()
    MORE_FIT = auto()
    SETS_UP = auto()
    TALLER = auto()
    MORE_STACKS = auto()
    ON_AVERAGE = auto()


class Spot(NamedTuple):
    """A card in the stacks."""

    rank: int
    stack: int
    """From 1."""
    below: int
    """How many cards are under it."""


@dataclass(frozen=True)
class Reason:
    kind: Kind
    cards: tuple[Spot, ...] = ()
    count: int = 0
    """The kind's figure for the Pro's run."""
    against: int = 0
    """The same figure for the other way."""
    out_of: int = 0
    drawn: int = 0
    """A rank that may be drawn."""
    other_way: str | None = None
    """The plays that the Pro's run is set against, if it is set against one run."""


_Facts = Iterator[tuple[float, Reason]]


class _Ending:
    """The table as some plays leave it."""

    def __init__(self, table: Table, moves: str) -> None:
        self.plays = moves.removesuffix(DRAW)
        self.allow = table.rules.allow
        self.to_draw = sorted(card.rank for card in table.talon)
        self.left = [
            Spot(card.rank, number, below)
            for number, (key, cards) in enumerate(zip(PLAYS, table.stacks, strict=True), 1)
            for below, card in enumerate(cards[: len(cards) - moves.count(key)])
        ]
        self.exposed = list({spot.stack: spot for spot in self.left}.values())
        self.ranks = Counter(spot.rank for spot in self.left)

    def beyond(self, other: "_Ending") -> list[Spot]:
        """The cards that are left here, and not there."""
        return [spot for spot in self.left if spot not in other.left]

    def drawn_takers(self, card: Spot) -> int:
        return sum(self.allow(card.rank, on=rank) for rank in self.to_draw)

    def stacked_takers(self, card: Spot) -> list[Spot]:
        return [
            spot
            for spot in self.left
            if self.allow(card.rank, on=spot.rank)
            and (spot.stack != card.stack or spot.below > card.below)
        ]

    def takers(self, card: Spot) -> int:
        """How many cards it may yet go on. Those under it come too late."""
        return self.drawn_takers(card) + len(self.stacked_takers(card))

    def burden(self, card: Spot) -> float:
        """Roughly the strokes that a card may cost by never finding a place."""
        rivals = self.ranks[card.rank] - 1
        return (1 + card.below / 2) * math.pow(0.55, max(self.takers(card) - rivals / 2, 0))

    def links(self) -> list[tuple[Spot, Spot]]:
        """Each exposed card, with one that goes on it."""
        pairs = ((card, then) for card in self.exposed for then in self.exposed)
        return [(card, then) for card, then in pairs if self.allow(then.rank, on=card.rank)]

    def fits(self) -> int:
        return sum(
            any(self.allow(spot.rank, on=rank) for spot in self.exposed) for rank in self.to_draw
        )


def reason_for(table: Table, moves: str) -> Reason:
    """Why a Hint gives the Pro's `moves`. They are set against the most tempting other run."""
    ours = _Ending(table, moves)
    count = len(ours.plays)
    if not ours.left:
        return Reason(Kind.WINS)
    if not table.talon:
        return Reason(Kind.PILE_EMPTY, count=count)
    if table.moves() == [DRAW]:
        return Reason(Kind.NOTHING_FITS)
    ahead = Lookahead(table, 0)
    runs = ahead.layouts.runs(ahead.layouts.start, table.top.rank)
    # Stopping part of the way through the Pro's run tempts nobody.
    others = {layout: run for layout, run in runs.items() if Counter(run) - Counter(moves)}
    if not others:
        facts = _hard_cards(_Ending(table, ""), ours, _Ending(table, ""))
        return _weightiest([(_ONLY_RUN, Reason(Kind.ONLY_RUN, count=count)), *facts], "")
    most = max(map(len, others.values()))
    longest = [layout for layout, run in others.items() if len(run) == most]
    _, tempting = min(zip(complete(ahead.worths(longest, 0)), longest, strict=True))
    reason = complete(compare(table, moves, others[tempting]))
    return Reason(Kind.LONGEST, count=count) if reason.kind is Kind.LONGER else reason


def compare(table: Table, better: str, worse: str) -> Task[Reason]:
    """Why one turn's moves are better than another's."""
    now, ours, theirs = (_Ending(table, moves) for moves in ("", better, worse))
    if not ours.left:
        return Reason(Kind.WINS, other_way=theirs.plays)
    facts = [(0.0, Reason(Kind.ON_AVERAGE)), *_length(ours, theirs)]
    if table.talon:
        yield
        facts += [*_hard_cards(now, ours, theirs), *_kept_cards(ours, theirs)]
        facts += [*_exposed_cards(ours, theirs), *_heights(now, ours, theirs)]
        facts += yield from _next_runs(table, ours, theirs)
    return _weightiest(facts, theirs.plays)


_ONLY_RUN = 0.8


def _weightiest(facts: list[tuple[float, Reason]], other_way: str) -> Reason:
    return replace(max(facts, key=lambda fact: fact[0])[1], other_way=other_way)


def _length(ours: _Ending, theirs: _Ending) -> _Facts:
    count, against = len(ours.plays), len(theirs.plays)
    if count > against:
        yield 0.8 * (count - against), Reason(Kind.LONGER, count=count, against=against)


def _hard_cards(now: _Ending, ours: _Ending, theirs: _Ending) -> _Facts:
    """Ours clears a card that is harder to place than any which theirs clears in its stead."""
    instead = ours.beyond(theirs)
    for card in theirs.beyond(ours):
        if ours.ranks[card.rank] >= theirs.ranks[card.rank]:
            continue
        weight, takers = theirs.burden(card), now.takers(card)
        if not theirs.takers(card) and all(map(ours.takers, instead)):
            yield weight, Reason(Kind.STRANDED if takers else Kind.LAST_CHANCE, (card,))
        elif takers <= 4 and all(now.takers(other) > takers for other in instead):
            yield weight, Reason(Kind.FEW_TAKE, (card,), takers)
        elif not now.drawn_takers(card) and all(map(now.drawn_takers, instead)):
            yield max(weight, 0.4), Reason(Kind.NONE_TO_DRAW, (card,))


def _kept_cards(ours: _Ending, theirs: _Ending) -> _Facts:
    """Ours keeps a card that another needs."""
    for kept in ours.beyond(theirs):
        if ours.ranks[kept.rank] <= theirs.ranks[kept.rank]:
            continue
        for card in ours.left:
            if card in theirs.left and kept in ours.stacked_takers(card):
                takers = ours.takers(card)
                if theirs.takers(card) < takers <= 5:
                    weight = 2 * (theirs.burden(card) - ours.burden(card))
                    kind = Kind.KEEPS if takers > 1 else Kind.KEEPS_ONLY
                    yield weight, Reason(kind, (kept, card), takers)


def _exposed_cards(ours: _Ending, theirs: _Ending) -> _Facts:
    count, against, out_of = ours.fits(), theirs.fits(), len(ours.to_draw)
    if count > against:
        weight = 2.5 * (count - against) / out_of
        yield weight, Reason(Kind.MORE_FIT, (), count, against, out_of)
    links = ours.links()
    if len(links) > len(theirs.links()):
        shown = {spot.rank for spot in theirs.exposed}
        for pair in links:
            for card, other in (pair, pair[::-1]):
                if card in theirs.left and card.rank not in shown:
                    yield 0.35, Reason(Kind.UNCOVERS, (card, other))


def _heights(now: _Ending, ours: _Ending, theirs: _Ending) -> _Facts:
    count, against = len(ours.exposed), len(theirs.exposed)
    if count > against:
        yield 0.3 * (count - against), Reason(Kind.MORE_STACKS, (), count, against)
    count, against = (max((s.below + 1 for s in e.exposed), default=0) for e in (ours, theirs))
    if count < against:
        yield 0.4 * (against - count), Reason(Kind.TALLER, (), count, against)


def _next_runs(table: Table, ours: _Ending, theirs: _Ending) -> Task[list[tuple[float, Reason]]]:
    """Ours leads to longer runs on the next card: which draw shows that best."""
    layouts, gains = Layouts(table), []
    for rank, copies in Counter(ours.to_draw).items():
        count, against = (
            max(map(len, layouts.runs(layouts.after(ending.plays), rank).values()))
            for ending in (ours, theirs)
        )
        gains.append(
            (copies * (count - against), Reason(Kind.SETS_UP, (), count, against, 0, rank))
        )
        yield
    mean = sum(gain for gain, _ in gains) / len(ours.to_draw)
    _, reason = max(gains, key=lambda gain: gain[0])
    return [(0.5 * mean, reason)] if mean > 0 else []
