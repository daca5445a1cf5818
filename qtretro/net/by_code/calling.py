"""Looking for the other holder of a ticket, in a lobby at each of the server's addresses.

The two may not reach the same addresses, and those may not share their mailboxes. So whoever is
not answered at one goes on waiting there, and calls at the next as well.
"""

import secrets
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from qtretro.net.by_code.lobby import Lobby
from qtretro.net.by_code.mailbox_trouble import Trouble
from qtretro.net.by_code.timers import Retry
from qtretro.net.link import Absence
from qtretro.net.ticket import Ticket

NEXT_ADDRESS_MS = 3_000


class Calling(QObject):
    agreed = Signal(str, object)
    """The address and the key of the next conversation."""
    missed = Signal(object)
    """An Absence. Whatever conversation was agreed is over."""
    failed = Signal(str)
    notice = Signal(str)

    def __init__(self, ticket: Ticket, addresses: Sequence[str], parent: QObject) -> None:
        super().__init__(parent)
        self._ticket, self._mark = ticket, secrets.token_hex(4)
        self._retries = {each: Retry(self, partial(self._call_at, each)) for each in addresses}
        self._lobbies: dict[str, Lobby] = {}
        self._troubles: dict[str, Trouble] = {}
        self._is_agreed = False
        self._openings = 0

    def listen(self, address: str) -> None:
        """Be there for the peer's next call, while a conversation goes on at this address."""
        self._is_agreed = True
        self._enter(address)

    def call(self) -> None:
        """Call at each address in turn, but for those that are in hand already."""
        # The sides differ in pace, or each could answer the other at a different address.
        step = NEXT_ADDRESS_MS * (2 + self._ticket.is_host) // 2
        first, self._is_agreed = self._is_agreed or bool(self._lobbies), False
        untried = (each for each in self._retries if each not in self._lobbies | self._troubles)
        for place, address in enumerate(untried, first):
            self._retries[address].start(step * place)

    def call_again(self, cause: Trouble) -> None:
        """The conversation is lost, so the line to its lobby cannot be trusted either."""
        for address in list(self._lobbies):
            self._on_lost(address, cause)

    def end(self) -> None:
        """No signal follows."""
        self._keep_only("")
        self.deleteLater()

    def _enter(self, address: str) -> Lobby:
        self._lobbies[address] = lobby = Lobby(self._ticket, address, self._mark, self)
        lobby.agreed.connect(partial(self._on_agreed, address))
        lobby.unanswered.connect(partial(self._on_unanswered, address))
        lobby.lost.connect(partial(self._on_lost, address))
        lobby.taken_over.connect(self.failed)
        lobby.notice.connect(self.notice)
        return lobby

    def _call_at(self, address: str) -> None:
        self._enter(address).call()

    def _keep_only(self, kept: str) -> None:
        for address, retry in self._retries.items():
            retry.stop()
            if address != kept and address in self._lobbies:
                self._lobbies.pop(address).end()

    def _on_agreed(self, address: str, key: bytes) -> None:
        self._keep_only(address)
        self._troubles.clear()
        self._is_agreed = True
        # A line that breaks each time it opens must not keep the server busy.
        self._openings += 1
        for retry in self._retries.values():
            retry.reset(1 + self._openings // 10)
        self.agreed.emit(address, key)

    def _on_unanswered(self, address: str) -> None:
        self._troubles.pop(address, None)
        self.missed.emit(Absence.NO_ANSWER)

    def _on_lost(self, address: str, cause: Trouble) -> None:
        self._lobbies.pop(address).end()
        self._troubles[address], was_agreed = cause, self._is_agreed
        if not cause.is_final:
            self._retries[address].later(cause.absence)
        troubles = [self._troubles.get(each) for each in self._retries]
        if all(each and each.is_final for each in troubles):
            self.failed.emit(cause.text)
            return
        self.call()
        if was_agreed or all(each and each.absence is not Absence.NO_ANSWER for each in troubles):
            self.missed.emit(cause.absence)
