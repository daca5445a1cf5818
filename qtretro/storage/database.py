"""The SQLite file: opening it, setting it aside when it is damaged, and going without it."""

import os
import sqlite3
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from qtretro.core.messages import tr
from qtretro.core.record import LaterVersionError
from qtretro.storage import files
from qtretro.storage.migrations import DATABASE
from qtretro.storage.notices import Notices

T = TypeVar("T")

Statement = tuple[str, Sequence[Sequence[object]]]
"""SQL, and the values for each time that it is to be run."""

# Longer than another copy's save, and too short to be felt if that copy is suspended.
_WAIT_S = 0.01
_BUSY = sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL
# The last is "no such table", and the like.
_DAMAGED = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR


class Database:
    def __init__(self, path: Path, notices: Notices, *, read_only: bool) -> None:
        self.path, self._notices, self._read_only = path, notices, read_only
        self._connection: sqlite3.Connection | None = None
        self._opened_file: tuple[int, int] | None = None
        self._may_make_folder = not os.path.lexists(path.parent)
        self.is_busy = False
        """Whether the last try at writing found another copy at it."""

    @property
    def exists(self) -> bool:
        return self._file() is not None

    def read(self, sql: str, *values: object) -> list[Any]:
        """No rows, if it cannot be read."""

        def query() -> list[Any]:
            if not (self._connection or self.exists):
                return []
            if not self._read_only:
                with suppress(OSError, files.BusyError):
                    return self._attempt(lambda: self._open().execute(sql, values).fetchall())
            with closing(self._open_to_look()) as connection:
                return connection.execute(sql, values).fetchall() if _version(connection) else []

        try:
            return self._attempt(query, may_set_aside=False)
        except files.BusyError:
            return []
        except OSError as error:
            self._notices.cannot_read(self.path, error)
            return []

    def write(self, statements: Collection[Statement]) -> bool:
        """All of them or none. Says whether they are saved."""

        def run() -> None:
            connection = self._open()
            try:
                execute(connection, statements)
            except sqlite3.DatabaseError as error:
                if getattr(error, "sqlite_errorcode", 0) != sqlite3.SQLITE_CORRUPT_INDEX:
                    raise
                # A game's damaged text no longer matches its indexes. The other games are sound.
                connection.execute("REINDEX")
                execute(connection, statements)
            # An open file follows its folder when that is moved, so the write was worth making.
            if not self.exists:
                raise files.not_there()

        self.is_busy = False
        try:
            if not self._read_only:
                self._attempt(run)
                return True
        except files.BusyError:
            self.is_busy = True
        except OSError as error:
            self._notices.cannot_save(self.path, error)
        return False

    def add_index(self, sql: str) -> bool:
        """Says whether it is saved. A failure loses nothing, so the player is not told."""
        if self._read_only or not self.exists:
            return False
        try:
            self._attempt(lambda: self._open().execute(sql), may_set_aside=False)
        except (OSError, files.BusyError):
            return False
        return True

    def copy(self) -> sqlite3.Connection:
        """In memory. It is empty if the file cannot be read."""

        def stop_if_busy(status: int, *pages: int) -> None:
            # Python would try again for ever.
            if status in _BUSY:
                raise files.BusyError

        copy = _decoding(sqlite3.connect(":memory:", isolation_level=None))
        troubles = OSError, files.BusyError, LaterVersionError, sqlite3.DatabaseError
        if self.exists:
            with suppress(*troubles), closing(self._open_to_look()) as source:
                _version(source)
                source.backup(copy, progress=stop_if_busy)
        with suppress(sqlite3.DatabaseError):
            _prepare(copy)
        return copy

    def wait_for_disk(self) -> bool:
        """Says whether all that is saved would now outlast a power cut."""
        checkpoint = [] if self._read_only else self.read("PRAGMA wal_checkpoint(FULL)")
        return any(not was_blocked for was_blocked, _, _ in checkpoint)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _attempt(self, work: Callable[[], T], *, may_set_aside: bool = True) -> T:
        """Raises BusyError or OSError in place of SQLite's errors."""
        try:
            return work()
        except LaterVersionError:
            later, self.path = self.path, Path(f"{self.path}-v{len(DATABASE)}")
            if not self.exists:
                self._notices.from_later_version(later)
            return self._attempt(work, may_set_aside=may_set_aside)
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in _BUSY:
                raise files.BusyError from error
            if code in _DAMAGED and may_set_aside:
                self._set_aside()
                return self._attempt(work, may_set_aside=False)
            if code in _DAMAGED:
                raise OSError(tr("it is damaged")) from error
            if not self.path.parent.is_dir():
                raise files.not_there() from error
            raise files.not_writable() from error

    def _file(self) -> tuple[int, int] | None:
        """Which file has our path now."""
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_dev, status.st_ino

    def _open(self) -> sqlite3.Connection:
        if self._connection and self._file() in (self._opened_file, None):
            return self._connection
        self.close()
        if self._may_make_folder:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._may_make_folder = False
        connection = _connect(self.path, "mode=rwc")
        self._opened_file = self._file()
        try:
            _prepare(connection)
        except BaseException:
            connection.close()
            raise
        self._connection = connection
        return connection

    def _open_to_look(self) -> sqlite3.Connection:
        """Any other way of opening it needs to make two files beside it."""
        log = Path(f"{self.path.resolve()}-wal")
        in_use = log.exists() and log.stat().st_size
        return _connect(self.path, "mode=ro" if in_use else "immutable=1")

    def _set_aside(self) -> None:
        damaged, target = self._opened_file, self.path.resolve()
        self.close()
        # Another copy may have done it already.
        if self._file() == damaged:
            copy = files.place_for_damaged(target)
            for part in ("-wal", "-shm", ""):
                with suppress(FileNotFoundError):
                    Path(f"{target}{part}").rename(f"{copy}{part}")
            text = tr(
                "The file of saved games was damaged, and is now {file}. "
                "Your statistics and Top 10s are not affected.",
                file=copy,
            )
            self._notices.add(text)


def execute(connection: sqlite3.Connection, statements: Iterable[Statement]) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for sql, rows in statements:
            connection.executemany(sql, rows)


def _connect(path: Path, how: str) -> sqlite3.Connection:
    # With an empty authority, which is how SQLite takes a path on a Windows share.
    address = "file://" + path.as_uri().removeprefix("file:").replace("///", "/", 1)
    return _decoding(
        sqlite3.connect(f"{address}?{how}", timeout=_WAIT_S, isolation_level=None, uri=True)
    )


def _decoding(connection: sqlite3.Connection) -> sqlite3.Connection:
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(DATABASE):
        raise LaterVersionError
    return version


def _prepare(connection: sqlite3.Connection) -> None:
    is_old = _version(connection) < len(DATABASE)
    connection.execute("PRAGMA synchronous = NORMAL")
    connection.execute("PRAGMA journal_mode = WAL")
    if is_old:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for migration in DATABASE[_version(connection) :]:
                for statement in migration:
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(DATABASE)}")
