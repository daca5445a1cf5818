"""The statistics and Top 10s in the settings, where they outlast the loss of the database."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import accumulate
from sqlite3 import Connection
from typing import Any

from qtretro.core.ledger.result import digest, from_json, to_json
from qtretro.core.ledger.statistics import Share
from qtretro.core.ledger.summary import Summary, place_alone
from qtretro.core.messages import tr
from qtretro.core.record import Record, dump, plain
from qtretro.storage.ledger import rows
from qtretro.storage.ledger.rows import Stamp
from qtretro.storage.records import Texts

_ENDING = "/records"
# However many machines an import brings, the settings must stay well within their limit.
_ROOM = 200_000


@dataclass(frozen=True)
class SpareCopy:
    ledger: str = ""
    revision: int = 0
    is_ahead: bool = False
    """Whether it has results that the database had not been able to save."""
    statistics: tuple[Share, ...] = ()
    top10: tuple[Any, ...] = ()
    """Results, which are checked only when they are needed."""

    @classmethod
    def of(cls, summary: Summary, stamp: Stamp, *, is_ahead: bool) -> "SpareCopy":
        shares = sorted(summary.shares, key=lambda each: -each.totals.played)
        sizes = accumulate(len(dump(plain(each))) for each in shares)
        kept = tuple(each for each, size in zip(shares, sizes, strict=True) if size <= _ROOM)
        places = tuple(to_json(place_alone(each)) for each in summary.places)
        return cls(*stamp, is_ahead, kept, places)

    @property
    def summary(self) -> Summary:
        """An InputError says that it is damaged."""
        return Summary(self.statistics, list(map(from_json, self.top10)))

    def knows_more_than(self, stamp: Stamp | None) -> bool:
        if not stamp or self.ledger != stamp.ledger:
            return True
        return self.is_ahead or self.revision > stamp.revision

    def says_the_same_as(self, other: "SpareCopy") -> bool:
        return self.revision <= other.revision and replace(self, revision=other.revision) == other


@cache
def spare_record(game: str) -> Record[SpareCopy]:
    return Record(game + _ENDING, lambda: tr("the statistics and Top 10s"), SpareCopy)


def spare_records(texts: Texts) -> Iterator[Record[SpareCopy]]:
    return (spare_record(key.removesuffix(_ENDING)) for key in texts if key.endswith(_ENDING))


def mark_of(copy: SpareCopy) -> str:
    return f"{copy.ledger} {copy.revision} {digest(copy)}"


def take_in(connection: Connection, copy: SpareCopy, summary: Summary) -> None:
    """Keep as bases the games that the ledger lacks, and their places in the Top 10s."""
    if not rows.take_once(connection, mark_of(copy)):
        return
    here = {(each.game, each.key) for each in rows.bases(connection)}

    def is_lacking(share: Share) -> bool:
        if not share.results:
            return (share.game, share.key) not in here
        sql = """SELECT count(*) FROM results
            WHERE game = ? AND league = ? AND origin = ? AND sequence BETWEEN ? AND ?"""
        [present] = connection.execute(sql, (share.game, *share.key, share.first, share.last))
        return bool(present[0] < share.results)

    rows.merge_bases(connection, list(filter(is_lacking, summary.shares)))
    for place in summary.places:
        if not any(each.top10 for each in rows.endings(connection, place.game, place.game_id)):
            rows.merge(connection, [place])
    connection.execute("UPDATE ledger SET revision = max(revision, ?) + 1", [copy.revision])
