"""Pairing by a code at a server that may have several addresses.

The two players may not reach the same ones, and those may not share their mailboxes. So a host
gets a code at the first that works and offers it at the later ones too, and a guest tries each.
"""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from qtretro.net.by_code.conversation import Greeting
from qtretro.net.by_code.mailbox_trouble import Trouble
from qtretro.net.by_code.pairing import Offer, Pairing
from qtretro.net.link import Absence


class Introduction(QObject):
    waiting = Signal(str, object)
    """The code, and the Absence that holds it up or None."""
    greeted = Signal(object, object)
    """The Pairing that has found the peer, and the peer's greeting. Nothing follows."""
    failed = Signal(str)
    notice = Signal(str)

    def __init__(self, addresses: Sequence[str], greeting: Greeting, parent: QObject) -> None:
        super().__init__(parent)
        self._untried, self._greeting, self._owner = list(addresses), greeting, parent
        self._typed = ""
        self._pairings: list[Pairing] = []
        self._troubles: list[tuple[int, str]] = []

    def start(self, code: str) -> None:
        """Join at the next address, or with no code host there."""
        self._typed, pairing = code, self._add(self._untried.pop(0))
        if code:
            pairing.join(code)
        else:
            pairing.host()

    def resume(self, offers: Sequence[Offer]) -> None:
        self._untried.clear()
        for offer in offers:
            self._add(offer.server, offer.side).resume(offer)

    def suspend(self) -> list[Offer]:
        """End, but leave the code with the server, to `resume` from what is returned."""
        offers = [each.offer for each in self._pairings if each.was_stored]
        while self._pairings:
            self._pairings.pop().suspend()
        return offers

    def end(self) -> None:
        """No signal follows."""
        while self._pairings:
            self._pairings.pop().end()
        self.deleteLater()

    def _add(self, address: str, side: str = "") -> Pairing:
        pairing = Pairing(address, self._greeting, self._owner, side)
        self._pairings.append(pairing)
        pairing.changed.connect(self._on_changed)
        pairing.greeted.connect(partial(self._on_greeted, pairing))
        pairing.lost.connect(partial(self._on_lost, pairing))
        pairing.notice.connect(self.notice)
        return pairing

    def _on_changed(self) -> None:
        if not (stored := [each for each in self._pairings if each.was_stored]):
            return
        offer = stored[0].offer
        while self._untried and not self._typed:
            self._add(self._untried.pop(0), offer.side).repeat(offer)
        absences = [each.absence for each in stored]
        self.waiting.emit(offer.code, absences[0] if all(absences) else None)

    def _on_greeted(self, pairing: Pairing, greeting: bytes) -> None:
        self._pairings.remove(pairing)
        self.greeted.emit(pairing, greeting)

    def _on_lost(self, pairing: Pairing, cause: Trouble) -> None:
        if pairing not in self._pairings:
            return
        self._pairings.remove(pairing)
        pairing.end()
        # The trouble to tell of is that of the try that came furthest.
        progress = bool(pairing.key), pairing.was_stored, cause.absence is Absence.NO_ANSWER
        if cause.text:
            self._troubles.append((sum(progress) + cause.is_final, cause.text))
        is_spent = pairing.key and not self._typed
        if self._untried and not is_spent:
            self.start(self._typed)
        elif any(each.was_stored for each in self._pairings) and not is_spent:
            self._on_changed()
        else:
            self.failed.emit(max(self._troubles, key=lambda each: each[0])[1])
