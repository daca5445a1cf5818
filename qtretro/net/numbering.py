"""Numbered messages over a link that may drop, so that each arrives once and in order."""

import time
from collections import deque
from collections.abc import Sequence

from qtretro.core.messages import InputError, tr
from qtretro.core.record import parse
from qtretro.net.link import Link, Message

MOST_UNNUMBERED, WITHIN_S = 1000, 10
"""The limit on messages with no new number. A game lets few numbered ones come unanswered."""


class Numbering:
    """One series of messages, for one opening of a link. The caller stores what it has said."""

    def __init__(self, link: Link, name: str, wanted: int | None = None) -> None:
        self._link, self._name = link, name
        self.wanted = wanted
        """The number that the peer needs next, once it has said so."""

    def send(self, sent: Sequence[str], first: int) -> None:
        """Send what the peer lacks of the messages, as JSON, that are numbered from `first`."""
        if self.wanted is None:
            return
        start, self.wanted = self.wanted, max(self.wanted, first + len(sent))
        for number, text in enumerate(sent[start - first :], start):
            self._link.send(parse(text) | {"of": self._name, "n": number})


def is_news(message: Message, heard: int) -> bool:
    """Whether it is the next of its series, and not a repeat. One that skips ahead raises."""
    number = message.get("n")
    if type(number) is not int or number > heard:
        raise InputError(tr("a message is out of order"))
    return number == heard


class Throttle:
    """Counts the messages that no rule of the game limits."""

    def __init__(self) -> None:
        self._times: deque[float] = deque(maxlen=MOST_UNNUMBERED)

    def count(self) -> None:
        now = time.monotonic()
        if len(self._times) == MOST_UNNUMBERED and now - self._times[0] < WITHIN_S:
            raise InputError(tr("messages come too fast"))
        self._times.append(now)
