"""The first conversation, whose mailbox and key come from a code."""

import secrets
from dataclasses import dataclass, field

from PySide6.QtCore import QObject, Signal
from spake2 import SPAKE2_Symmetric

from qtretro.core.messages import tr
from qtretro.net import codes, wire
from qtretro.net.by_code import mailbox_trouble as trouble
from qtretro.net.by_code.conversation import Conversation, Greeting
from qtretro.net.by_code.mailbox import APP_ID, Mailbox
from qtretro.net.by_code.timers import Retry, one_shot
from qtretro.net.link import Absence

SERVER_MS = 20_000
NOBODY_MS = 1_500
"""Another program may show its code a moment before it writes to the mailbox."""
SLOW_MS = 5_000
HELD_MS = 9 * 60_000
"""How long the stock server keeps the code of a host who is offline."""
PAKE_LENGTH = 33


@dataclass(frozen=True)
class Offer:
    """A code that waits at a server, and all that its host needs to come back to it."""

    server: str
    side: str
    mailbox: str
    code: str = field(repr=False)
    spake: bytes = field(repr=False)


class Pairing(Conversation):
    """The conversation that a code opens. Begin it by `host`, `join`, `repeat` or `resume`."""

    changed = Signal()
    """The server has our side of the code, or `absence` has changed."""

    def __init__(self, server: str, greeting: Greeting, parent: QObject, side: str = "") -> None:
        super().__init__(server, side or secrets.token_hex(5), greeting, parent)
        self.code = self._nameplate = self._mailbox_id = ""
        self.absence: Absence | None = None
        self._is_host = True
        self._repeated: Offer | None = None
        self._spake = b""
        self.was_stored = self._is_stored = False
        """Whether the server has shown us our own "pake": ever, and on this connection."""
        self._retry = Retry(self, self._return)
        self._nobody = one_shot(self, self._on_nobody)
        self._slow = one_shot(self, self._on_slow)
        self._deadline.start(SERVER_MS)

    @property
    def offer(self) -> Offer:
        return Offer(self.server, self._side, self._mailbox_id, self.code, self._spake)

    def host(self) -> None:
        self._dial().command("allocate")

    def join(self, code: str) -> None:
        self._is_host = False
        self._take_code(code)
        self._dial().command("claim", nameplate=self._nameplate)

    def repeat(self, offer: Offer) -> None:
        """Host a code at a second address too, unless that already has its nameplate."""
        self._repeated, self.code = offer, offer.code
        self._dial().command("list")

    def resume(self, offer: Offer) -> None:
        self._take_code(offer.code)
        self._mailbox_id, self._spake, self.was_stored = offer.mailbox, offer.spake, True
        self._deadline.stop()
        self._return()

    def suspend(self) -> None:
        """End, but leave the code with the server."""
        self._hang_up()
        self.end()

    def end(self) -> None:
        for timer in self._retry, self._nobody, self._slow:
            timer.stop()
        if not self._is_greeted:
            # Or a host who comes back would begin a battle with a guest who has given up.
            self.say_goodbye()
        if self._mailbox and self._nameplate:
            self._mailbox.release(self._nameplate)
        super().end()

    def _take_code(self, code: str) -> None:
        self.code, self._nameplate = code, code.partition("-")[0]

    def _dial(self) -> Mailbox:
        mailbox = super()._dial()
        mailbox.allocated.connect(self._on_allocated)
        mailbox.listed.connect(self._on_listed)
        mailbox.claimed.connect(self._on_claimed)
        mailbox.caught_up.connect(self._on_caught_up)
        return mailbox

    def _on_allocated(self, nameplate: str) -> None:
        if self._mailbox and not self.code:
            self._take_code("-".join([nameplate, *secrets.SystemRandom().sample(codes.WORDS, 2)]))
            self._mailbox.command("claim", nameplate=nameplate)

    def _on_listed(self, nameplates: list[object]) -> None:
        if self._mailbox and self._repeated and not self._mailbox_id:
            nameplate = self.code.partition("-")[0]
            if {"id": nameplate} in nameplates:
                self._give_up("")
            else:
                self._mailbox.command("claim", nameplate=nameplate)

    def _on_claimed(self, mailbox_id: str) -> None:
        if self._repeated and self._repeated.mailbox == mailbox_id:
            # The two addresses are one server, which keeps its list to itself.
            self._give_up("")
        elif self._mailbox and self.code and not self._mailbox_id:
            self._take_code(self.code)
            self._mailbox_id = mailbox_id
            self._mailbox.open(mailbox_id)
            # A guest speaks second, so that two with a stale code never meet each other.
            if self._is_host:
                self._speak()
            else:
                self._mailbox.catch_up()

    def _speak(self) -> None:
        if self._mailbox and not self._spake:
            spake = SPAKE2_Symmetric(self.code.encode(), idSymmetric=APP_ID.encode())
            self._mailbox.add("pake", wire.encode({"pake_v1": spake.start().hex()}))
            self._spake = spake.serialize()

    def _on_posted(self, side: str, phase: str, body: bytes) -> None:
        if not self._mailbox_id:
            return
        if side != self._side and not self._peer_side:
            self._peer_side = side
        if phase == "pake" and side == self._side:
            self._on_stored()
        elif phase == "pake" and side == self._peer_side and not self.key:
            self._agree(body)
        super()._on_posted(side, phase, body)

    def _on_stored(self) -> None:
        self.was_stored = self._is_stored = True
        self._retry.reset()
        if self.key:
            self._slow.start(SLOW_MS)
        elif self._is_host:
            self._deadline.stop()
        self._miss(None)

    def _agree(self, body: bytes) -> None:
        assert self._mailbox
        self._nobody.stop()
        self._mailbox.release(self._nameplate)
        self._speak()
        try:
            theirs = bytes.fromhex(wire.decode(body)["pake_v1"])
            spake = SPAKE2_Symmetric.from_serialized(self._spake)
            key = spake.finish(theirs) if len(theirs) == PAKE_LENGTH else b""
        except Exception:  # For a bad point, spake2 raises classes that share no other base.
            key = b""
        if key:
            self._greet(key, self._peer_side)
            self._deadline.start(HELD_MS)
            self._slow.start(SLOW_MS)
        else:
            self._mood = "scary"
            self._give_up(wire.version_complaint(None))

    def _miss(self, absence: Absence | None) -> None:
        self.absence = absence
        self.changed.emit()

    def _on_slow(self) -> None:
        if not self._is_greeted:
            self._miss(Absence.NO_ANSWER)

    def _on_caught_up(self) -> None:
        if self.was_stored and not self._is_stored:
            self._give_up(tr("The code has expired. Start again with a new one."))
        elif not (self._is_host or self.key or self._nobody.isActive()):
            self._nobody.start(NOBODY_MS)

    def _on_nobody(self) -> None:
        text = tr(
            "Nobody is waiting with the code {code}. "
            "Check its number, and that you both use the same server.",
            code=self.code,
        )
        self._give_up(text)

    def _on_unreadable(self) -> None:
        if self._is_greeted:
            super()._on_unreadable()
            return
        self._mood = "scary"
        if self._is_host:
            self._give_up(tr("Someone has tried a wrong code. Choose Invite again for a new one."))
        else:
            self._give_up(tr("That code is wrong. Ask your friend for a new one."))

    def _on_goodbye(self) -> None:
        if self._is_greeted:
            super()._on_goodbye()
        else:
            self._give_up(tr("Your friend came while you were offline, and left. Get a new code."))

    def _on_deadline(self) -> None:
        if self.key:
            super()._on_deadline()
        else:
            self.lost.emit(trouble.unreachable(self.server))

    def _on_lost(self, cause: trouble.Trouble) -> None:
        """Keep a code that has been read out, until the server says that it has gone."""
        if self.was_stored and not (self._is_greeted or cause.is_final):
            self._hang_up()
            self._slow.stop()
            self._retry.later(cause.absence)
            self._miss(cause.absence)
        else:
            super()._on_lost(cause)

    def _return(self) -> None:
        # No new claim: if the nameplate has expired, it may be someone else's by now.
        self._is_stored = False
        mailbox = self._dial()
        mailbox.open(self._mailbox_id)
        mailbox.catch_up()
        if self.key:
            mailbox.release(self._nameplate)
        if self._unechoed:
            mailbox.add(*self._unechoed)

    def _give_up(self, text: str) -> None:
        self.lost.emit(trouble.Trouble(text, Absence.NO_ANSWER, is_final=True))
