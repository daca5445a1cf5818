"""Stepping through a game that has been played. The game itself stays where it is."""

from dataclasses import dataclass, replace
from typing import Generic

from qtretro.core.move_list import MoveList, P


@dataclass(frozen=True)
class Replay(Generic[P]):
    history: MoveList[P]
    cursor: int = 0
    stops: tuple[int, ...] = ()
    """The positions that are worth a look, in order."""

    @property
    def now(self) -> P:
        return self.history.positions[self.cursor]

    @property
    def is_at_end(self) -> bool:
        return self.cursor == self.history.cursor

    def at(self, cursor: int) -> "Replay[P]":
        return replace(self, cursor=max(0, min(cursor, self.history.cursor)))

    def at_next_stop(self) -> "Replay[P]":
        """After the last, the first."""
        later = [stop for stop in self.stops if stop > self.cursor]
        return self.at((later or self.stops or [self.cursor])[0])

    def at_previous_stop(self) -> "Replay[P]":
        earlier = [stop for stop in self.stops if stop < self.cursor]
        return self.at((earlier or self.stops or [self.cursor])[-1])
