"""What the store and the session need to know of any game."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from qtretro.core.messages import InputError, tr
from qtretro.core.record import Editor, Record
from qtretro.core.selection import Selection


class Outcome(NamedTuple):
    won: bool
    score: int


class Game(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def is_under_way(self) -> bool:
        """Whether it has been begun and not ended."""

    @property
    def outcome(self) -> Outcome | None:
        """None until it has ended, and for a game that is not recorded."""

    def saved(self) -> "SavedGame":
        """Its set-up and moves, as a dataclass."""


class SavedGame(Protocol):
    @property
    def id(self) -> str: ...

    def listing(self) -> dict[str, Any]:
        """Its own keys in `qtretro history`."""


G = TypeVar("G", bound=Game)


@dataclass(frozen=True)
class GameKind(Generic[G]):
    name: str
    record: Record[Any]
    """The saved form. Its key is where the first release kept the game in progress."""
    resume: Callable[[Any], G]
    """Replays a saved game through the rules."""
    count: Callable[[Editor, G, date], None]
    """Brings the records into line with a game's outcome. A second call changes nothing."""
    selections: tuple[Selection, ...] = ()
    """All that its History and its plots ask of the database."""


def require_id(id: str) -> None:
    if not (0 < len(id) <= 64 and id.isprintable()):
        raise InputError(tr("a game has no proper id"))
