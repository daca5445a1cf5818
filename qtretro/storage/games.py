"""The games that are under way, and the last that were played, a row each."""

import sqlite3
from typing import NamedTuple

from qtretro.storage.sqlite.database import Database

KEPT = 300
"""So many of the latest games keep their rows. Of the rest, only those under way do."""


class Row(NamedTuple):
    game: str
    id: str
    saved: str
    """The set-up and the moves, as a versioned record."""
    started: int
    """In milliseconds from 1970."""
    under_way: bool = False
    deal: int | None = None

    @property
    def key(self) -> tuple[str, str]:
        return self.game, self.id


_SELECT = f"SELECT {', '.join(Row._fields)} FROM games"
_LATEST = "(SELECT coalesce(max(recency), 0) + 1 FROM games WHERE game = ?1)"
_INSERT = f"INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6, {_LATEST}) ON CONFLICT (game, id) DO"
_PUT = f"{_INSERT} UPDATE SET saved = ?3, under_way = ?5, recency = {_LATEST}"
_TOUCH = f"{_INSERT} UPDATE SET recency = {_LATEST}"
_AMEND = "UPDATE games SET saved = ? WHERE game = ? AND id = ? AND saved = ?"
_PRUNE = """DELETE FROM games WHERE game = ?1 AND NOT under_way AND recency < (
    SELECT recency FROM games WHERE game = ?1 ORDER BY recency DESC LIMIT 1 OFFSET ?2 - 1)"""
_SET_ASIDE = "UPDATE OR REPLACE games SET game = 'unreadable/' || game WHERE game = ? AND id = ?"


class Games:
    """The table of saved games. A change is held until the database's next `save`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def find(self, game: str, id: str) -> Row | None:
        return next(iter(self._select("game = ? AND id = ?", game, id)), None)

    def named(self, game: str, start: str) -> list[Row]:
        """The games whose ids begin with `start`, the latest first."""
        where = "game = ?1 AND id >= ?2 AND id < ?2 || char(127) ORDER BY +recency DESC"
        return self._select(where, game, start)

    def of_deal(self, game: str, deal: int) -> list[Row]:
        """The games of one deal, in the order in which they were begun."""
        return self._select("+game = ? AND deal = ? ORDER BY started, rowid", game, deal)

    def recent(self, game: str, most: int) -> list[Row]:
        """The games that were last played, the latest first."""
        return self._select("game = ? ORDER BY recency DESC LIMIT ?", game, most)

    def under_way(self, game: str) -> list[Row]:
        """The games that have been begun and not ended, the latest first."""
        return self._select("game = ? AND under_way ORDER BY recency DESC", game)

    def latest(self, game: str) -> Row | None:
        return next(iter(self.recent(game, 1)), None)

    def put(self, row: Row) -> None:
        """Save a game as the one that was last played."""
        self._database.hold(lambda connection: connection.execute(_PUT, row), (_PUT, row.key))

    def touch(self, row: Row) -> None:
        """Mark a game as the one that was last played, without changing its stored moves."""
        self._database.hold(lambda connection: connection.execute(_TOUCH, row), (_TOUCH, row.key))

    def amend(self, row: Row, saved: str) -> Row:
        """Replace a game's record and nothing else, unless it has been played on since."""
        values = saved, *row.key, row.saved
        self._database.hold(lambda connection: connection.execute(_AMEND, values))
        return row._replace(saved=saved)

    def prune(self, game: str) -> None:
        self._database.hold(lambda it: it.execute(_PRUNE, (game, KEPT)), (_PRUNE, game))

    def set_aside(self, row: Row) -> None:
        self._database.hold(lambda connection: connection.execute(_SET_ASIDE, row.key))

    def _select(self, where: str, *values: object) -> list[Row]:
        return list(map(Row._make, self._database.read(f"{_SELECT} WHERE {where}", *values)))


def adopt(connection: sqlite3.Connection, row: Row) -> None:
    """Save a game as the one that was last played, unless it is there already."""
    connection.execute(f"{_INSERT} NOTHING", row)
