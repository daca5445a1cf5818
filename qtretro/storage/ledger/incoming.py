"""Results from a file or an earlier release, which wait on the disk until all are checked."""

import marshal
import weakref
from collections.abc import Iterable, Iterator
from sqlite3 import Connection
from tempfile import SpooledTemporaryFile
from typing import Any, NamedTuple

from qtretro.core.game import GameKind
from qtretro.core.ledger.old import Conversion, OldGame, OldStart
from qtretro.core.ledger.result import Result, merged
from qtretro.core.ledger.statistics import Share
from qtretro.core.record import Editor
from qtretro.core.task import Progress, part_of
from qtretro.storage.ledger import rows
from qtretro.storage.sqlite import schema

_BATCH = 500
_IN_MEMORY = 5_000_000


class News(NamedTuple):
    """What a merge would bring."""

    games: int
    """Finished games that are not here."""
    has_more: bool
    """Whether it would change anything else: a mark, a name, a base or a record with no game."""


class Incoming:
    def __init__(self) -> None:
        self.bases: list[Share] = []
        self.games = 0
        """How many of the results are games."""
        self._file = SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._batch: list[tuple[Any, ...]] = []
        self._sizes: list[int] = []
        self._old: dict[str, list[Result]] = {}
        self._uncounted: set[str] = set()
        self._conversions: dict[str, Conversion] = {}

    def add(self, result: Result) -> None:
        self.games += bool(result.saved)
        self._batch.append(tuple(result))
        if len(self._batch) == _BATCH:
            self._put_away()

    def add_old(self, kind: GameKind[Any], game: OldGame) -> None:
        """Add an earlier release's game, or raise an InputError. Call `convert` after the last."""
        kind.check(result := game.completed(kind.old_release().result(game)))
        self.add(result)
        self._old.setdefault(kind.name, []).append(result._replace(saved=""))
        if game.uncounted:
            self._uncounted.add(result.game_id)

    def convert(
        self,
        kind: GameKind[Any],
        records: Editor,
        unfinished: Iterable[OldStart] = (),
        *,
        exported: bool,
    ) -> None:
        """Lay a game's old records over its old games."""
        results = self._old.pop(kind.name, [])
        old = Conversion(kind.name, results, self._uncounted, exported=exported)
        kind.old_release().convert(records, old, unfinished)
        old.results.clear()
        if results or old.added:
            self._conversions[kind.name] = old
        self.bases += old.bases
        for result in old.added:
            self.add(result)

    def news(self, connection: Connection, progress: Progress) -> News:
        games, has_more = 0, False
        for batch in self._batches(progress):
            known = rows.known_games(connection, batch)
            for result in batch:
                is_known = (result.game, result.game_id) in known
                same = rows.stored(connection, result) if is_known else None
                if result.saved and not result.hidden and (not same or same.hidden):
                    games += 1
                else:
                    has_more = has_more or not same or merged(same, result) != same
        return News(games, has_more or bool(rows.changed_bases(connection, self.bases)))

    def merge_into(self, connection: Connection, progress: Progress) -> None:
        """Merge these results and bases into a ledger, within the caller's transaction."""
        # Where most of the results are new, to make the indexes again is far quicker.
        is_most = self.games > max(_BATCH, schema.count(connection, "results"))
        indexes = schema.drop_indexes(connection) if is_most else []
        for batch in self._batches(part_of(progress, 0, 0.7 if indexes else 1)):
            rows.merge(connection, batch)
        for done, definition in enumerate(indexes):
            progress(0.7 + 0.3 * done / len(indexes))
            connection.execute(definition)
        rows.merge_bases(connection, self.bases)

    def _put_away(self) -> None:
        self._file.seek(0, 2)
        self._sizes.append(self._file.write(marshal.dumps(self._batch)))
        self._batch = []

    def _batches(self, progress: Progress) -> Iterator[list[Result]]:
        self._put_away()
        self._file.seek(0)
        for done, size in enumerate(self._sizes):
            progress(done / len(self._sizes))
            batch = list(map(Result._make, marshal.loads(self._file.read(size))))
            yield list(map(self._finished, batch)) if self._conversions else batch

    def _finished(self, result: Result) -> Result:
        old = None if result.origin else self._conversions.get(result.game)
        return old.finish(result) if old else result
