"""Finished games in any order and a page at a time, as quickly among many as among few.

The indexes are no part of the format. SQLite keeps them up whichever release writes, and any that
is missing is made when it is first wanted.
"""

import sqlite3
from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple
from zlib import crc32

from qtretro.core.selection import Selection
from qtretro.storage.database import execute
from qtretro.storage.games import Games, Row

_PAGE = 64
# Indexing so many takes less than a frame.
_FEW = 200


class Moment(NamedTuple):
    """The end of a game."""

    number: int
    """Its place among those selected, from 1."""
    date: str
    finished: int
    rowid: int


def _name(selection: Selection) -> str:
    """From its definition, so that another release's index is never taken for ours."""
    return f"selection_{crc32(' '.join(selection).encode()):08x}"


def _definition(selection: Selection) -> str:
    where, *order = selection
    columns = ", ".join(filter(None, order))
    return f"CREATE INDEX IF NOT EXISTS {_name(selection)} ON games ({columns}) WHERE {where}"


class Archive:
    """For one look at the games. Those that are held unsaved are among them."""

    def __init__(self, games: Games) -> None:
        self._games = games
        self._copy: sqlite3.Connection | None = None
        """The database in memory, with what could not be written to its file."""
        self._indexed: set[Selection] = set()
        self.refresh()

    def refresh(self) -> None:
        self._is_stale = True

    def close(self) -> None:
        if self._copy:
            self._copy.close()
        self._copy, self._indexed = None, set()

    def make_indexes(self, selections: Iterable[Selection]) -> None:
        for selection in selections:
            self._games.database.add_index(_definition(selection))

    @property
    def is_small(self) -> bool:
        return not self._games.database.read("SELECT 1 FROM games WHERE rowid > ? LIMIT 1", _FEW)

    def strike_out(self, selection: Selection, key: str) -> None:
        """Take away the results with that key: those that are there now, and no later ones."""
        where = f"{selection.where} AND {selection.key} = '{key}'"
        sql = f"SELECT finished {self.rows_of(selection)} AND {selection.key} = ?"
        for [until] in self.read(f"{sql} ORDER BY finished DESC LIMIT 1", key):
            self._games.strike_out(where, until)
        self.refresh()

    def moments(self, selection: Selection, key: str, most: int) -> list[Moment]:
        """Evenly spread over the games with that key, from the first to the last."""
        rows = f"{self.rows_of(selection)} AND {selection.key} = ?"
        count = self.count(rows, key)
        steps = min(count, most) - 1
        found: list[Moment] = []
        last = Moment(0, "", -(2**63), 0)
        for step in range(steps + 1):
            number = 1 + step * (count - 1) // max(steps, 1)
            after = f"{rows} AND (finished, rowid) > (?, ?) ORDER BY finished, rowid"
            sql = f"SELECT date, finished, rowid {after} LIMIT 1 OFFSET ?"
            for row in self.read(sql, key, last.finished, last.rowid, number - last.number - 1):
                found.append(last := Moment(number, *row))
        return found

    def latest(
        self,
        selection: Selection,
        key: str,
        columns: str,
        moments: Sequence[Moment],
        most: int,
        first_among: Selection | None = None,
    ) -> list[list[Any]]:
        """For each moment, some columns of the last games up to then, the oldest first.

        A game is left out if one in `first_among`, with the same key there, began before it ended.
        """
        same = first_among.key if first_among else "NULL"
        rows = f"SELECT *, rowid AS place, {same} AS same {self.rows_of(selection)}"
        sql = f"""SELECT {columns} FROM ({rows} AND {selection.key} = ?) AS this
            WHERE (finished, place) > (?, ?) AND (finished, place) <= (?, ?)"""
        if first_among:
            sql += f""" AND NOT EXISTS (SELECT 1 {self.rows_of(first_among)} AND {same} = this.same
                AND (started, rowid) < (this.finished, this.place) AND rowid != this.place)"""
        sql += " ORDER BY finished DESC, place DESC LIMIT ?"
        window: deque[Any] = deque(maxlen=most)
        windows, since = [], (-(2**63), 0)
        for moment in moments:
            until = moment.finished, moment.rowid
            window.extend(reversed(self.read(sql, key, *since, *until, most)))
            windows.append(list(window))
            since = until
        return windows

    def rows_of(self, selection: Selection) -> str:
        """The FROM and WHERE of a query."""
        self._catch_up()
        if selection not in self._indexed:
            if not (self._copy or self._has_index(selection)):
                self._copy = self._games.database.copy()
            if self._copy:
                self.read(_definition(selection))
            self._indexed.add(selection)
        return f"FROM games INDEXED BY {_name(selection)} WHERE {selection.where}"

    def count(self, rows: str, *values: object) -> int:
        return sum(count for [count] in self.read(f"SELECT count(*) {rows}", *values))

    def read(self, sql: str, *values: object) -> list[Any]:
        if not self._copy:
            return self._games.database.read(sql, *values)
        with suppress(sqlite3.DatabaseError):
            return self._copy.execute(sql, values).fetchall()
        return []

    def _has_index(self, selection: Selection) -> bool:
        database = self._games.database
        is_there = database.read("SELECT 1 FROM sqlite_master WHERE name = ?", _name(selection))
        return bool(is_there) or database.add_index(_definition(selection))

    def _catch_up(self) -> None:
        if not self._is_stale:
            return
        self._is_stale = False
        if unsaved := self._games.unsaved:
            self._copy = self._copy or self._games.database.copy()
            with suppress(sqlite3.DatabaseError):
                execute(self._copy, unsaved)
            self._indexed.clear()
        else:
            self.close()


class SortedRows:
    """A selection as a list. Games that have no key come last, whichever way it runs."""

    def __init__(self, archive: Archive, selection: Selection, *, descending: bool) -> None:
        self._archive, self._key, self._descending = archive, selection.key, descending
        self._rows = archive.rows_of(selection)
        self._count = archive.count(self._rows)
        self._pages: dict[int, list[Row]] = {}

    def __len__(self) -> int:
        return self._count

    def at(self, number: int) -> Row | None:
        """None if the game has gone since the list was made."""
        place = self._count - 1 - number if self._descending else number + self._keyless
        page, line = divmod(place % max(self._count, 1), _PAGE)
        if page not in self._pages:
            self._pages[page] = self._read(page * _PAGE)
        return next(iter(self._pages[page][line:]), None)

    def find(self, row: Row) -> int | None:
        key, count = self._key or "NULL", self._archive.count
        sql = f"SELECT {key}, finished, rowid FROM games WHERE game = ? AND id = ? AND finished"
        for value, *time in self._archive.read(sql, *row.key):
            tied = f"{self._rows} AND {key} IS ? AND (finished, rowid) < (?, ?)"
            place = count(tied, value, *time)
            if value is not None:
                place += self._keyless + count(f"{self._rows} AND {key} < ?", value)
            number = self._count - 1 - place if self._descending else place - self._keyless
            return number % self._count if self._count else None
        return None

    @cached_property
    def _keyless(self) -> int:
        return self._archive.count(f"{self._rows} AND {self._key} IS NULL") if self._key else 0

    def _read(self, start: int) -> list[Row]:
        """In the index's own order, counting from its nearer end."""
        size = min(_PAGE, self._count - start)
        from_end = self._count - start - size
        way = "DESC" if from_end < start else "ASC"
        order = ", ".join(f"{each} {way}" for each in (self._key, "finished", "rowid") if each)
        sql = f"SELECT {', '.join(Row._fields)} {self._rows} ORDER BY {order} LIMIT ? OFFSET ?"
        rows = list(map(Row._make, self._archive.read(sql, size, min(start, from_end))))
        return rows[::-1] if from_end < start else rows
