"""The game in hand, kept in step with the store. Every move is saved before it is shown."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date
from random import Random
from typing import Any, Generic

from PySide6.QtCore import QObject, Signal

from qtretro.core.daily import begun_record
from qtretro.core.game import G, GameKind
from qtretro.core.ledger.result import Result
from qtretro.core.record import T
from qtretro.storage.games import Row
from qtretro.storage.high_scores import HighScores, Place
from qtretro.storage.store import Store

_RECENT = 20


class OvertakenError(Exception):
    """Another copy of the program moved first in this game, and the session has followed it."""


class Session(QObject, Generic[G, T]):
    """T is the game's options. A subclass gives `game` its first value.

    One that is not `ranked` neither saves nor counts its games.
    """

    changed = Signal()
    """The game in hand has changed, or another has been taken in hand, or an option chosen."""
    game: G

    def __init__(
        self,
        store: Store,
        kind: GameKind[G],
        rng: Random,
        today: Callable[[], date],
        *,
        ranked: bool = True,
    ) -> None:
        super().__init__()
        self.store, self.rng, self.today, self.ranked = store, rng, today, ranked
        self.kind = kind
        self._row: Row | None = None
        self.unnamed: Place[Any] | None = None
        """A place in a Top 10 that the player has yet to be asked to name."""
        store.recover(kind)

    @property
    def options(self) -> T:
        options: T = self.store.load(self.kind.options)
        return options

    def option(self, name: str) -> Any:
        """What the menus are to tick."""
        return getattr(self.options, name)

    def choose(self, **changes: Any) -> None:
        self.store.update(self.kind.options, lambda old: replace(old, **changes))
        self.changed.emit()

    def high_scores(self) -> HighScores[Any]:
        """The Top 10 that the game in hand can make."""
        raise NotImplementedError

    def take_unnamed(self) -> Place[Any] | None:
        place, self.unnamed = self.unnamed, None
        return place

    def begin(self, game: G) -> None:
        """Turn to another game. The one in hand keeps its row."""
        self._save(game, over=None)

    def others(self) -> Iterator[G]:
        """The games that were played just before this one, the latest first."""
        rows = self.store.games.recent(self.kind.name, _RECENT) if self.ranked else []
        games = (self.store.load_game(self.kind, row) for row in rows if row.id != self.game.id)
        return filter(None, games)

    def return_to(self, game: G) -> None:
        """Take up again one of the `others`."""
        self._hold(game)
        self._put_last()

    def move_to(self, game: G) -> None:
        """Go to another position of the game in hand, and enter or withdraw its ending."""
        if self.catch_up():
            raise OvertakenError
        self._save(game, over=self._row)
        if self.ranked and game.is_over:
            self.unnamed = self.high_scores().unnamed(game.id)

    def amend(self, game: G) -> None:
        """Keep something new about the game in hand that is not a move."""
        if self._row:
            self._row = self.store.amend_game(self.kind, game, self._row)
        self._take(game)

    def catch_up(self) -> bool:
        """Follow another copy of the program, if one has moved in this game."""
        row = self.store.games.find(*self._row.key) if self._row else None
        if not (row and self._row) or row.saved == self._row.saved:
            return False
        self.store.refresh()
        return self._load(row)

    def leave(self) -> None:
        """The window is closing. The game that is left under way is the one to come back to."""
        if self.game.is_under_way:
            self._put_last()

    def _put_last(self) -> None:
        """Make the game in hand the one that was last played."""
        if self._row:
            self.store.games.touch(self._row)
            self.store.save_games()

    def _resume(self) -> bool:
        """Take up the game that was last played, if there is one."""
        row = self.store.games.latest(self.kind.name) if self.ranked else None
        return bool(row and self._load(row))

    def _hold(self, game: G) -> None:
        """Take a game in hand as it is, such as one that another window had."""
        row = self.store.games.find(self.kind.name, game.id) if self.ranked else None
        if not (row and row.saved != self.kind.record.write(game.saved()) and self._load(row)):
            self._row = row
            self._take(game)

    def _load(self, row: Row) -> bool:
        if game := self.store.load_game(self.kind, row):
            self._row = row
            self._take(game)
        return game is not None

    def _save(self, game: G, over: Row | None) -> None:
        if self.ranked:
            was_over = bool(over) and self.game.is_over
            ending = self._ending(game)
            self._row = self.store.save_game(self.kind, game, over, ending, was_over=was_over)
        self._take(game)

    def _take(self, game: G) -> None:
        self.game = game
        self.changed.emit()

    def _ending(self, game: G) -> Result | None:
        """The game's result, if it is over, with its date and lateness. A subclass may add more."""
        if not (result := self.kind.ending(game)):
            return None
        today, begun = self.today(), self.store.load(begun_record(self.kind.name))
        is_late = bool(result.day) and begun.ends_late(date.fromisoformat(result.day), today)
        return result._replace(date=today.isoformat(), late=is_late)
