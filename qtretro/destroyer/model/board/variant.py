"""The board's part of the rules: which ships, how close they may lie, and what a hit tells."""

from dataclasses import dataclass
from types import MappingProxyType

from qtretro.core.messages import InputError, tr
from qtretro.destroyer.model.board.grid import around
from qtretro.destroyer.model.board.ships import Escort, Ship, Vessel

FLEETS: MappingProxyType[str, tuple[Vessel, ...]] = MappingProxyType(
    {
        "five": tuple(Ship),
        "ten": (Ship.BATTLESHIP, Ship.CRUISER, Ship.SUBMARINE, Ship.DESTROYER, *Escort),
        "four": (Ship.BATTLESHIP, Ship.CRUISER, Ship.DESTROYER, Escort.BOAT),
    }
)


@dataclass(frozen=True)
class Variant:
    """With no arguments it is the 1992 game.

    >>> [ship.length for ship in Variant(ships="ten").vessels]
    [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
    """

    ships: str = "five"
    touching: bool = True
    """Whether ships may touch. If not, corners count too, and the water round a wreck is marked."""
    named_hits: bool = True
    """If not, a hit is only a hit, and a sinking names the ship and shows where it lay."""

    def __post_init__(self) -> None:
        if self.ships not in FLEETS:
            typed = repr(self.ships)[:40]
            #: Leave the three quoted words as they are.
            raise InputError(tr("the ships are 'five', 'ten' or 'four', not {typed}", typed=typed))

    @property
    def vessels(self) -> tuple[Vessel, ...]:
        """The longest first."""
        return FLEETS[self.ships]

    def room_taken(self, hull: int) -> int:
        """The cells that a ship on these keeps from all the others.

        A ship fits if it is on the grid, and on none of the room that the others have taken.
        """
        return hull if self.touching else around(hull)


ORIGINAL = Variant()
