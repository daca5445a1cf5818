"""The first conversation, whose mailbox and key come from a code."""

import secrets

from PySide6.QtCore import QObject, Signal
from spake2 import SPAKE2_Symmetric

from qtretro.core.messages import tr
from qtretro.net import codes, wire
from qtretro.net.by_code import mailbox_trouble as trouble
from qtretro.net.by_code.conversation import Conversation, Greeting
from qtretro.net.by_code.mailbox import APP_ID, Mailbox, one_shot

SERVER_MS = 20_000
NOBODY_MS = 1_500
"""Another program may show its code a moment before it writes to the mailbox."""
RETRIES_MS = (500, 1_000, 2_000, 4_000, 8_000, 16_000)
PAKE_LENGTH = 33


class Pairing(Conversation):
    """The conversation that a code opens. With no code, it hosts and makes one."""

    invited = Signal(str)

    def __init__(self, server: str, code: str, greeting: Greeting, parent: QObject) -> None:
        super().__init__(server, secrets.token_hex(5), greeting, parent)
        self._code, self._is_host = code, not code
        self._nameplate = code.partition("-")[0]
        self._mailbox_id = ""
        self._spake: SPAKE2_Symmetric | None = None
        self._was_stored = self._is_stored = False
        """Whether the server has shown us our own "pake": ever, and on this connection."""
        self._retries = iter(RETRIES_MS)
        self._retry = one_shot(self, self._return)
        self._nobody = one_shot(self, self._on_nobody)
        self._deadline.start(SERVER_MS)
        if self._is_host:
            self._dial().command("allocate")
        else:
            self._dial().command("claim", nameplate=self._nameplate)

    def end(self) -> None:
        self._retry.stop()
        self._nobody.stop()
        if self._mailbox and self._nameplate:
            self._mailbox.release(self._nameplate)
        super().end()

    def _dial(self) -> Mailbox:
        mailbox = super()._dial()
        mailbox.allocated.connect(self._on_allocated)
        mailbox.claimed.connect(self._on_claimed)
        mailbox.caught_up.connect(self._on_caught_up)
        mailbox.watch(not self.key)
        return mailbox

    def _on_allocated(self, nameplate: str) -> None:
        if self._mailbox and not self._code:
            self._nameplate = nameplate
            self._code = "-".join([nameplate, *secrets.SystemRandom().sample(codes.WORDS, 2)])
            self._mailbox.command("claim", nameplate=nameplate)

    def _on_claimed(self, mailbox_id: str) -> None:
        if self._mailbox and self._code and not self._mailbox_id:
            self._mailbox_id = mailbox_id
            self._mailbox.open(mailbox_id)
            # A guest speaks second, so that two with a stale code never meet each other.
            if self._is_host:
                self._offer()
            else:
                self._mailbox.catch_up()

    def _offer(self) -> SPAKE2_Symmetric:
        if self._mailbox and not self._spake:
            self._spake = SPAKE2_Symmetric(self._code.encode(), idSymmetric=APP_ID.encode())
            self._mailbox.add("pake", wire.encode({"pake_v1": self._spake.start().hex()}))
        return self._spake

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
        is_new = not self._was_stored
        self._was_stored = self._is_stored = True
        self._retries = iter(RETRIES_MS)
        if self._is_host and not self.key:
            self._deadline.stop()
            if is_new:
                self.invited.emit(self._code)

    def _agree(self, body: bytes) -> None:
        assert self._mailbox
        self._nobody.stop()
        self._mailbox.release(self._nameplate)
        self._mailbox.watch(False)
        spake = self._offer()
        try:
            theirs = bytes.fromhex(wire.decode(body)["pake_v1"])
            key = spake.finish(theirs) if len(theirs) == PAKE_LENGTH else b""
        except Exception:  # For a bad point, spake2 raises classes that share no other base.
            key = b""
        if key:
            self._greet(key, self._peer_side)
        else:
            self._give_up(wire.version_complaint(None))

    def _on_caught_up(self) -> None:
        if self._was_stored and not self._is_stored:
            self._give_up(tr("The code has expired. Start again with a new one."))
        elif not (self._is_host or self.key or self._nobody.isActive()):
            self._nobody.start(NOBODY_MS)

    def _on_nobody(self) -> None:
        self._give_up(
            tr(
                "Nobody is waiting with the code {code}. "
                "Check its number, and that you both use the same server.",
                code=self._code,
            )
        )

    def _on_unreadable(self) -> None:
        if self._is_greeted:
            super()._on_unreadable()
        elif self._is_host:
            self._give_up(tr("Someone has tried a wrong code. Choose Invite again for a new one."))
        else:
            self._give_up(tr("That code is wrong. Ask your friend for a new one."))

    def _on_deadline(self) -> None:
        if self.key:
            super()._on_deadline()
        else:
            self.lost.emit(trouble.unreachable(self._server))

    def _on_lost(self, cause: trouble.Trouble) -> None:
        """Reconnect after a short break if it can, to keep a code that has been read out."""
        can_wait = self._was_stored and not (self._is_greeted or cause.is_final)
        if can_wait and (delay := next(self._retries, 0)):
            self._hang_up()
            self._retry.start(delay)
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
        if not self._deadline.isActive():
            self._deadline.start(SERVER_MS + sum(RETRIES_MS))

    def _give_up(self, text: str) -> None:
        self.lost.emit(trouble.Trouble(text, is_final=True))
