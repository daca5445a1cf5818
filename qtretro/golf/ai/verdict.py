"""A finished game's score beside par, which is the Pro's, and the best that any line reaches."""

from typing import NamedTuple


class Verdict(NamedTuple):
    score: int
    par: int | None
    """None while the Pro is still playing."""
    best: int

    @property
    def is_perfect(self) -> bool:
        return self.score == self.best

    @property
    def beats_par(self) -> bool:
        return self.par is not None and self.score < self.par
