"""A game as a list of positions and a cursor: undo, redo, restart, review and resume in one."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Generic, Protocol, Self, TypeVar

from qtretro.core.messages import IllegalMove, tr


class Position(Protocol):
    def play(self, move: str, /) -> Self:
        """The position after a move. An IllegalMove says why there is none."""


P = TypeVar("P", bound=Position)


@dataclass(frozen=True)
class MoveList(Generic[P]):
    """`moves[n]` leads from `positions[n]` to `positions[n + 1]`."""

    positions: tuple[P, ...]
    moves: tuple[str, ...] = ()
    cursor: int = 0

    @classmethod
    def replay(
        cls, start: P, moves: Iterable[str] = (), cursor: int | None = None
    ) -> "MoveList[P]":
        """Every move goes through the rules, so a bad record cannot make an illegal position."""
        history = cls((start,))
        for move in moves:
            history = history.play(move)
        return history if cursor is None else history.at(cursor)

    @property
    def now(self) -> P:
        return self.positions[self.cursor]

    @property
    def played(self) -> tuple[str, ...]:
        return self.moves[: self.cursor]

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.moves)

    def play(self, move: str) -> "MoveList[P]":
        positions = (*self.positions[: self.cursor + 1], self.now.play(move))
        return MoveList(positions, (*self.played, move), self.cursor + 1)

    def at(self, cursor: int) -> "MoveList[P]":
        if not 0 <= cursor <= len(self.moves):
            raise IllegalMove(
                tr(
                    "There is no move {move} in a game of {n} move|"
                    "There is no move {move} in a game of {n} moves",
                    "",
                    len(self.moves),
                    move=cursor,
                )
            )
        return replace(self, cursor=cursor)
