"""The handicap."""

from collections.abc import Sequence

from qtretro.core.ledger.result import Figures

BEST, LAST = 8, 20


def best_of(results: int) -> int:
    """How many of so many results make the handicap: the same share of fewer, rounded up.

    >>> [best_of(results) for results in (1, 2, 3, 10, 19, 20)]
    [1, 1, 2, 4, 8, 8]
    """
    return -(-results * BEST // LAST)


def handicap_of(rated: Sequence[Figures]) -> float | None:
    """`rated` are the last results that count for it."""
    over_par = sorted((each.rated or 0) - (each.par or 0) for each in rated)
    return mean(over_par[: best_of(len(over_par))])


def mean(scores: Sequence[int]) -> float | None:
    return sum(scores) / len(scores) if scores else None
