"""Numbered messages over a link that may drop, so that each arrives once and in order."""

import time
from collections import deque
from collections.abc import Sequence

from qtretro.core.messages import InputError, tr
from qtretro.core.record import parse
from qtretro.net.link import Link, Message

MOST_UNNUMBERED, WITHIN_S = 40, 10
"""The limit on messages with no number. The game lets few numbered ones come unanswered."""


class Numbering:
    """Numbers and checks messages. The caller stores what it has said, and how much it heard."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._next: int | None = None if link.is_ours else 0
        """The number that the peer needs next, once it has said so."""
        self._times: deque[float] = deque(maxlen=MOST_UNNUMBERED)

    def greet(self, heard: int) -> None:
        """Tell the peer how much has been heard. Call it each time that the link opens."""
        if self._link.is_ours:
            self._next = None
            self._link.send({"say": "hello", "heard": heard})

    def send(self, sent: Sequence[str], first: int) -> None:
        """Send what the peer lacks of the messages, as JSON, that are numbered from `first`."""
        if self._next is None:
            return
        if not first <= self._next <= first + len(sent):
            raise InputError(tr("the two records of the battle do not agree"))
        for number, text in enumerate(sent[self._next - first :], self._next):
            self._link.send(parse(text) | {"n": number})
        self._next = first + len(sent)

    def is_news(self, message: Message, heard: int) -> bool:
        """Whether the caller is to act on it. An InputError says why the peer cannot be trusted."""
        number = message.get("n")
        if message.get("say") in ("hello", "chat", "bye") or (
            type(number) is int and number < heard
        ):
            self._count()
            if message.get("say") == "hello":
                wanted = message.get("heard")
                self._next = wanted if type(wanted) is int else -1
            return message.get("say") in ("chat", "bye")
        if self._link.is_ours and (type(number) is not int or number != heard):
            raise InputError(tr("a message is out of order"))
        return True

    def _count(self) -> None:
        now = time.monotonic()
        if len(self._times) == MOST_UNNUMBERED and now - self._times[0] < WITHIN_S:
            raise InputError(tr("messages come too fast"))
        self._times.append(now)
