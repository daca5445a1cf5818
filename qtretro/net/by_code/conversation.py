"""One opening of a link by code. It has a mailbox and a key that no other opening has."""

from collections.abc import Callable
from itertools import count

from PySide6.QtCore import QObject, Signal

from qtretro.core.messages import tr
from qtretro.net import wire
from qtretro.net.by_code import mailbox_trouble as trouble
from qtretro.net.by_code import phases
from qtretro.net.by_code.mailbox import Mailbox, one_shot
from qtretro.net.link import Message

BEAT_MS = 20_000
SILENCE_MS = 30_000
STILL_HERE = b""
GOODBYE = b"bye"

Greeting = Callable[[bytes], Message]
"""What to say first under a key."""


class Conversation(QObject):
    greeted = Signal(object)
    """The bytes of the peer's "version" phase. The server has ours."""
    received = Signal(object)
    left = Signal()
    """The peer has said goodbye."""
    lost = Signal(object)
    """The conversation is lost, and a Trouble says why."""

    def __init__(self, server: str, side: str, greeting: Greeting, parent: QObject) -> None:
        super().__init__(parent)
        self.key = b""
        self._server, self._side, self._greeting = server, side, greeting
        self._peer_side = ""
        self._mailbox: Mailbox | None = None
        self._outgoing = map(phases.name_of, count())
        self._incoming = phases.Incoming()
        self._unechoed: tuple[str, bytes] | None = None
        self._is_greeted = False
        self._beat = one_shot(self, self._say_still_here)
        self._deadline = one_shot(self, self._on_deadline)

    def begin(self, key: bytes, peer_side: str) -> None:
        """Meet in the mailbox that follows from a key that both sides have."""
        self._dial().open(phases.derive(key, b"qtretro:mailbox")[:16].hex())
        self._greet(key, peer_side)

    def send(self, plain: bytes) -> None:
        if self._mailbox and self._is_greeted:
            self._mailbox.add(*self._seal(plain))
            self._beat.start(BEAT_MS)

    def end(self) -> None:
        """Leave the mailbox. No signal follows."""
        self._beat.stop()
        self._deadline.stop()
        self._hang_up("happy" if self._is_greeted else "lonely")
        self.deleteLater()

    def _dial(self) -> Mailbox:
        self._mailbox = Mailbox(self._server, self._side, self)
        self._mailbox.posted.connect(self._on_posted)
        self._mailbox.lost.connect(self._on_lost)
        return self._mailbox

    def _hang_up(self, mood: str = "") -> None:
        if self._mailbox:
            self._mailbox.leave(mood)
            self._mailbox = None

    def _greet(self, key: bytes, peer_side: str) -> None:
        assert self._mailbox
        self.key, self._peer_side = key, peer_side
        self._unechoed = self._seal(wire.encode({"app_versions": self._greeting(key)}))
        self._mailbox.add(*self._unechoed)
        self._deadline.start(SILENCE_MS)

    def _seal(self, plain: bytes) -> tuple[str, bytes]:
        phase = next(self._outgoing)
        return phase, phases.seal(self.key, self._side, phase, plain)

    def _on_posted(self, side: str, phase: str, body: bytes) -> None:
        try:
            if side == self._side and (phase, body) == self._unechoed:
                self._unechoed = None
            elif side == self._peer_side:
                self._incoming.put(phase, body)
            while self._mailbox and self.key and not self._unechoed:
                if (plain := self._incoming.take(self.key, self._peer_side)) is None:
                    break
                self._hear(plain)
        except phases.Unreadable:
            self._on_unreadable()

    def _hear(self, plain: bytes) -> None:
        self._deadline.start(SILENCE_MS)
        if not self._is_greeted:
            self._is_greeted = True
            self._beat.start(BEAT_MS)
            self.greeted.emit(plain)
        elif plain == GOODBYE:
            self.left.emit()
        elif plain != STILL_HERE:
            self.received.emit(plain)

    def _say_still_here(self) -> None:
        self.send(STILL_HERE)

    def _on_unreadable(self) -> None:
        self.lost.emit(trouble.garbled(self._server))

    def _on_lost(self, cause: trouble.Trouble) -> None:
        self.lost.emit(cause)

    def _on_deadline(self) -> None:
        text = tr("The other player does not answer. Start again with a new code.")
        self.lost.emit(trouble.Trouble(text))
