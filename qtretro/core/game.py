"""What the store and the session need to know of any game."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar, cast

from qtretro.core.daily import Calendar
from qtretro.core.ledger.result import Result
from qtretro.core.ledger.statistics import Share
from qtretro.core.ledger.summary import EntryOf, Summary
from qtretro.core.messages import InputError, tr
from qtretro.core.record import Reader, Record

if TYPE_CHECKING:
    from qtretro.core.ledger.old import OldRelease


class Game(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def is_under_way(self) -> bool:
        """Whether it has been begun and not ended."""

    @property
    def is_over(self) -> bool: ...

    def saved(self) -> Any:
        """Its set-up and moves, as a dataclass."""


G = TypeVar("G", bound=Game)


@dataclass(frozen=True)
class GameKind(Generic[G]):
    name: str
    record: Record[Any]
    """The saved form. Its key is where the first release kept the game in progress."""
    options: Record[Any]
    resume: Callable[[Any], G]
    """Replays a saved game through the rules."""
    ending: Callable[[G], Result | None]
    """What a finished game tells by itself. None if it is not recorded."""
    entry: EntryOf
    listing: Callable[[Result], dict[str, Any]]
    """A result's own keys in `qtretro history`."""
    check: Callable[[Result | Share], object]
    """Raises an InputError at what another machine sent and this game could never give."""
    deal: Callable[[Any], int | None] = lambda saved: None
    """Gives a saved game's deal number, by which others with the same hidden cards are found."""
    is_listed: Callable[[Result], bool] = lambda result: True
    """Whether `qtretro history` prints a result without `--all`."""

    is_kept: Callable[[G], bool] = lambda game: game.is_under_way
    """Whether a game keeps its row however many later ones are played."""

    def old_release(self) -> "OldRelease":
        return cast("OldRelease", import_module(f"qtretro.{self.name}.records.upgrade"))


class RecordReader(Reader, Protocol):
    """The part of the store that a game's `entry` may ask for."""

    def summary(self, kind: GameKind[Any]) -> Summary: ...

    def calendar(self, game: str) -> Calendar: ...


def require_id(id: str) -> None:
    if not (0 < len(id) <= 64 and id.isprintable()):
        raise InputError(tr("a game has no proper id"))
