"""Everything that is kept between runs, behind one object."""

import sys
import time
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, QStandardPaths, QTimer, Signal, SignalInstance
from shiboken6 import isValid

from qtretro.core.game import G, GameKind
from qtretro.core.messages import InputError
from qtretro.core.record import LaterVersionError, Record, T, parse
from qtretro.storage.database import Database
from qtretro.storage.games import Games, Row
from qtretro.storage.migrations import apply_journal
from qtretro.storage.notices import Notices
from qtretro.storage.records import Records
from qtretro.storage.settings import Change, Place, Settings
from qtretro.storage.settings_file import SettingsFile
from qtretro.storage.system_settings import SystemSettings

Location = QStandardPaths.StandardLocation

_FRAME_MS, _RETRY_BUSY_MS, _RETRY_MS = 20, 100, 2000
_LAST_WAIT_S = 2


def _usual(location: Location, name: str) -> Path:
    return Path(QStandardPaths.writableLocation(location), name)


def _milliseconds() -> int:
    return time.time_ns() // 10**6


class _Events(QObject):
    changed = Signal(str)
    noticed = Signal()
    amended = Signal()

    def __init__(self, retry: Callable[[], None]) -> None:
        super().__init__()
        self.retry = QTimer(self, singleShot=True)
        self.retry.timeout.connect(retry)


class Store:
    """Records in an INI file and games in a database beside it; with no path, the usual places.

    Nothing here waits for another copy of the program or raises for a bad disk. What cannot be
    saved is held, and tried again. A `read_only` store holds all its changes.
    """

    def __init__(
        self,
        path: Path | None = None,
        *,
        read_only: bool = False,
        clock: Callable[[], int] = _milliseconds,
    ) -> None:
        self._read_only, self._clock = read_only, clock
        self._made_events: _Events | None = None
        self._notices = notices = Notices(lambda: self.noticed.emit())
        self.folder = _usual(Location.GenericDataLocation, "qtretro")
        """Where logs and safety copies go."""
        games = Path(f"{path}.sqlite") if path else self.folder / "games.sqlite"
        self.games = Games(Database(games.absolute(), notices, read_only=read_only))
        place: Place
        if path is None and sys.platform in ("win32", "darwin"):
            place = SystemSettings(_usual(Location.TempLocation, "qtretro.busy"))
            self._settings = Settings(place, notices, read_only=read_only)
            return
        file = (path or _usual(Location.GenericConfigLocation, "qtretro/qtretro.conf")).absolute()
        self.folder, place = file.parent, SettingsFile(file, notices)
        self._settings = Settings(place, notices, read_only=read_only)
        apply_journal(self._settings, file)

    @property
    def changed(self) -> SignalInstance:
        """Carries a record's key, once this store has been given a new value for it."""
        return self._events.changed

    @property
    def noticed(self) -> SignalInstance:
        """There is something to tell the player: see `take_notices`."""
        return self._events.noticed

    @property
    def amended(self) -> SignalInstance:
        """Something new has been learnt of a game: see `amend_game`."""
        return self._events.amended

    def take_notices(self) -> list[str]:
        return self._notices.take()

    def find(self, record: Record[T]) -> T | None:
        """The stored value, or None if there is none that can be read."""
        value = self._settings.now.find(record)
        if self._settings.now.found_damage:
            self.change(lambda records: records.find(record))
        return value

    def load(self, record: Record[T]) -> T:
        """The stored value, or else the type's defaults."""
        value = self.find(record)
        return record.kind() if value is None else value

    def text(self, record: Record[T]) -> str | None:
        """As it is stored, with any fields of a later release."""
        return None if self.find(record) is None else self._settings.now.text(record)

    def save(self, record: Record[T], value: T) -> None:
        self.change(lambda records: records.save(record, value))

    def update(self, record: Record[T], change: Callable[[T], T]) -> T:
        """Change the value as it is stored, whatever another copy of the program did."""
        self.change(lambda records: records.update(record, change))
        return self.load(record)

    def change(
        self,
        change: Change,
        when_saved: Callable[[], object] | None = None,
        *,
        after_frame: bool = False,
    ) -> None:
        """Make several changes together. `after_frame` lets a move be painted before the write."""
        keys = self._settings.change(change, when_saved)
        if after_frame and self.has_unsaved and QCoreApplication.instance():
            self._events.retry.start(_FRAME_MS)
        else:
            self._settings.save()
            self._retry_later()
        for key in keys:
            self.changed.emit(key)

    def save_game(self, kind: GameKind[G], game: G, today: date, over: Row | None) -> Row:
        """Save a game in place of its earlier row, and count any change in its outcome.

        The row goes first, marked as uncounted, so `recover` can finish what a kill cuts short.
        """
        text, now = kind.record.write(game.saved(), over and over.saved), self._clock()
        row = Row(kind.name, game.id, text, over.started if over else now)
        if outcome := game.outcome:
            row = row._replace(finished=now, date=today.isoformat(), **outcome._asdict())
        was_over = over and over.finished is not None
        row = row._replace(uncounted=bool(outcome or was_over))
        self.games.put(row)
        self._retry_later()
        if row.uncounted:
            self._count(kind, game, row)
        return row

    def amend_game(self, kind: GameKind[G], game: G, row: Row) -> Row:
        """Save what has been learnt of a game. Its result, its date and its place stay."""
        amended = self.games.amend(row, kind.record.write(game.saved(), row.saved))
        self._retry_later()
        self.amended.emit()
        return amended

    def load_game(self, kind: GameKind[G], row: Row) -> G | None:
        """None if it cannot be replayed."""
        try:
            return kind.resume(kind.record.convert(parse(row.saved)))
        except LaterVersionError:
            self._notices.from_later_version(kind.record.title)
        except InputError as error:
            self.games.set_aside(row)
            self._notices.unreadable(kind.record.title, error.text)
        return None

    def recover(self, kind: GameKind[Any]) -> None:
        """Take over the game that version 1.0 kept in the settings, and count what is uncounted."""
        if text := self.text(kind.record):
            self._adopt(kind, text)
        for row in self.games.uncounted(kind.name):
            if game := self.load_game(kind, row):
                self._count(kind, game, row)

    def refresh(self) -> None:
        """Pick up what other copies of the program have saved, and try again with what is held."""
        self.games.save()
        self._settings.refresh()
        self._retry_later()

    @property
    def has_unsaved(self) -> bool:
        return not self._read_only and (self._settings.has_unsaved or self.games.has_unsaved)

    def close(self) -> None:
        """Make a last try, in new files if the old ones are gone, with a wait for other copies."""
        self._settings.place.stop_waiting()
        self.games.database.close()
        deadline = time.monotonic() + _LAST_WAIT_S
        while self.has_unsaved and time.monotonic() < deadline:
            self.games.save()
            self._settings.save()
            if not self._is_busy:
                break
            time.sleep(0.005)
        self.games.database.close()

    def _adopt(self, kind: GameKind[Any], text: str) -> None:
        game = kind.resume(kind.record.read(text))
        row = Row(kind.name, game.id, text, self._clock())
        if outcome := game.outcome:
            # It has been counted. Its day is not known, so it gets that of the upgrade.
            today = date.fromtimestamp(row.started / 1000).isoformat()
            row = row._replace(finished=row.started, date=today, **outcome._asdict())
        self.games.adopt(row)

        def remove_key(records: Records) -> None:
            if records.text(kind.record) == text:
                records.remove(kind.record)

        if not self.games.has_unsaved and self.games.database.wait_for_disk():
            self.change(remove_key)

    def _count(self, kind: GameKind[G], game: G, row: Row) -> None:
        day = date.fromisoformat(row.date) if row.date else date.min

        def count(records: Records) -> None:
            # While this waited, another copy may have counted it, or the result have changed.
            now = self.games.find(*row.key) or row
            if now.uncounted and (now.won, now.score) == (row.won, row.score):
                kind.count(records, game, day)

        # Once the row is saved, a kill cannot lose the result.
        is_safe = not self.games.has_unsaved
        self.change(count, lambda: self.games.mark_counted(row), after_frame=is_safe)

    @property
    def _is_busy(self) -> bool:
        return self._settings.is_busy or self.games.database.is_busy

    def _retry_later(self) -> None:
        if self.has_unsaved and QCoreApplication.instance() and not self._events.retry.isActive():
            self._events.retry.start(_RETRY_BUSY_MS if self._is_busy else _RETRY_MS)

    @property
    def _events(self) -> _Events:
        # A change of zoom ends the application and every QObject, and the store lives on.
        if not (self._made_events and isValid(self._made_events)):
            self._made_events = _Events(self.refresh)
        return self._made_events
