"""Taking over what the releases before the ledger stored of one game."""

from contextlib import suppress
from datetime import datetime
from sqlite3 import Connection
from typing import Any

from qtretro.core.game import GameKind
from qtretro.core.ledger.old import OldGame, OldStart
from qtretro.core.ledger.result import digest
from qtretro.core.messages import InputError
from qtretro.core.record import parse
from qtretro.core.task import Progress, part_of
from qtretro.storage import games
from qtretro.storage.games import Row
from qtretro.storage.ledger import rows
from qtretro.storage.ledger.incoming import Incoming
from qtretro.storage.records import Records
from qtretro.storage.sqlite import schema

_COLUMNS = f"{', '.join(OldGame._fields)} FROM unconverted WHERE game = ?"
_TYPES = "typeof(id) || typeof(saved) || typeof(started) = 'texttextinteger'"
_HAS_RESULT = f"{_TYPES} AND typeof(date) || typeof(score) = 'textinteger'"


def upgrade(
    connection: Connection, kind: GameKind[Any], stored: Records, now: datetime, progress: Progress
) -> None:
    """Convert a game's old rows and records, in the caller's transaction. A repeat adds nothing."""
    texts = [stored.text(each) for each in (kind.record, *kind.old_release().RECORDS)]
    is_new = rows.take_once(connection, f"{kind.name} {digest(*texts)}")
    records = stored if is_new else stored.holding({})
    _take_game_from_settings(connection, kind, records, now)
    incoming = Incoming()
    unreadable = _add_finished(connection, kind, incoming, part_of(progress, 0, 0.7))
    sql = f"SELECT id, saved, started FROM unconverted WHERE game = ? AND {_TYPES}"
    unfinished = map(OldStart._make, connection.execute(f"{sql} AND date IS NULL", [kind.name]))
    incoming.convert(kind, records, unfinished, exported=False)
    incoming.merge_into(connection, part_of(progress, 0.7, 1))
    _keep_rows(connection, kind, unreadable)


def _take_game_from_settings(
    connection: Connection, kind: GameKind[Any], records: Records, now: datetime
) -> None:
    """Add the one game that the first release kept in its settings. If over, it was counted."""
    if not (saved := records.find(kind.record)):
        return
    if connection.execute(f"SELECT {_COLUMNS} AND id = ?", (kind.name, saved.id)).fetchone():
        return
    game, when = kind.resume(saved), round(now.timestamp() * 1000)
    ending = kind.ending(game)
    is_recorded = ending and kind.is_listed(ending)
    result = (when, now.date().isoformat(), ending.won, ending.score) if ending else ()
    values = kind.name, game.id, records.text(kind.record), when
    sql = "INSERT INTO unconverted VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, 1e9)"
    connection.execute(sql, (*values, *(result if is_recorded else [None] * 4)))


def _add_finished(
    connection: Connection, kind: GameKind[Any], incoming: Incoming, progress: Progress
) -> set[str]:
    """Add the finished games to `incoming`. Returns the ids of those that cannot be read."""
    count = schema.count(connection, "unconverted WHERE game = ?", kind.name)
    unreadable = set()
    finished = connection.execute(f"SELECT {_COLUMNS} AND {_HAS_RESULT}", [kind.name])
    for done, game in enumerate(map(OldGame._make, finished)):
        progress(done / count)
        try:
            incoming.add_old(kind, game)
        except InputError:
            unreadable.add(game.id)
    return unreadable


def _keep_rows(connection: Connection, kind: GameKind[Any], unreadable: set[str]) -> None:
    """Move to `games` the old rows with no result, and the latest others, which may be open."""
    sql = """SELECT id, saved, started, date IS NULL, recency FROM unconverted WHERE game = ?
        ORDER BY recency, rowid"""
    found = connection.execute(sql, [kind.name])
    count = schema.count(connection, "unconverted WHERE game = ?", kind.name)
    for at, (id, saved, started, is_open, recency) in enumerate(found):
        if id in unreadable:
            games.adopt(connection, Row(f"unreadable/{kind.name}", id, saved, started))
        elif is_open or (recency and count - at <= games.KEPT):
            deal = None
            with suppress(InputError):
                deal = kind.deal(kind.record.convert(parse(saved)))
            games.adopt(connection, Row(kind.name, id, saved, started, is_open, deal))
    # What was set aside, or is of a game that we do not have, stays as it is.
    others = "game NOT IN ('golf', 'destroyer')"
    sql = "INSERT OR IGNORE INTO games SELECT game, id, saved, started, 1, NULL, recency"
    connection.execute(f"{sql} FROM unconverted WHERE {others}")
    connection.execute(f"DELETE FROM unconverted WHERE game = ? OR {others}", [kind.name])
