"""What has been said to each friend and by them. It is kept on this machine, and never exported."""

from sqlite3 import Connection
from typing import NamedTuple

from qtretro.storage.sqlite.database import Database

KEPT = 500
"""So many of the latest lines are kept for each friend, and any older one that is still waiting."""


class ChatLine(NamedTuple):
    id: str
    """Random, so that a line is known when it comes again, whatever its sender has lost."""
    date: str
    text: str
    is_ours: bool = False
    is_waiting: bool = False
    """Whether it is ours, and the friend has yet to say that it came."""


_NEXT = "(SELECT coalesce(max(place), 0) + 1 FROM chat WHERE friend = ?1)"
_ADD = f"INSERT OR IGNORE INTO chat VALUES (?1, ?2, ?3, ?4, ?5, ?6, {_NEXT})"
_PRUNE = f"DELETE FROM chat WHERE friend = ?1 AND NOT is_waiting AND place < {_NEXT} - ?2"
_DELIVER = "UPDATE chat SET is_waiting = 0 WHERE friend = ? AND is_ours AND id = ?"
_FORGET = "DELETE FROM chat WHERE friend = ?"


class ChatLog:
    """One friend's lines. A change is held until the database's next `save`."""

    def __init__(self, database: Database, friend: str) -> None:
        self._database, self._friend = database, friend

    def lines(self) -> list[ChatLine]:
        """The oldest first."""
        sql = f"SELECT {', '.join(ChatLine._fields)} FROM chat WHERE friend = ? ORDER BY place"
        return list(map(ChatLine._make, self._database.read(sql, self._friend)))

    def add(self, line: ChatLine) -> None:
        def add(connection: Connection) -> None:
            connection.execute(_ADD, (self._friend, *line))
            connection.execute(_PRUNE, (self._friend, KEPT))

        self._database.hold(add)

    def mark_delivered(self, id: str) -> None:
        self._database.hold(lambda connection: connection.execute(_DELIVER, (self._friend, id)))

    def forget(self) -> None:
        self._database.hold(lambda connection: connection.execute(_FORGET, [self._friend]))
