"""One game of Golf: how it was set up, its moves so far, and its stored form."""

from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from qtretro.core.game import require_id
from qtretro.core.messages import InputError, tr
from qtretro.core.move_list import MoveList
from qtretro.core.record import Record
from qtretro.golf.model.cards import LAST_DEAL, STACK_HEIGHT, STACKS, TALON_SIZE, Card
from qtretro.golf.model.difficulty import Dealt
from qtretro.golf.model.rules import DRAW, Rules, Table

SCORES = range(-TALON_SIZE, STACKS * STACK_HEIGHT + 1)


def require_par(par: int | None) -> None:
    if par is not None and par not in SCORES:
        raise InputError(tr("a game has an impossible par"))


@dataclass(frozen=True)
class Setup:
    """A numbered deal, perhaps as a hole of the round with that id; or else pasted board text."""

    deal: int | None
    rules: Rules
    round: str = ""
    board: str = ""
    day: date | None = None
    """The day whose deal it is, if it was begun from the calendar or as Deal of the Day."""

    def __post_init__(self) -> None:
        if self.deal is not None and not 1 <= self.deal <= LAST_DEAL:
            raise InputError(tr("there is no deal {deal}", deal=self.deal))

    def table(self) -> Table:
        if self.deal is None:
            return Table.parse(self.board, self.rules)
        return Table.deal(self.deal, self.rules)


@dataclass(frozen=True)
class Game:
    id: str
    setup: Setup
    history: MoveList[Table]
    helped: bool = False
    shown: bool = False
    """Whether the computer has made a move in it, as earlier releases could."""
    mulligan: bool | None = None
    """Whether a draw has been taken back. Not known of a game begun before that was noted."""
    pro: int | None = None
    """Par: the Pro's score on this deal, once it is known."""
    unaided: str | None = None
    """The moves that had been made when it was first helped, or a draw first taken back."""
    retry_of: str = ""
    """The id of the game that Restart began it from, if that had ended and cannot be undone."""

    @classmethod
    def begin(cls, id: str, setup: Setup) -> "Game":
        return cls(id, setup, MoveList.replay(setup.table()), mulligan=False)

    @property
    def table(self) -> Table:
        return self.history.now

    @property
    def is_recorded(self) -> bool:
        return self.setup.deal is not None and not self.shown

    @property
    def is_under_way(self) -> bool:
        return bool(self.history.moves) and not self.table.is_over

    @property
    def is_over(self) -> bool:
        return self.table.is_over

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

    def go_to(self, cursor: int) -> "Game":
        """The player's own step to another position. A draw that is taken back is noted."""
        is_taken_back = DRAW in self.history.played[cursor:]
        return (replace(self._aided(), mulligan=True) if is_taken_back else self).at(cursor)

    def with_help(self) -> "Game":
        return replace(self._aided(), helped=True)

    def _aided(self) -> "Game":
        is_first = self.mulligan is False and not self.helped
        return replace(self, unaided="".join(self.history.played)) if is_first else self

    def saved(self) -> "SavedGame":
        moves, cursor = "".join(self.history.moves), self.history.cursor
        marks = self.helped, self.shown, self.mulligan, self.pro, self.unaided, self.retry_of
        return SavedGame(self.id, self.setup, moves, cursor, *marks)


@dataclass(frozen=True)
class SavedGame:
    id: str
    setup: Setup
    moves: str
    cursor: int
    helped: bool = False
    shown: bool = False
    mulligan: bool | None = None
    pro: int | None = None
    unaided: str | None = None
    retry_of: str = ""

    def __post_init__(self) -> None:
        require_id(self.id)
        require_par(self.pro)

    @property
    def has_shown_a_card(self) -> bool:
        """Whether a hidden card has been turned up."""
        return bool(self.mulligan) or DRAW in self.moves

    def resume(self) -> Game:
        history = MoveList.replay(self.setup.table(), self.moves.lower(), self.cursor)
        MoveList.replay(history.positions[0], self.unaided or "")
        marks = self.helped, self.shown, self.mulligan, self.pro, self.unaided, self.retry_of
        return Game(self.id, self.setup, history, *marks)


GAME = Record(
    "golf/game", lambda: tr("the game of Golf in progress"), SavedGame, check=SavedGame.resume
)


STUDIED = Record("golf/studied", lambda: tr("the deals that Golf's coach has shown"), Dealt)
"""The last deals of which advice has given something away. To replay one is help."""


class Verdict(NamedTuple):
    """A finished game's score beside par and the perfect score."""

    score: int
    par: int | None
    """None while the Pro is still playing."""
    perfect: int

    @property
    def is_perfect(self) -> bool:
        return self.score == self.perfect

    @property
    def beats_par(self) -> bool:
        return self.par is not None and self.score < self.par
