"""The database as the program sees it: with every change, whether or not that could be saved.

A change is a function, which is run on whatever is stored when it can be saved. Until then it is
held, and reading is done from a copy in memory that has it.
"""

import sqlite3
from collections.abc import Hashable
from contextlib import suppress
from typing import Any

from qtretro.core.record import LaterVersionError
from qtretro.storage.files import BusyError
from qtretro.storage.notices import Notices
from qtretro.storage.sqlite import connections, schema
from qtretro.storage.sqlite.connections import T, Work, transact
from qtretro.storage.sqlite.file import DatabaseFile
from qtretro.storage.sqlite.salvage import bring_back

Change = Work[object]
"""A write to the database. It may be run many times, also on one that has it already."""


class Database:
    def __init__(self, file: DatabaseFile, notices: Notices) -> None:
        self.file, self._notices = file, notices
        self._held: dict[Hashable, Change] = {}
        self._copy: sqlite3.Connection | None = None
        self._unread: OSError | None = None
        """Why the copy lacks what is in the file."""
        self.trouble: Exception | None = None
        """Why the last try at saving failed."""

    @property
    def has_unsaved(self) -> bool:
        return bool(self._held)

    @property
    def is_busy(self) -> bool:
        return isinstance(self.trouble, BusyError)

    def hold(self, change: Change, key: Hashable = None) -> None:
        """Add to what `save` will write. It replaces a change with the same key, if it has one."""
        self._held.pop(key := key or object(), None)
        self._held[key] = change
        if self._copy:
            try:
                transact(self._copy, change)
            except sqlite3.DatabaseError:
                self._copy = None

    def save(self) -> None:
        def write(connection: sqlite3.Connection) -> None:
            for change in self._held.values():
                change(connection)

        if not self._held or self.file.read_only:
            return
        try:
            self.file.write(write)
        except BusyError as error:
            self.trouble = error
        except OSError as error:
            self.trouble = error
            self._notices.cannot_save(self.file.path, error)
        else:
            self._held, self._copy, self.trouble = {}, None, None
            self._notices.saved(self.file.path)

    def refresh(self) -> None:
        """Try again with what is held, and with a file that could not be opened."""
        if not (self._held or self.file.read_only):
            self._copy = None
        self.save()

    def look(self, work: Work[T]) -> T | None:
        """The work's answer, or None while there is no file or another copy is in the way."""
        with suppress(BusyError):
            if not (self._held or self._copy):
                if not (self.file.is_open or self.file.exists):
                    return None
                with suppress(OSError):
                    return self.file.run(work)
            with suppress(sqlite3.DatabaseError):
                return work(self._copy or self._make_copy(salvaged=False))
            return work(self._make_copy(salvaged=True))
        return None

    def read(self, sql: str, *values: object) -> list[Any]:
        return self.look(lambda connection: connection.execute(sql, values).fetchall()) or []

    def count(self, rows: str, *values: object) -> int:
        """How many rows a FROM clause has. It is 0 while there is nothing to look at."""
        return sum(count for [count] in self.read(f"SELECT count(*) {rows}", *values))

    def try_to_write(self, change: Change) -> None:
        """Write what can be worked out again. A failure loses nothing, so nobody is told."""
        with suppress(OSError, BusyError, sqlite3.DatabaseError):
            transact(self._copy, change) if self._copy else self.file.write(change)

    def bring_back(self) -> None:
        """Fill the database from the newest backup, for its file was missing or empty."""
        backups = self.file.backups
        if not any(backups):
            return
        if self.file.read_only:
            is_back = bring_back(self._copy or self._make_copy(salvaged=False), backups)
        else:
            is_back = self.file.run(lambda connection: bring_back(connection, backups))
        if is_back:
            self._notices.brought_back()

    def snapshot(self) -> sqlite3.Connection | OSError | None:
        """A copy for another thread, if the file alone will not do, or why there is none."""
        self.read("SELECT 1")
        if not self._copy and (self.file.is_open or self.file.exists):
            return None
        if self._copy and self._unread:
            return self._unread
        snapshot = connections.in_memory()
        connections.copy(self._copy, snapshot) if self._copy else schema.bring_up(snapshot)
        return snapshot

    def _make_copy(self, *, salvaged: bool) -> sqlite3.Connection:
        try:
            copy, self._unread = self.file.salvaged() if salvaged else self.file.copy(), None
        except (OSError, LaterVersionError) as error:
            self._unread = error if isinstance(error, OSError) else OSError(error.text)
            self._notices.cannot_read(self.file.path, self._unread)
            schema.bring_up(copy := connections.in_memory())
        for change in self._held.values():
            transact(copy, change)
        self._copy = copy
        return copy
