"""A stored Top 10. A result goes in at once under the last name used, and is named afterwards."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Any, Generic

from qtretro.core import scores
from qtretro.core.record import Record
from qtretro.core.scores import E, Ranking
from qtretro.storage.store import Store


@dataclass(frozen=True)
class HighScores(Generic[E]):
    store: Store
    record: Record[Any]
    """Its type is a `Ranking` of E."""

    def top10(self, league: Hashable = None) -> tuple[E, ...]:
        return scores.top10(scores.in_league(self._entries, league))

    def erase(self, league: Hashable = None) -> None:
        # Those that the player saw, and none that turn up before this can be saved.
        erased = {entry.id for entry in scores.in_league(self._entries, league)}

        def without(old: Ranking[E]) -> Ranking[E]:
            return replace(old, entries=tuple(e for e in old.entries if e.id not in erased))

        self.store.update(self.record, without)

    def unnamed(self, id: str) -> "Place[E] | None":
        """The place of a game or a round, if it has one that waits for its name."""
        waiting = (entry for entry in self._entries if entry.id == id and not entry.settled)
        return next((Place(self, entry) for entry in waiting), None)

    @property
    def _entries(self) -> tuple[E, ...]:
        ranking: Ranking[E] = self.store.load(self.record)
        return ranking.entries


@dataclass(frozen=True)
class Place(Generic[E]):
    high_scores: HighScores[E]
    entry: E

    @property
    def rival(self) -> E | None:
        """The entry that holds this one's place under the name that it has for now."""
        held = (e for e in self.high_scores.top10(self.entry.league) if e.id != self.entry.id)
        return next((each for each in held if each.claim == self.entry.claim), None)

    def settle(self, name: str) -> None:
        store, record = self.high_scores.store, self.high_scores.record
        store.change(lambda records: scores.settle_place(records, record, self.entry, name))
