"""A Top 10. A result goes in at once under the last name used, and is named afterwards."""

from dataclasses import dataclass
from typing import Any, Generic, cast

from qtretro.core import scores
from qtretro.core.game import GameKind
from qtretro.core.ledger.result import Result
from qtretro.core.scores import PLAYER, E, Player
from qtretro.storage.store import Store


@dataclass(frozen=True)
class HighScores(Generic[E]):
    store: Store
    kind: GameKind[Any]
    lists: tuple[str, ...]
    """One, or several whose entries are ranked together."""

    def top10(self) -> tuple[E, ...]:
        return scores.top10(entry for entry, _ in self._entries)

    def unnamed(self, id: str) -> "Place[E] | None":
        """The place of a game or a round, if it has one that waits for its name."""
        entries = self._entries
        for entry, result in entries:
            if entry.id == id and not entry.settled:
                is_placed = scores.makes_the_list((each for each, _ in entries), entry)
                return Place(self, entry, result) if is_placed else None
        return None

    @property
    def _entries(self) -> list[tuple[E, Result]]:
        results = self.store.summary(self.kind).competing(*self.lists)
        return [(cast(E, entry), each) for each in results if (entry := self.kind.entry(each))]


@dataclass(frozen=True)
class Place(Generic[E]):
    high_scores: HighScores[E]
    entry: E
    result: Result

    @property
    def rival(self) -> E | None:
        """The entry that holds this one's place under the name that it has for now."""
        held = (each for each in self.high_scores.top10() if each.id != self.entry.id)
        return next((each for each in held if each.claim == self.entry.claim), None)

    def settle(self, name: str) -> None:
        store = self.high_scores.store
        store.ledger.amend(self.result, name=name, named=True)
        store.save_results(self.high_scores.kind)
        store.save(PLAYER, Player(name))
