"""The handicap, the mean score and the longest run."""

from collections.abc import Sequence
from dataclasses import dataclass

from qtretro.core.ledger.result import Figures

BEST, LAST = 8, 20


def best_of(results: int) -> int:
    """How many of so many results make the handicap: the same share of fewer, rounded up.

    >>> [best_of(results) for results in (1, 2, 3, 10, 19, 20)]
    [1, 1, 2, 4, 8, 8]
    """
    return -(-results * BEST // LAST)


@dataclass(frozen=True)
class RecentPlay:
    """A player's last games, up to some moment."""

    rated: Sequence[Figures]
    """The last results that count for the handicap."""
    games: Sequence[Figures]
    """The last first endings, whether they count or not."""

    @property
    def handicap(self) -> float | None:
        over_par = sorted((each.rated or 0) - (each.par or 0) for each in self.rated)
        best = over_par[: best_of(len(over_par))]
        return sum(best) / len(best) if best else None

    @property
    def mean_score(self) -> float | None:
        return sum(each.score for each in self.games) / len(self.games) if self.games else None

    @property
    def longest_run(self) -> int | None:
        return max((each.longest_run for each in self.games), default=None)
