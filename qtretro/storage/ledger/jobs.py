"""Work on the whole ledger, which can take seconds and so is done in a thread of its own.

Each job is one transaction, after a backup. Each raises an OSError that says why it did nothing.
"""

from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from datetime import datetime
from sqlite3 import Connection
from typing import Any, NamedTuple

from qtretro.core.game import GameKind
from qtretro.core.task import Progress, part_of, unwatched
from qtretro.storage import files
from qtretro.storage.ledger import rows
from qtretro.storage.ledger.incoming import Incoming
from qtretro.storage.ledger.summaries import summarise
from qtretro.storage.ledger.upgrade import upgrade
from qtretro.storage.records import Records, Texts
from qtretro.storage.sqlite import schema
from qtretro.storage.sqlite.backups import Backup, Reason
from qtretro.storage.sqlite.connections import T, Work
from qtretro.storage.sqlite.database import Change, Database

Kinds = Sequence[GameKind[Any]]

_WAIT_S = 10
_CACHE_KB = 32_000


class Mark(NamedTuple):
    """A mark to set on a game's results: those whose `column` is `among` these, or else all."""

    name: str
    column: str = "game"
    among: Sequence[str] = ()

    def set(self, connection: Connection, game: str) -> None:
        values = self.among or [game]
        which = f"game = ? AND {self.column} IN ({', '.join('?' * len(values))})"
        sql = f"UPDATE results SET {self.name} = 1 WHERE NOT {self.name} AND {which}"
        connection.execute(sql, (game, *values))
        if self.name == "cleared":
            rows.clear_bases(connection, game, self.among)


class Jobs:
    """The long jobs on a ledger. It is made in the window's thread, and then used in one other."""

    def __init__(self, database: Database, records: Records, now: Callable[[], datetime]) -> None:
        self._file = database.file.twin(_WAIT_S)
        self._records, self._now = records, now
        self._trouble = database.trouble if database.has_unsaved else None
        self.snapshot: Connection | OSError | None = None
        """Lets `look` see what the window sees, if the file alone does not have it."""

    def look(self, work: Work[T]) -> T:
        """Run work that only reads, on the ledger as it is at one moment."""

        def run(connection: Connection) -> T:
            with connection:
                connection.execute("BEGIN")
                return work(connection)

        if isinstance(self.snapshot, OSError):
            raise self.snapshot
        if self.snapshot:
            return run(self.snapshot)
        return self._patiently(self._file.run, run)

    def back_up(self, reason: Reason) -> None:
        def back_up(connection: Connection) -> None:
            is_empty = not any(
                connection.execute(f"SELECT 1 FROM {table} LIMIT 1").fetchone()
                for table in ("results", "bases", "unconverted")
            )
            # It would only push out a backup that holds something.
            if not (is_empty and reason is Reason.DAY):
                self._file.backups.make(connection, reason)

        if self._trouble:
            raise self._trouble if isinstance(self._trouble, OSError) else files.in_use()
        self._patiently(self._file.run, back_up)

    def mark(
        self, kind: GameKind[Any], reason: Reason, marks: Sequence[Mark], progress: Progress
    ) -> None:
        self.back_up(reason)
        progress(0.4)
        self._write([kind], lambda connection: [each.set(connection, kind.name) for each in marks])

    def merge(self, kinds: Kinds, incoming: Incoming, progress: Progress) -> None:
        self.back_up(Reason.IMPORT)
        share = part_of(progress, 0.1, 0.9)
        self._write(kinds, lambda it: incoming.merge_into(it, share), lambda: progress(1))

    def restore(self, kinds: Kinds, backup: Backup, progress: Progress) -> Texts:
        """Go back to a backup's results, and return its settings. Games under way are kept."""
        source, texts = backup.opened()

        def restore(connection: Connection) -> None:
            for table in ("results", "bases", "summaries"):
                connection.execute(f"DELETE FROM {table}")
            count = schema.count(source, "results")
            for table in ("results", "bases", "games"):
                found = source.execute(f"SELECT * FROM {table} ORDER BY rowid")
                places, done = ", ".join("?" * len(found.description)), 0
                sql = f"INSERT OR IGNORE INTO {table} VALUES ({places})"
                while batch := found.fetchmany(500):
                    connection.executemany(sql, batch)
                    if table == "results":
                        progress(0.4 + 0.5 * (done := done + len(batch)) / count)
            # Other machines may have later results of the old origin.
            connection.execute(
                "UPDATE ledger SET revision = revision + 1, origin = lower(hex(randomblob(4)))"
            )

        with closing(source):
            for kind in kinds:
                upgrade(source, kind, self._records.holding(texts), backup.made, unwatched)
            progress(0.2)
            self.back_up(Reason.RESTORE)
            self._write(kinds, restore)
        # Or a repair would seek its games in the state that has just been left.
        self._back_up_if_possible()
        return texts

    def upgrade(self, kinds: Kinds, progress: Progress) -> None:
        def convert(connection: Connection) -> None:
            for at, kind in enumerate(kinds):
                share = part_of(progress, *(0.1 + 0.8 * end / len(kinds) for end in (at, at + 1)))
                upgrade(connection, kind, self._records, self._now(), share)

        self._write(kinds, convert)
        self._back_up_if_possible()

    def _back_up_if_possible(self) -> None:
        with suppress(OSError):
            self.back_up(Reason.DAY)

    def _write(
        self, kinds: Kinds, change: Change, last_chance: Callable[[], None] = lambda: None
    ) -> None:
        def write(connection: Connection) -> None:
            connection.execute(f"PRAGMA cache_size = -{_CACHE_KB}")
            change(connection)
            # Here, so that no window has to wait for it.
            for kind in kinds:
                if earlier := summarise(connection, kind)[1]:
                    earlier.keep(connection)
            last_chance()

        self._patiently(self._file.write, write)

    def _patiently(self, run: Callable[[Work[T]], T], work: Work[T]) -> T:
        try:
            return run(work)
        except files.BusyError:
            raise files.in_use() from None
        finally:
            self._file.settle()
            self._file.close()
