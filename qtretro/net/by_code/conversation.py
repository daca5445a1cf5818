"""One opening of a link by code. It has a mailbox and a key that no other opening has."""

from collections.abc import Callable
from itertools import count

from PySide6.QtCore import QObject, Signal

from qtretro.core.messages import tr
from qtretro.net import wire
from qtretro.net.by_code import mailbox_trouble as trouble
from qtretro.net.by_code import phases
from qtretro.net.by_code.mailbox import Mailbox
from qtretro.net.by_code.timers import one_shot
from qtretro.net.link import Absence, Message

FIRST_PAUSE_MS = 15_000
LAST_PAUSE_MS = 480_000
"""The server stores all that is said, so a quiet peer is asked after ever longer pauses."""
REPLY_MS = 15_000
GREETING_MS = 30_000
BLOCK = 256
"""A message is padded to a multiple of this, so that a hit is as long as a miss."""
STILL_THERE = b"?"
STILL_HERE = b""
GOODBYE = b"bye"

Greeting = Callable[[bytes], Message]
"""What to say first under a key."""


def _padded(text: bytes) -> bytes:
    return text + b" " * (-len(text) % BLOCK)


class Conversation(QObject):
    greeted = Signal(object)
    """The bytes of the peer's "version" phase. The server has ours."""
    received = Signal(object)
    left = Signal()
    """The peer has said goodbye."""
    notice = Signal(str)
    lost = Signal(object)
    """The conversation is lost, and a Trouble says why."""

    def __init__(self, server: str, side: str, greeting: Greeting, parent: QObject) -> None:
        super().__init__(parent)
        self.key = b""
        self.server, self._side, self._greeting = server, side, greeting
        self._peer_side = ""
        self._mailbox: Mailbox | None = None
        self._outgoing = map(phases.name_of, count())
        self._incoming = phases.Incoming()
        self._unechoed: tuple[str, bytes] | None = None
        self._is_greeted = False
        self._mood = "lonely"
        self._pause = FIRST_PAUSE_MS
        self._quiet = one_shot(self, self._ask)
        self._deadline = one_shot(self, self._on_deadline)

    def begin(self, key: bytes, peer_side: str) -> None:
        """Meet in the mailbox that follows from a key that both sides have."""
        self._dial().open(phases.derive(key, b"qtretro:mailbox")[:16].hex())
        self._greet(key, peer_side)

    def send(self, text: bytes) -> None:
        """Send JSON, which may have spaces after it."""
        if self._is_greeted:
            self._post(_padded(text))
            self._pause = FIRST_PAUSE_MS
            if self._quiet.remainingTime() > self._patience:
                self._quiet.start(self._patience)

    def say_goodbye(self) -> None:
        if self.key:
            self._post(GOODBYE)

    def end(self) -> None:
        """Leave the mailbox. No signal follows."""
        self._quiet.stop()
        self._deadline.stop()
        self._hang_up(self._mood)
        self.deleteLater()

    @property
    def _patience(self) -> int:
        """One side waits a little longer, so that the two do not both ask."""
        return self._pause + (self._side > self._peer_side) * FIRST_PAUSE_MS // 5

    def _dial(self) -> Mailbox:
        self._mailbox = Mailbox(self.server, self._side, self)
        self._mailbox.posted.connect(self._on_posted)
        self._mailbox.notice.connect(self.notice)
        self._mailbox.lost.connect(self._on_lost)
        return self._mailbox

    def _hang_up(self, mood: str = "") -> None:
        if self._mailbox:
            self._mailbox.leave(mood)
            self._mailbox = None

    def _greet(self, key: bytes, peer_side: str) -> None:
        assert self._mailbox
        self.key, self._peer_side = key, peer_side
        self._unechoed = self._seal(_padded(wire.encode({"app_versions": self._greeting(key)})))
        self._mailbox.add(*self._unechoed)
        self._deadline.start(GREETING_MS)

    def _post(self, plain: bytes) -> None:
        if self._mailbox:
            self._mailbox.add(*self._seal(plain))

    def _seal(self, plain: bytes) -> tuple[str, bytes]:
        phase = next(self._outgoing)
        return phase, phases.seal(self.key, self._side, phase, plain)

    def _on_posted(self, side: str, phase: str, body: bytes) -> None:
        try:
            if side == self._side and (phase, body) == self._unechoed:
                self._unechoed = None
            elif side == self._peer_side:
                self._incoming.put(phase, body)
            is_ready = self.key and not self._unechoed
            heard = list(iter(self._take, None)) if is_ready else []
        except phases.Unreadable:
            self._on_unreadable()
            return
        if not self._is_greeted and heard[1:] == [GOODBYE]:
            # The peer had given up before we came, so nothing opens.
            self._on_goodbye()
            return
        for plain in heard:
            if self._mailbox:
                self._hear(plain)

    def _take(self) -> bytes | None:
        return self._incoming.take(self.key, self._peer_side)

    def _hear(self, plain: bytes) -> None:
        self._deadline.stop()
        is_idle = plain in (STILL_THERE, STILL_HERE)
        self._pause = min(2 * self._pause, LAST_PAUSE_MS) if is_idle else FIRST_PAUSE_MS
        self._quiet.start(self._patience)
        if not self._is_greeted:
            self._is_greeted, self._mood = True, "happy"
            self.greeted.emit(plain)
        elif plain == GOODBYE:
            self._on_goodbye()
        elif plain == STILL_THERE:
            self._post(STILL_HERE)
        elif plain != STILL_HERE:
            self.received.emit(plain)

    def _ask(self) -> None:
        self._post(STILL_THERE)
        self._deadline.start(REPLY_MS)

    def _on_goodbye(self) -> None:
        self.left.emit()

    def _on_unreadable(self) -> None:
        self._mood = "scary"
        self.lost.emit(trouble.garbled(self.server))

    def _on_lost(self, cause: trouble.Trouble) -> None:
        self.lost.emit(cause)

    def _on_deadline(self) -> None:
        text = tr("The other player does not answer. Start again with a new code.")
        self.lost.emit(trouble.Trouble(text, Absence.NO_ANSWER))
