"""Top 10 lists, and the names in them.

A result is stored at once under the last name used, and settled when the player has answered the
name dialog.
"""

import unicodedata
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from datetime import date
from random import Random
from typing import TypeVar

from qtretro.core.messages import InputError, Text, tr
from qtretro.core.record import Record

PLACES = 10
NAME_LIMIT = 20


def game_id(rng: Random) -> str:
    """A name for a game, so that it counts once however often it is resumed."""
    return f"{rng.getrandbits(64):016x}"


@dataclass(frozen=True, kw_only=True)
class Entry:
    """A line of a Top 10. A game adds its own fields, and says how they rank."""

    id: str
    name: str = "Player"
    date: date
    helped: bool = False
    settled: bool = True

    @property
    def standing(self) -> tuple[int, ...]:
        """Lower is better. On a tie the earlier entry stays ahead."""
        raise NotImplementedError

    @property
    def claim(self) -> Hashable:
        """Entries with the same claim share one place, which the best of them takes."""
        return self.id


E = TypeVar("E", bound=Entry)


def top10(entries: Iterable[E]) -> tuple[E, ...]:
    """The list as it is shown, from entries in the order in which they were made."""
    places: dict[Hashable, E] = {}
    for entry in sorted(entries, key=lambda entry: entry.standing):
        places.setdefault(entry.claim, entry)
    return tuple(places.values())[:PLACES]


def makes_the_list(entries: Iterable[E], entry: E) -> bool:
    """Whether the entry would get a place under some name."""
    rivals = top10(each for each in entries if each.id != entry.id)
    return sum(rival.standing <= entry.standing for rival in rivals) < PLACES


def clean_name(text: str) -> str:
    """A name as it is stored, or an InputError that says what is wrong with it.

    >>> clean_name("  Ann   Lee ")
    'Ann Lee'
    """
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    kinds = {unicodedata.category(letter) for letter in name}
    if kinds <= {"Cf", "Zs"}:
        raise InputError(tr("A name needs more than spaces."))
    if kinds & {"Cc", "Cs"}:
        raise InputError(tr("A name cannot hold control characters."))
    if len(name) > NAME_LIMIT:
        raise InputError(
            tr(
                "A name has at most {n} character.|A name has at most {n} characters.",
                "",
                NAME_LIMIT,
            )
        )
    return name


@dataclass(frozen=True)
class Player:
    name: str = "Player"


def _stand_ins() -> list[Text]:
    #: The name of someone who has not given one: 18 letters at most.
    alone = tr("Player")
    #: The names of two who have not given any. {number} is 1 or 2.
    return [alone, *(tr("Player {number}", number=number) for number in (1, 2))]


def shown_name(stored: str) -> str:
    """One who gives no name is stored and sent as "Player", and shown in the reader's language."""
    return next((str(each) for each in _stand_ins() if each.english == stored), stored)


def stored_name(shown: str) -> str:
    name = clean_name(shown)
    return next((each.english for each in _stand_ins() if each == name), name)


PLAYER = Record(
    "player", lambda: tr("the last name used"), Player, check_import=lambda it: clean_name(it.name)
)
