"""What the Admiral remembers of a player."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from qtretro.core.record import Record, require_counts
from qtretro.destroyer.fleet import Fleet
from qtretro.destroyer.grid import Cell


@dataclass(frozen=True)
class Habits:
    games: int = 0

    def __post_init__(self) -> None:
        require_counts(self.games)

    def after(self, fleet: Fleet, shots: Sequence[Cell]) -> "Habits":
        return Habits(self.games + 1)


def hide(rng: Random, habits: Habits | None) -> Fleet:
    return Fleet.random(rng)


HABITS = Record("destroyer/habits", "the Admiral's memory", Habits)
