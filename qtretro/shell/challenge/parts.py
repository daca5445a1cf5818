"""What a game supplies of a challenge."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple, Protocol

Reader = Callable[[str], bool]
"""Is offered pasted text that has no token. It says whether it took it, or raises InputError."""


class Outgoing(NamedTuple):
    """What a game would send."""

    sentences: Sequence[str]
    """What it is and how it went. The last are left out of a message that they make too long."""
    squares: str = ""
    """A row or two of ⬜🟨🟩🟦🟥🟧⬛."""
    kind: int = 0
    id: str = ""
    body: bytes | None = None
    """None for a result whose moves are not known. That is sent with no token."""
    limit: int = 1000
    """The message has fewer characters than this."""


class Choice(NamedTuple):
    label: str
    run: Callable[[], object]


class Offer(NamedTuple):
    """What the player is shown of a friend's token."""

    heading: str
    text: str
    squares: str = ""
    play: Choice | None = None
    """What Enter does. Without it the dialog only tells."""
    others: Sequence[Choice] = ()
    title: str = ""
    """For a dialog that is not about a friend's message."""


class Days(Protocol):
    """What is needed of the game of the day."""

    def day_to_send(self) -> date:
        """The day on the screen, or else today. One with no result is an IllegalMove."""

    def sentences(self, day: date) -> list[str]:
        """A day's result in words that give no card or ship away."""
