"""A player's form: the handicap, the mean score and the longest run."""

from collections.abc import Sequence
from dataclasses import dataclass

from qtretro.core.history import History
from qtretro.core.ledger.result import Figures
from qtretro.golf.model.cards import TALON_SIZE
from qtretro.golf.model.rules import DRAW, Table

BEST, LAST = 8, 20


def best_of(results: int) -> int:
    """How many of so many results make the handicap: the same share of fewer, rounded up.

    >>> [best_of(results) for results in (1, 2, 3, 10, 19, 20)]
    [1, 1, 2, 4, 8, 8]
    """
    return -(-results * BEST // LAST)


def longest_run(moves: str) -> int:
    """
    >>> longest_run("3d221d644d7436d5")
    4
    """
    return max(map(len, moves.split(DRAW)))


def rated_score(start: Table, unaided: str, score: int) -> int | None:
    """What a game with help or Undo counts as, if that came in the second half of the draw pile.

    It is as if the longest run had been taken from there on, and no better than the real score.
    """
    if unaided.count(DRAW) < TALON_SIZE // 2:
        return None
    table = _after_longest_run(History.replay(start, unaided).now)
    while not table.is_over:
        table = _after_longest_run(table.play(DRAW))
    return max(score, table.score)


def _after_longest_run(table: Table) -> Table:
    best, waiting, seen = table, [table], set()
    while waiting:
        best = min(best, now := waiting.pop(), key=lambda each: each.cards_left)
        for after in (now.play(move) for move in now.moves() if move != DRAW):
            if (place := (after.top, *map(len, after.stacks))) not in seen:
                seen.add(place)
                waiting.append(after)
    return best


@dataclass(frozen=True)
class Form:
    """As it stood after some game."""

    rated: Sequence[Figures]
    """The last results that count for the handicap."""
    games: Sequence[Figures]
    """The last first endings, whether they count or not."""

    @property
    def results(self) -> list[int]:
        """Against par."""
        return [(each.rated or 0) - (each.par or 0) for each in self.rated]

    @property
    def handicap(self) -> float | None:
        best = sorted(self.results)[: best_of(len(self.rated))]
        return sum(best) / len(best) if best else None

    @property
    def mean_score(self) -> float | None:
        return sum(each.score for each in self.games) / len(self.games) if self.games else None

    @property
    def longest_run(self) -> int | None:
        return max((each.longest_run for each in self.games), default=None)
