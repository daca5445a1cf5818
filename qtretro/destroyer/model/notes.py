"""What the Admiral remembers of a player, and how it hides from them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from qtretro.core.messages import InputError, tr
from qtretro.core.record import Record
from qtretro.destroyer.model.board.fleet import Fleet
from qtretro.destroyer.model.board.grid import Cell, cells_of, mask_of
from qtretro.destroyer.model.board.ships import Vessel
from qtretro.destroyer.model.board.variant import ORIGINAL, Variant

# Older games are forgotten, so that the Admiral follows a player who changes their ways.
GAMES_KEPT = 20
OPENING_SHOTS = 20
# More, since a game with other ships tells of no fleet.
NOTES_READ = 3 * GAMES_KEPT
_MOST_HIDING_PLACES = 12


@dataclass(frozen=True)
class Notes:
    """The player's fleets and first shots in their last finished games, oldest first."""

    fleets: tuple[str, ...] = ()
    openings: tuple[str, ...] = ()
    apart: tuple[str, ...] = ()
    """The fleets whose ships the rules kept from touching."""

    def __post_init__(self) -> None:
        if max(len(self.fleets), len(self.openings), len(self.apart)) > GAMES_KEPT:
            raise InputError(
                tr(
                    "more than {n} game is remembered|more than {n} games are remembered",
                    "",
                    GAMES_KEPT,
                )
            )
        for fleet in self.fleets:
            if missing := Fleet.parse(fleet).missing:
                raise InputError(tr("a remembered fleet has no {ship}", ship=missing[0].noun))
        for opening in self.openings:
            _fired_at(opening)

    def after(self, fleet: Fleet, shots: Sequence[Cell]) -> "Notes":
        """The notes with one more game: the player's fleet, and the shots that they fired.

        Of a game with another set of ships, only the shots are kept.
        """
        openings = (*self.openings, " ".join(map(str, shots[:OPENING_SHOTS])))[-GAMES_KEPT:]
        if fleet.variant.ships != ORIGINAL.ships:
            return Notes(self.fleets, openings, self.apart)
        fleets = (*self.fleets, str(fleet))[-GAMES_KEPT:]
        apart = self.apart if fleet.variant.touching else (*self.apart, str(fleet))
        return Notes(fleets, openings, tuple(each for each in fleets if each in apart))

    @classmethod
    def of(cls, texts: Iterable[str]) -> "Notes":
        """From what each game told of the player, the oldest first."""
        games = list(filter(None, map(_note, texts)))
        fleets = tuple(fleet for game in games for fleet in game.fleets)[-GAMES_KEPT:]
        openings = tuple(each for game in games for each in game.openings)[-GAMES_KEPT:]
        apart = {fleet for game in games for fleet in game.apart}
        return cls(fleets, openings, tuple(fleet for fleet in fleets if fleet in apart))

    def places(self, ship: Vessel | None = None) -> Counter[Cell]:
        """In how many of the fleets each cell held that ship, or any."""
        berths = (berth for fleet in self.fleets for berth in Fleet.parse(fleet).berths)
        return Counter(cell for each in berths if ship in (None, each.ship) for cell in each.cells)

    def first_shots(self) -> Counter[Cell]:
        """In how many of the openings each cell was fired at."""
        return Counter(cell for each in self.openings for cell in cells_of(_fired_at(each)))


def hide(rng: Random, notes: Notes | None, variant: Variant = ORIGINAL) -> Fleet:
    """A fleet that the player's usual first shots would miss.

    It is the best of a few random ones. The best of all could be worked out by the player.
    """
    openings = [_fired_at(opening) for opening in notes.openings] if notes else []

    def exposure(fleet: Fleet) -> float:
        # A short ship counts for most, as the last to be found decides the battle.
        hulls = [(berth.mask, 1 / berth.ship.length) for berth in fleet.berths]
        return sum(worth for hull, worth in hulls for opening in openings if hull & opening)

    places = min(1 + len(openings), _MOST_HIDING_PLACES)
    return min((Fleet.random(rng, variant) for _ in range(places)), key=exposure)


@lru_cache(maxsize=2 * GAMES_KEPT)
def _fired_at(opening: str) -> int:
    return mask_of(map(Cell.parse, opening.split()))


@lru_cache(maxsize=NOTES_READ + 1)
def _note(text: str) -> Notes | None:
    try:
        return NOTES.read(text)
    except InputError:
        return None


NOTES = Record("destroyer/habits", lambda: tr("the Admiral's notes"), Notes)
"""The form of a result's notes, and the key under which earlier releases kept them all."""
