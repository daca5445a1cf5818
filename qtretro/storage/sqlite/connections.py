"""Opening a database, and what SQLite's errors mean."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

T = TypeVar("T")

Work = Callable[[sqlite3.Connection], T]

_BUSY = sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL
# The last is "no such table", and the like.
_DAMAGED = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR


class Connection(sqlite3.Connection):
    """A connection that closes when it is let go of."""

    def __del__(self) -> None:
        # One that could not be opened has nothing to close.
        with suppress(sqlite3.ProgrammingError):
            self.close()


def connect(path: Path, how: str = "mode=rw", wait_s: float = 0) -> Connection:
    # Not `as_uri`, which from Python 3.14 on loads the HTTP client and OpenSSL.
    name = quote(os.fsencode(path.as_posix().removeprefix("/")), safe="/:")
    # With an empty authority, which is how SQLite takes a path on a Windows share.
    return _connect(f"file:///{name}?{how}", wait_s)


def in_memory() -> Connection:
    return _connect(":memory:", 0)


def temporary() -> Connection:
    """A database that moves to the disk once it is large, and is gone after a close or a kill."""
    return _connect("", 0)


def to_look(path: Path, wait_s: float = 0) -> Connection:
    """A read-only connection. Any other way of opening the file makes two more beside it."""
    logs = (Path(f"{path.resolve()}-{kind}") for kind in ("wal", "journal"))
    in_use = any(log.exists() and log.stat().st_size for log in logs)
    return connect(path, "mode=ro" if in_use else "immutable=1", wait_s)


def _connect(address: str, wait_s: float) -> Connection:
    # Long work is handed to a thread, which then has the connection to itself.
    return sqlite3.connect(
        address,
        timeout=wait_s,
        isolation_level=None,
        check_same_thread=False,
        factory=Connection,
        uri=True,
    )


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def transact(connection: sqlite3.Connection, work: Work[T]) -> T:
    with transaction(connection):
        return work(connection)


def copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    def stop_if_busy(status: int, *pages: int) -> None:
        # Python would try again for ever.
        if status in _BUSY:
            error = sqlite3.OperationalError()
            error.sqlite_errorcode = status
            raise error

    source.backup(target, progress=stop_if_busy)


def code_of(error: sqlite3.Error) -> int:
    # Python's own errors have none, such as that for text which is not UTF-8.
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)


def is_busy(error: sqlite3.Error) -> bool:
    return code_of(error) & 0xFF in _BUSY


def is_damage(error: sqlite3.Error) -> bool:
    return code_of(error) & 0xFF in _DAMAGED and not isinstance(error, sqlite3.ProgrammingError)
