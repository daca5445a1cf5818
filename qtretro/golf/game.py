"""One game of Golf: how it was set up, its moves so far, and its stored form."""

from dataclasses import dataclass, replace

from qtretro.core.history import History
from qtretro.core.record import Record
from qtretro.golf.cards import Card
from qtretro.golf.rules import DRAW, Rules, Table


@dataclass(frozen=True)
class Setup:
    deal: int
    rules: Rules

    def table(self) -> Table:
        return Table.deal(self.deal, self.rules)


@dataclass(frozen=True)
class Game:
    id: str
    setup: Setup
    history: History[Table]

    @classmethod
    def begin(cls, id: str, setup: Setup) -> "Game":
        return cls(id, setup, History.replay(setup.table()))

    @property
    def table(self) -> Table:
        return self.history.now

    @property
    def pile(self) -> list[Card]:
        """The played pile, from the bottom."""
        return [table.top for table in self.history.positions[: self.history.cursor + 1]]

    @property
    def run(self) -> int:
        """How many cards have been played since the last draw."""
        return len("".join(self.history.played).rpartition(DRAW)[2])

    def play(self, move: str) -> "Game":
        return replace(self, history=self.history.play(move))

    def at(self, cursor: int) -> "Game":
        return replace(self, history=self.history.at(cursor))


@dataclass(frozen=True)
class SavedGame:
    id: str
    setup: Setup
    moves: str
    cursor: int

    @classmethod
    def of(cls, game: Game) -> "SavedGame":
        return cls(game.id, game.setup, "".join(game.history.moves), game.history.cursor)

    def resume(self) -> Game:
        history = History.replay(self.setup.table(), self.moves.lower(), self.cursor)
        return Game(self.id, self.setup, history)


GAME = Record("golf/game", "the game of Golf in progress", SavedGame, check=SavedGame.resume)
