"""Backups: each is one file, with a whole database and the settings in a table of it."""

import os
import re
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from datetime import datetime
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from qtretro.core.record import LaterVersionError
from qtretro.storage import files
from qtretro.storage.records import Texts
from qtretro.storage.sqlite import connections, schema

_KEPT = 3
_NAME = re.compile(r"([0-9]{1,9})-([a-z]+)-([0-9]{4}-[0-9]{2}-[0-9]{2}-[0-9]{4})\.sqlite")
_ABANDONED_S = 600


class Reason(Enum):
    """What a backup came before, or that it is a day's."""

    DAY = "day"
    IMPORT = "import"
    CLEAR = "clear"
    ERASE = "erase"
    RESTORE = "restore"
    UPGRADE = "upgrade"


class Backup(NamedTuple):
    number: int
    """Higher is newer, whatever the clock said."""
    reason: Reason
    made: datetime
    path: Path

    def games(self) -> int | None:
        """How many games are in its History. None if it cannot be read."""
        troubles = sqlite3.DatabaseError, LaterVersionError, OSError
        with suppress(*troubles), closing(connections.to_look(self.path)) as backup:
            return schema.count_finished(backup)
        return None

    def opened(self) -> tuple[connections.Connection, Texts]:
        """A sound copy in the latest version, and its settings. Raises an OSError."""
        copy = connections.temporary()
        try:
            with closing(connections.to_look(self.path)) as backup:
                connections.copy(backup, copy)
            _require_sound(copy)
            texts = dict(copy.execute("SELECT key, text FROM settings"))
            schema.bring_up(copy)
        except (sqlite3.DatabaseError, LaterVersionError) as error:
            raise files.damaged() from error
        return copy, texts


class Backups:
    def __init__(self, database: Path, texts: Callable[[], Texts], now: Callable[[], datetime]):
        self.folder, self._texts, self._now = Path(f"{database}.backups"), texts, now

    def __iter__(self) -> Iterator[Backup]:
        """The backups, the newest first."""
        found = []
        with suppress(OSError):
            for path in self.folder.iterdir():
                if name := _NAME.fullmatch(path.name):
                    with suppress(ValueError):
                        made = datetime.fromisoformat(name[3])
                        found.append(Backup(int(name[1]), Reason(name[2]), made, path))
        return iter(sorted(found, key=lambda each: (each.number, each.path), reverse=True))

    @property
    def has_todays(self) -> bool:
        return any(map(self._is_todays, self))

    def make(self, source: sqlite3.Connection, reason: Reason) -> None:
        """Back up the source. If it is damaged this raises, so no sound backup is pushed out."""
        self.folder.mkdir(0o700, exist_ok=True)
        self._remove_drafts()
        files.create_private(draft := self.folder / f"{os.urandom(4).hex()}.draft")
        try:
            with closing(connections.connect(draft)) as backup:
                # It needs no shared memory map while it is in the source's mode.
                backup.execute("PRAGMA locking_mode = EXCLUSIVE")
                connections.copy(source, backup)
                backup.execute("PRAGMA journal_mode = MEMORY")
                _require_sound(backup)
                with connections.transaction(backup):
                    backup.execute("DROP TABLE IF EXISTS settings")
                    backup.execute("CREATE TABLE settings (key TEXT, text TEXT)")
                    backup.executemany("INSERT INTO settings VALUES (?, ?)", self._texts().items())
            alike = [each for each in self if each.reason is reason]
            number = max((each.number for each in self), default=0) + 1
            draft.replace(
                self.folder / f"{number}-{reason.value}-{self._now():%Y-%m-%d-%H%M}.sqlite"
            )
        finally:
            draft.unlink(missing_ok=True)
        earlier = [each for each in alike if not self._is_todays(each)]
        for old in set(alike) - set(earlier[: _KEPT - 1]):
            old.path.unlink(missing_ok=True)

    def _is_todays(self, backup: Backup) -> bool:
        return backup.reason is Reason.DAY and backup.made.date() == self._now().date()

    def _remove_drafts(self) -> None:
        """Remove the unfinished backups that a kill left behind."""
        for draft in self.folder.glob("*.draft*"):
            with suppress(OSError):
                if abs(time.time() - draft.stat().st_mtime) > _ABANDONED_S:
                    draft.unlink()


def _require_sound(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise sqlite3.DatabaseError
