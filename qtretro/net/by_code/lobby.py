"""The mailbox in which two who hold a ticket agree on the key of their next conversation.

Whoever comes back posts a call, and heeds nothing until that call is echoed. So the server's
replay is passed over unread, and of two calls that cross, only the later is answered.
"""

import secrets
from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from qtretro.core.messages import tr
from qtretro.net.by_code import mailbox_trouble as trouble
from qtretro.net.by_code import phases
from qtretro.net.by_code.mailbox import Mailbox
from qtretro.net.by_code.timers import one_shot
from qtretro.net.ticket import Ticket

ECHO_MS = 20_000
UNANSWERED_MS = 3_000
CALL = b""
"""What a post holds if it is a call. An answer holds the phase of its call."""


def side_of(is_host: bool) -> str:
    """Our side's name, the same on every return, for the server admits only two to a mailbox."""
    return "host" if is_host else "guest"


class Lobby(QObject):
    agreed = Signal(object)
    """Both sides have agreed on this key for their next conversation."""
    unanswered = Signal()
    """The server has our call, and the peer is not there. The call stands."""
    taken_over = Signal(str)
    """Another copy with our ticket has called."""
    notice = Signal(str)
    lost = Signal(object)
    """The lobby is lost, and a Trouble says why."""

    def __init__(self, ticket: Ticket, server: str, mark: str, parent: QObject) -> None:
        """The `mark` tells this link's posts from those of another copy with the same ticket."""
        super().__init__(parent)
        self._mark = mark
        self._server = server
        self._key = phases.derive(bytes.fromhex(ticket.key), b"qtretro:lobby")
        self._side, self._peer_side = side_of(ticket.is_host), side_of(not ticket.is_host)
        self._call = ""
        self._answer_due = one_shot(self, self.unanswered.emit)
        self._echo_due = one_shot(self, self._on_no_echo)
        self._mailbox = Mailbox(server, self._side, self)
        self._mailbox.posted.connect(self._on_posted)
        self._mailbox.notice.connect(self.notice)
        self._mailbox.lost.connect(self.lost)
        self._mailbox.open(ticket.mailbox)

    def call(self) -> None:
        self._call = self._post(CALL)
        self._echo_due.start(ECHO_MS)

    def end(self) -> None:
        # It is left to expire. Closing could delete it under a peer that is waiting there.
        self._echo_due.stop()
        self._answer_due.stop()
        self._mailbox.leave()
        self.deleteLater()

    def _post(self, plain: bytes) -> str:
        phase = self._mark + secrets.token_hex(16)
        self._mailbox.add(phase, phases.seal(self._key, self._side, phase, plain))
        return phase

    def _on_posted(self, side: str, phase: str, body: bytes) -> None:
        if (side, phase) == (self._side, self._call):
            self._echo_due.stop()
            self._answer_due.start(UNANSWERED_MS)
        elif self._echo_due.isActive():
            # However long the replay has grown, the line is working.
            self._echo_due.start()
        elif not phase.startswith(self._mark):
            with suppress(phases.Unreadable):
                self._hear(side, phase, phases.unseal(self._key, side, phase, body))

    def _hear(self, side: str, phase: str, plain: bytes) -> None:
        if side == self._side and plain == CALL:
            # Or the two copies would take the peer from each other for ever.
            self.taken_over.emit(
                tr("This battle is now open in another window. Continue it there.")
            )
        elif side == self._peer_side and plain == CALL:
            self._agree(phase, self._post(phase.encode()))
        elif side == self._peer_side and plain == self._call.encode():
            self._agree(self._call, phase)

    def _agree(self, call: str, answer: str) -> None:
        self._call = ""
        self._answer_due.stop()
        self.agreed.emit(phases.derive(self._key, f"qtretro:opening:{call}:{answer}".encode()))

    def _on_no_echo(self) -> None:
        self.lost.emit(trouble.unreachable(self._server))
