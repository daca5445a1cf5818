"""The database's file: opening it, following it when it is replaced, and repairing it."""

import os
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from qtretro.core.record import LaterVersionError
from qtretro.storage import files
from qtretro.storage.notices import Notices
from qtretro.storage.sqlite import connections, schema
from qtretro.storage.sqlite.backups import Backups, Reason
from qtretro.storage.sqlite.connections import T, Work
from qtretro.storage.sqlite.salvage import salvage


class DatabaseFile:
    """The file, for one thread at a time. It raises BusyError or OSError, and none of SQLite's."""

    def __init__(
        self, path: Path, notices: Notices, backups: Backups, *, read_only: bool, wait_s: float
    ) -> None:
        self.path, self.backups, self.read_only = path, backups, read_only
        self._notices, self._wait_s = notices, wait_s
        self._connection: sqlite3.Connection | None = None
        self._opened_file: tuple[int, int] | None = None
        self._may_make_folder = not os.path.lexists(path.parent)

    def twin(self, wait_s: float) -> "DatabaseFile":
        """The same file, for another thread."""
        notices, backups = self._notices, self.backups
        return DatabaseFile(self.path, notices, backups, read_only=self.read_only, wait_s=wait_s)

    @property
    def exists(self) -> bool:
        return self._file() is not None

    @property
    def is_open(self) -> bool:
        return self._connection is not None

    @property
    def is_old(self) -> bool:
        """Whether opening it means a migration."""
        troubles = OSError, sqlite3.DatabaseError, LaterVersionError
        with suppress(*troubles), closing(connections.to_look(self.path)) as connection:
            version = schema.version_of(connection)
            waiting = "SELECT 1 FROM unconverted LIMIT 1"
            return 0 < version < schema.LATEST or bool(connection.execute(waiting).fetchone())
        return False

    def run(self, work: Work[T], *, may_repair: bool = True) -> T:
        """Run the work on the open file, and once more if the file has to be repaired."""
        try:
            return work(self._open())
        except LaterVersionError:
            later, self.path = self.path, Path(f"{self.path}-v{schema.LATEST}")
            self.backups.folder = Path(f"{self.path}.backups")
            if not self.exists:
                self._notices.from_later_version(later)
            if self.read_only and not self.exists:
                raise FileNotFoundError from None
            return self.run(work, may_repair=may_repair)
        except sqlite3.DatabaseError as error:
            if not (may_repair and connections.is_damage(error)) or self.read_only:
                raise self._cause(error) from error
        try:
            self._repair()
        except sqlite3.DatabaseError as error:
            raise self._cause(error) from error
        return self.run(work, may_repair=False)

    def write(self, work: Work[T]) -> T:
        """Run the work in one transaction."""
        if self.read_only:
            raise files.not_writable()
        answer = self.run(lambda connection: connections.transact(connection, work))
        # An open file follows its folder when that is moved, so the write was worth making.
        if not self.exists:
            raise files.not_there()
        return answer

    def copy(self) -> sqlite3.Connection:
        """A copy in memory, in the latest version. It is empty if there is no file."""
        copy = connections.in_memory()
        try:
            if self._connection:
                connections.copy(self._connection, copy)
            elif self.exists:
                with closing(connections.to_look(self.path, self._wait_s)) as source:
                    connections.copy(source, copy)
            schema.bring_up(copy)
        except sqlite3.DatabaseError as error:
            if not connections.is_damage(error):
                raise self._cause(error) from error
            return self.salvaged()
        return copy

    def salvaged(self) -> sqlite3.Connection:
        """A copy in memory of what can be read from a damaged file that cannot be repaired."""
        copy = connections.in_memory()
        try:
            self._notices.read_in_part(self.path, salvage(self.path, copy, self.backups))
        except sqlite3.DatabaseError as error:
            raise self._cause(error) from error
        return copy

    def settle(self) -> bool:
        """Empty the log into the file itself. Says whether that is now whole, and on the disk."""
        sql = "PRAGMA wal_checkpoint(TRUNCATE)"
        with suppress(sqlite3.DatabaseError):
            return bool(self._connection and not self._connection.execute(sql).fetchone()[0])
        return False

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _cause(self, error: sqlite3.DatabaseError) -> Exception:
        if isinstance(error, sqlite3.ProgrammingError):
            return error
        if connections.is_busy(error):
            return files.BusyError()
        if connections.is_damage(error):
            return files.damaged()
        return files.not_writable() if self.path.parent.is_dir() else files.not_there()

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
        try:
            connection = self._connect()
        except sqlite3.OperationalError as error:
            if connections.code_of(error) != sqlite3.SQLITE_IOERR_SHMMAP or self.read_only:
                raise
            # Some network drives have no shared memory maps, which the quicker journal needs.
            with closing(connections.connect(self.path, wait_s=self._wait_s)) as alone:
                alone.execute("PRAGMA locking_mode = EXCLUSIVE")
                alone.execute("PRAGMA journal_mode = DELETE")
                self._bring_up(alone)
            connection = self._connect()
        self._connection = connection
        return connection

    def _connect(self) -> sqlite3.Connection:
        if self.read_only:
            connection = connections.to_look(self.path, self._wait_s)
        else:
            if self._may_make_folder:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._may_make_folder = False
            with suppress(OSError):
                files.create_private(self.path.resolve())
            connection = connections.connect(self.path, wait_s=self._wait_s)
        self._opened_file = self._file()
        try:
            if schema.version_of(connection) < schema.LATEST:
                connection.execute("PRAGMA journal_mode = WAL")
                self._bring_up(connection)
            connection.execute("PRAGMA synchronous = NORMAL")
        except BaseException:
            connection.close()
            raise
        return connection

    def _bring_up(self, connection: sqlite3.Connection) -> None:
        if self.read_only:
            raise files.not_writable()
        if 0 < schema.version_of(connection) < schema.LATEST:
            self.backups.make(connection, Reason.UPGRADE)
        for file in self.path.parent.iterdir():
            if file.name.startswith(self.path.name):
                files.make_private(file)
        schema.bring_up(connection)

    def _repair(self) -> None:
        damaged, target = self._opened_file, self.path.resolve()
        self.close()
        with files.locked(Path(f"{target}.repair")):
            # Another copy may have done it already.
            if self._file() != damaged:
                return
            (draft := Path(f"{target}.draft")).unlink(missing_ok=True)
            files.create_private(draft)
            try:
                with closing(connections.connect(draft)) as sound:
                    sound.execute("PRAGMA journal_mode = MEMORY")
                    lost = salvage(target, sound, self.backups)
                    sound.execute("PRAGMA journal_mode = WAL")
                # Copied, so that at no moment is there no database.
                files.create_private(aside := files.place_for_damaged(target))
                shutil.copyfile(target, aside)
                for part in ("-wal", "-shm"):
                    with suppress(FileNotFoundError):
                        Path(f"{target}{part}").rename(f"{aside}{part}")
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)
        self._notices.repaired(aside, lost)
