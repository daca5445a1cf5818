"""What Friends and Battles asks of each way to play a friend: live, and by mail."""

from typing import Protocol

from qtretro.destroyer.model.game import Game
from qtretro.destroyer.model.rules import Side


class Way(Protocol):
    """A `game` is under way, and need not be the one in hand. A `friend` is an id.

    Only `carry_on` and `begin` may use the network.
    """

    by_mail: bool

    def whose_move(self, game: Game) -> Side | None:
        """For whom the battle waits, or None if it is not played this way."""

    def carry_on(self, game: Game) -> None:
        """Take the battle in hand, and put aside the one that was."""

    def may_abandon(self, game: Game) -> bool:
        """It may not while the friend is there to play on."""

    def abandon(self, game: Game) -> None:
        """Close the battle with no winner. The player has been asked."""

    def can_begin(self, friend: str) -> bool: ...

    def begin(self, friend: str) -> None:
        """Begin a new battle."""

    def forget(self, friend: str) -> None:
        """Hang up on the friend, and drop whatever is kept of them but their battles."""
