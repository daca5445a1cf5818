"""The friends whom the player has met, live or by mail, and the score with each."""

import re
from dataclasses import dataclass, field
from itertools import count

from qtretro.core.messages import tr
from qtretro.core.record import Record, cannot_be
from qtretro.core.scores import clean_name, shown_name

_ID = "[0-9a-f]{12}"


def require_friend(id: str) -> None:
    if not re.fullmatch(_ID, id):
        raise cannot_be("friend", id)


def friend_league(id: str) -> str:
    """The statistics of all the battles with one friend."""
    return f"friend {id}"


def is_friend_league(league: str) -> bool:
    return bool(re.fullmatch(friend_league(_ID), league))


@dataclass(frozen=True)
class Friends:
    names: dict[str, str] = field(default_factory=dict)
    """Each friend's latest name, by their id, in the order of meeting."""

    def __post_init__(self) -> None:
        for id, name in self.names.items():
            require_friend(id)
            clean_name(name)

    def including(self, id: str, name: str) -> "Friends":
        return Friends(self.names | {id: name})

    def without(self, id: str) -> "Friends":
        return Friends({each: name for each, name in self.names.items() if each != id})

    def shown(self, id: str) -> str:
        """A friend's name, with a number if an earlier friend has it too. A stranger has none.

        >>> both = Friends().including("a" * 12, "Bo").including("b" * 12, "bo")
        >>> [both.shown(letter * 12) for letter in "abc"]
        ['Bo', 'bo (2)', '']
        """
        taken = set[str]()
        for each, stored in self.names.items():
            name = shown = shown_name(stored)
            numbers = count(2)
            while shown.casefold() in taken:
                shown = f"{name} ({next(numbers)})"
            if each == id:
                return shown
            taken.add(shown.casefold())
        return ""


FRIENDS = Record("destroyer/friends", lambda: tr("the list of friends"), Friends)
