"""A stored Top 10: a result goes in at once under the last name used, and is named afterwards."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any, Generic

from PySide6.QtWidgets import QWidget

from qtretro.core import scores
from qtretro.core.record import Record
from qtretro.core.scores import PLAYER, E, Player
from qtretro.shell.dialogs import NameDialog
from qtretro.storage.store import Store


class HighScores(Generic[E]):
    def __init__(self, store: Store, record: Record[Any]) -> None:
        """The record's type is a `Ranking` of E."""
        self._store = store
        self._record = record

    def top10(self, league: Hashable = None) -> tuple[E, ...]:
        return scores.top10(scores.in_league(self._store.load(self._record).entries, league))

    def erase(self, league: Hashable = None) -> None:
        with self._store.transaction():
            old = self._store.load(self._record)
            erased = scores.in_league(old.entries, league)
            kept = tuple(entry for entry in old.entries if entry not in erased)
            self._store.save(self._record, replace(old, entries=kept))

    def claim(self, entry: E) -> "Claim[E] | None":
        """Store the entry, if it makes the list."""
        with self._store.transaction():
            entry = replace(entry, name=self._store.load(PLAYER).name, settled=False)
            if not scores.makes_the_list(self.top10(entry.league), entry):
                return None
            self._enter(entry)
        return Claim(self, entry)

    def settle(self, entry: E, name: str) -> None:
        with self._store.transaction():
            self._enter(scores.settled(entry, name))
            self._store.save(PLAYER, Player(name))

    def _enter(self, entry: E) -> None:
        self._store.update(
            self._record, lambda old: replace(old, entries=scores.enter(old.entries, entry))
        )


class Claim(Generic[E]):
    """A place in a Top 10 that waits for its name."""

    def __init__(self, high_scores: HighScores[E], entry: E) -> None:
        self.entry = entry
        self._high_scores = high_scores

    def settle(self, name: str) -> None:
        self._high_scores.settle(self.entry, name)

    def ask_name(self, parent: QWidget, praise: str) -> None:
        dialog = NameDialog(parent, praise, self.entry.name)
        dialog.finished.connect(lambda: self.settle(dialog.name))
        dialog.pop_up()
