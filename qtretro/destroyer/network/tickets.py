"""The tickets of the last few meetings. They hold keys, so they are never exported or printed."""

import re
from dataclasses import dataclass, field

from qtretro.core.messages import InputError, tr
from qtretro.core.record import Record
from qtretro.net.ticket import Ticket

_KEPT = 8


@dataclass(frozen=True)
class Tickets:
    by_meeting: dict[str, Ticket] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not all(re.fullmatch("[0-9a-f]{64}", each.key) for each in self.by_meeting.values()):
            raise InputError(tr("a key is damaged"))

    def including(self, meeting: str, ticket: Ticket) -> "Tickets":
        return Tickets(
            dict([*self.without(meeting).by_meeting.items(), (meeting, ticket)][-_KEPT:])
        )

    def without(self, meeting: str) -> "Tickets":
        return Tickets({name: each for name, each in self.by_meeting.items() if name != meeting})


TICKETS = Record("destroyer/tickets", lambda: tr("the keys of unfinished network battles"), Tickets)
