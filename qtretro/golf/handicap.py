"""A player's form: the handicap, the mean score and the longest run."""

from collections.abc import Sequence
from dataclasses import dataclass

from qtretro.golf.rules import DRAW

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


@dataclass(frozen=True)
class Form:
    """As it stood after some game."""

    results: Sequence[int]
    """Against par, of the last games that count."""
    games: Sequence[tuple[int, str]]
    """The score and moves of the last games, whether they count or not."""

    @property
    def handicap(self) -> float | None:
        best = sorted(self.results)[: best_of(len(self.results))]
        return sum(best) / len(best) if best else None

    @property
    def mean_score(self) -> float | None:
        return sum(score for score, _ in self.games) / len(self.games) if self.games else None

    @property
    def longest_run(self) -> int | None:
        return max((longest_run(moves) for _, moves in self.games), default=None)
