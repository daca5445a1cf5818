"""Every game, in progress or finished, as a row. What cannot be written yet waits in memory."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from typing import NamedTuple

from qtretro.storage.database import Database, Statement, execute


class Row(NamedTuple):
    game: str
    id: str
    saved: str
    """The set-up and the moves, as a versioned record."""
    started: int
    """Times are in milliseconds from 1970."""
    finished: int | None = None
    date: str | None = None
    """The player's own date at the finish."""
    won: bool | None = None
    score: int | None = None
    uncounted: bool = False
    """Whether the statistics have yet to be brought into line with the result, or its lack."""

    @property
    def key(self) -> tuple[str, str]:
        return self.game, self.id


_SELECT = f"SELECT {', '.join(Row._fields)} FROM games"
_LATEST = "(SELECT coalesce(max(recency), 0) + 1 FROM games WHERE game = ?1)"
_INSERT = "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, {}) ON CONFLICT (game, id)"
_UPDATE = "DO UPDATE SET saved = ?3, finished = ?5, date = ?6, won = ?7, score = ?8"
# Two copies can part ways on one game while they cannot save. Then a win is final, and a loss gives
# way only to a change of result.
_PUT = f"""{_INSERT.format(_LATEST)} {_UPDATE}, uncounted = uncounted OR ?9, recency = {_LATEST}
    WHERE finished IS NULL OR (?9 AND NOT won)"""
_ADOPT = f"{_INSERT.format(_LATEST)} DO NOTHING"
_MERGE = f"{_INSERT.format(0)} {_UPDATE}, uncounted = 0 WHERE finished IS NULL"
_AMEND = "UPDATE games SET saved = ? WHERE game = ? AND id = ? AND saved = ?"
_TOUCH = f"UPDATE games SET recency = {_LATEST} WHERE game = ?1 AND id = ?2"
_COUNTED = "UPDATE games SET uncounted = 0 WHERE game = ? AND id = ? AND won IS ? AND score IS ?"
# The row stays, for it may be on a table, and it tells which deals have been seen.
_STRIKE_OUT = "UPDATE games SET finished = NULL WHERE {} AND finished <= ?"
_SET_ASIDE = "UPDATE OR REPLACE games SET game = 'unreadable/' || game WHERE game = ? AND id = ?"


class Games:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._statements: dict[tuple[object, ...], Statement] = {}
        self._unsaved: dict[tuple[str, str], Row] = {}
        """In the order in which they were last played."""
        self._unmerged: list[Row] = []
        self.results_changed = 0
        """Goes up whenever this copy of the program adds or withdraws a result."""

    @property
    def has_unsaved(self) -> bool:
        return bool(self._statements)

    @property
    def unsaved(self) -> list[Statement]:
        return list(self._statements.values())

    def find(self, game: str, id: str) -> Row | None:
        if row := self._unsaved.get((game, id)):
            return row
        return next(iter(self._select("game = ? AND id = ?", game, id)), None)

    def recent(self, game: str, most: int) -> list[Row]:
        """Those that were last played, the latest first."""
        unsaved = [row for row in reversed(self._unsaved.values()) if row.game == game]
        stored = self._select("game = ? AND recency > 0 ORDER BY recency DESC LIMIT ?", game, most)
        return [*unsaved, *(row for row in stored if row.key not in self._unsaved)][:most]

    def latest(self, game: str) -> Row | None:
        return next(iter(self.recent(game, 1)), None)

    def recently_finished(self, game: str, most: int, where: str) -> list[str]:
        """The ids of those among the last to be played or imported that meet a condition."""
        # Bounded, since an emptied History leaves any number of rows without a result.
        latest = "SELECT * FROM games WHERE game = ? ORDER BY recency DESC, rowid DESC LIMIT ?"
        ended = f"SELECT * FROM ({latest}) WHERE finished IS NOT NULL LIMIT ?"
        sql = f"SELECT id FROM ({ended}) WHERE {where}"
        return [id for [id] in self.database.read(sql, game, 10 * most, most)]

    def uncounted(self, game: str) -> list[Row]:
        return self._select("game = ? AND uncounted ORDER BY recency", game)

    def finished(self) -> list[Row]:
        """Oldest first."""
        # The types too, for SQLite lets anything into any column.
        sound = "typeof(finished) || typeof(date) || typeof(score) = 'integertextinteger'"
        stored = self._select(f"{sound} AND game NOT LIKE 'unreadable/%' ORDER BY recency, rowid")
        rows = {row.key: row for row in (*self._unmerged, *stored, *self._unsaved.values())}
        gone = self._to_be_struck_out()
        ended = (row for row in rows.values() if row.finished is not None and row.key not in gone)
        return sorted(ended, key=lambda row: row.finished or 0)

    def put(self, row: Row) -> None:
        """Save a game as the one that was last played."""
        if row.uncounted:
            self.results_changed += 1
            self._statements.pop((_COUNTED, *row.key), None)
        if (earlier := self._unsaved.pop(row.key, None)) and earlier.uncounted:
            row = row._replace(uncounted=True)
        self._unsaved[row.key] = row
        self._run(_PUT, row, row)

    def adopt(self, row: Row) -> None:
        """As `put`, unless that game is there already."""
        if not self.find(*row.key):
            self._unsaved[row.key] = row
            self._run(_ADOPT, row, row)

    def merge(self, rows: Sequence[Row]) -> None:
        """Add the finished games of another machine, but for those that have a result here."""
        self._unmerged += rows
        self.results_changed += 1
        self._statements[(_MERGE,)] = _MERGE, self._unmerged
        self.save()

    def touch(self, row: Row) -> None:
        """Make it the one that was last played."""
        if row.key in self._unsaved:
            self._unsaved[row.key] = self._unsaved.pop(row.key)
        self._statements.pop((_TOUCH, *row.key), None)
        self._run(_TOUCH, row, row.key)

    def amend(self, row: Row, saved: str) -> Row:
        """Give it a new record and nothing else, unless it has been played on since."""
        amended = row._replace(saved=saved)
        if (unsaved := self._unsaved.get(row.key)) and unsaved.saved == row.saved:
            self._unsaved[row.key] = unsaved._replace(saved=saved)
        self._statements.pop((_AMEND, *row.key), None)
        self._run(_AMEND, row, (saved, *row.key, row.saved))
        return amended

    def mark_counted(self, row: Row) -> None:
        """Unless its result has changed since."""
        unsaved = self._unsaved.get(row.key)
        if not unsaved or (unsaved.won, unsaved.score) == (row.won, row.score):
            self._run(_COUNTED, row, (*row.key, row.won, row.score))

    def strike_out(self, where: str, until: int) -> None:
        """Take away the results that meet a condition, but none that comes after `until`."""
        self.results_changed += 1
        self._statements.pop((_STRIKE_OUT, where), None)
        self._statements[_STRIKE_OUT, where] = _STRIKE_OUT.format(where), [(until,)]
        self.save()

    def set_aside(self, row: Row) -> None:
        self._unsaved.pop(row.key, None)
        self._run(_SET_ASIDE, row, row.key)

    def save(self) -> None:
        if self._statements and self.database.write(self._statements.values()):
            self._statements, self._unsaved, self._unmerged = {}, {}, []

    def _to_be_struck_out(self) -> set[tuple[str, str]]:
        if any(kind == _STRIKE_OUT for kind, *_ in self._statements):
            with closing(self.database.copy()) as copy, suppress(sqlite3.DatabaseError):
                execute(copy, self.unsaved)
                return set(copy.execute("SELECT game, id FROM games WHERE finished IS NULL"))
        return set()

    def _run(self, sql: str, row: Row, values: Sequence[object]) -> None:
        # Only the last of its kind need wait, so a long time without a disk costs little.
        self._statements[sql, *row.key] = sql, [values]
        self.save()

    def _select(self, where: str, *values: object) -> list[Row]:
        return list(map(Row._make, self.database.read(f"{_SELECT} WHERE {where}", *values)))
