"""A line of Golf's Top 10. Each rule set has a list and statistics of its own."""

from collections.abc import Hashable
from dataclasses import dataclass

from qtretro.core.messages import InputError, tr
from qtretro.core.scores import Entry
from qtretro.golf.model.cards import TALON_SIZE


@dataclass(frozen=True, kw_only=True)
class Win(Entry):
    cards_left: int
    """In the draw pile."""
    deal: int

    def __post_init__(self) -> None:
        if not 0 <= self.cards_left <= TALON_SIZE:
            raise InputError(tr("a win leaves an impossible number of cards to draw"))

    @property
    def standing(self) -> tuple[int, ...]:
        return -self.cards_left, self.helped

    @property
    def claim(self) -> Hashable:
        return self.name.casefold(), self.deal
