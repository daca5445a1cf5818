"""Each game's statistics and Top 10s, without counting every result each time.

The database keeps the summary of all but the latest results. A change to any of those drops it.
"""

from collections.abc import Iterable
from contextlib import suppress
from itertools import takewhile
from sqlite3 import Connection
from typing import Any, NamedTuple

from qtretro.core.game import GameKind
from qtretro.core.ledger.result import Result, to_json
from qtretro.core.ledger.statistics import Share
from qtretro.core.ledger.summary import Summary
from qtretro.core.messages import InputError
from qtretro.core.record import dump, parse, plain, typed
from qtretro.storage.ledger import rows
from qtretro.storage.ledger.rows import FIGURES, IN_ORDER, Stamp

# So many are left out of the kept summary, for these are the ones that Undo or a name may change.
_LATEST = 16
_EARLIEST = -(2**62)


class Earlier(NamedTuple):
    """The summary of the results up to one `sequence`."""

    game: str
    sequence: int
    summary: Summary
    stamp: Stamp

    def keep(self, connection: Connection) -> None:
        """Store this summary, unless the results have changed since it was worked out."""
        if rows.stamp(connection) == self.stamp:
            shares, places = plain(self.summary.shares), list(map(to_json, self.summary.places))
            values = self.game, self.sequence, dump([shares, places])
            connection.execute("INSERT OR REPLACE INTO summaries VALUES (?, ?, ?)", values)


def summarise(connection: Connection, kind: GameKind[Any]) -> tuple[Summary, Earlier | None]:
    """The summary, and perhaps an earlier one that is worth keeping."""
    stamp, is_new = rows.stamp(connection), False
    if not (earlier := _kept(connection, kind.name, stamp)):
        earlier, is_new = _count(connection, kind, stamp), True
    where = f"game = ? AND sequence > ? {IN_ORDER}"
    later = list(rows.select(connection, where, kind.name, earlier.sequence, columns=FIGURES))
    if len(later) > 2 * _LATEST:
        until = later[-_LATEST].sequence
        summary = earlier.summary.after([each for each in later if each.sequence <= until])
        earlier, is_new = Earlier(kind.name, until, summary.trimmed(kind.entry), stamp), True
        later = [each for each in later if each.sequence > until]
    return earlier.summary.after(later), earlier if is_new else None


def _kept(connection: Connection, game: str, stamp: Stamp) -> Earlier | None:
    sql = "SELECT sequence, summary FROM summaries WHERE game = ?"
    for sequence, text in connection.execute(sql, [game]).fetchall():
        with suppress(InputError, TypeError, ValueError):
            shares, places = parse(text)
            summary = Summary([typed(Share, it) for it in shares], [Result(**it) for it in places])
            return Earlier(game, sequence, summary, stamp)
    return None


def _count(connection: Connection, kind: GameKind[Any], stamp: Stamp) -> Earlier:
    bases, game = rows.bases(connection, kind.name), kind.name
    floor = max((base.last for base in bases), default=_EARLIEST)
    where = "game = ? ORDER BY sequence DESC LIMIT ?"
    latest = list(rows.select(connection, where, game, _LATEST + 1, columns=FIGURES))
    # Whether a base holds a result can be told only from all of them.
    plain_ones = takewhile(lambda each: each.sequence > floor and not each.is_old, latest[:_LATEST])
    until = max([floor, *(each.sequence for each in latest[len(list(plain_ones)) :])])

    def results() -> Iterable[Result]:
        where = f"game = ? AND sequence <= ? {IN_ORDER}"
        return rows.select(connection, where, game, until, columns=FIGURES)

    return Earlier(game, until, Summary.of(bases, results, kind.entry), stamp)
