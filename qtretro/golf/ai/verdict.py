"""A finished game's score beside par, which is the Pro's, and the best that any line reaches."""

from typing import NamedTuple

from qtretro.core.task import Task, complete
from qtretro.golf.ai.solver import search
from qtretro.golf.model.game import Game
from qtretro.golf.model.rules import Table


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


class Bests:
    """The best score of each deal that has been on the table."""

    def __init__(self) -> None:
        self._known: dict[Table, int] = {}

    def knows(self, game: Game) -> bool:
        return game.history.positions[0] in self._known

    def find(self, game: Game) -> Task[None]:
        start = game.history.positions[0]
        self._known[start] = (yield from search(start)).score

    def verdict(self, game: Game, par: int | None) -> Verdict:
        if not self.knows(game):
            complete(self.find(game))
        return Verdict(game.table.score, par, self._known[game.history.positions[0]])
