"""What the settings hold of the ledger, so that it outlasts the loss or failure of the database."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import accumulate
from sqlite3 import Connection
from typing import Any, TypeVar

from qtretro.core.ledger.result import Result, digest, from_json, to_json
from qtretro.core.ledger.statistics import Share
from qtretro.core.ledger.summary import Summary, place_alone
from qtretro.core.messages import tr
from qtretro.core.record import Json, Record, dump, plain
from qtretro.storage.ledger import rows
from qtretro.storage.ledger.rows import Stamp
from qtretro.storage.records import Texts

T = TypeVar("T")

_ENDING = "/records"
# However much an import or an outage brings, the settings must stay well within their limit.
_ROOM = 200_000


@dataclass(frozen=True)
class SpareCopy:
    """One game's statistics and Top 10s."""

    ledger: str = ""
    revision: int = 0
    statistics: tuple[Share, ...] = ()
    top10: tuple[Any, ...] = ()
    """Results, which are checked only when they are needed."""

    @classmethod
    def of(cls, summary: Summary, stamp: Stamp) -> "SpareCopy":
        shares = _fitting(sorted(summary.shares, key=lambda each: -each.totals.played))
        return cls(*stamp, shares, tuple(map(_place, summary.places)))

    @property
    def summary(self) -> Summary:
        """The copy as a summary, or an InputError if it is damaged."""
        return Summary(self.statistics, list(map(from_json, self.top10)))

    def knows_more_than(self, stamp: Stamp | None) -> bool:
        return not stamp or self.ledger != stamp.ledger or self.revision > stamp.revision

    def says_the_same_as(self, other: "SpareCopy") -> bool:
        return self.revision <= other.revision and replace(self, revision=other.revision) == other


@dataclass(frozen=True)
class Unsaved:
    """Results that the database could not take, the latest first."""

    results: tuple[Any, ...] = ()

    def including(self, results: list[Json]) -> "Unsaved":
        ids = {each["id"] for each in results}
        return Unsaved(_fitting([*results, *(it for it in self.results if it["id"] not in ids)]))

    def without(self, results: list[Json]) -> "Unsaved":
        return Unsaved(tuple(each for each in self.results if each not in results))

    def check(self) -> None:
        for each in self.results:
            from_json(each)


UNSAVED = Record(
    "unsaved", lambda: tr("the results that wait to be saved"), Unsaved, check=Unsaved.check
)


@cache
def spare_record(game: str) -> Record[SpareCopy]:
    return Record(game + _ENDING, lambda: tr("the statistics and Top 10s"), SpareCopy)


def spare_records(texts: Texts) -> Iterator[Record[SpareCopy]]:
    return (spare_record(key.removesuffix(_ENDING)) for key in texts if key.endswith(_ENDING))


def mark_of(copy: SpareCopy) -> str:
    return f"{copy.ledger} {copy.revision} {digest(copy)}"


def take_in(connection: Connection, copy: SpareCopy, summary: Summary) -> None:
    """Keep as bases the games that the ledger lacks, and their places in the Top 10s."""
    # It may have been held while the file was out of reach, and be that file's own.
    if not copy.knows_more_than(rows.stamp(connection)):
        return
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


@lru_cache(maxsize=512)
def _place(result: Result) -> Json:
    return to_json(place_alone(result))


def _fitting(items: Iterable[T]) -> tuple[T, ...]:
    items = list(items)
    sizes = accumulate(len(dump(plain(each))) for each in items)
    return tuple(each for each, size in zip(items, sizes, strict=True) if size <= _ROOM)
