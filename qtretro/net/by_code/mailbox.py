"""One connection to a magic-wormhole mailbox server, which is trusted with nothing."""

import json
import re
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer, QUrl, Signal
from PySide6.QtNetwork import QAbstractSocket
from PySide6.QtWebSockets import QWebSocket, QWebSocketProtocol

from qtretro.net import wire
from qtretro.net.by_code import mailbox_trouble as trouble

APP_ID = "qtretro/link"
LONGEST_FRAME = 4 * wire.LONGEST
"""Room for the longest message, encrypted and in hex."""
MOST_UNREAD = 16 * LONGEST_FRAME
ANSWER_MS = 10_000
QUIET_MS = 20_000
LINGER_MS = 2_000

_NAMEPLATE = re.compile(r"[1-9][0-9]{0,5}")
_NAME = re.compile(r"[!-~]{1,64}")


def one_shot(parent: QObject, slot: Callable[[], object]) -> QTimer:
    timer = QTimer(parent, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(slot)
    return timer


def _field(frame: dict[str, Any], name: str, shape: re.Pattern[str] = _NAME) -> str:
    value = frame.get(name)
    if not (isinstance(value, str) and shape.fullmatch(value)):
        raise ValueError(name)
    return value


class Mailbox(QObject):
    """A client of the server. Commands may be given at once, and wait for the server's welcome."""

    allocated = Signal(str)
    claimed = Signal(str)
    posted = Signal(str, str, object)
    """A side, a phase and its bytes. Our own come back too."""
    caught_up = Signal()
    """The server has sent all that the mailbox held at `catch_up`."""
    lost = Signal(object)
    """The connection is lost, with a Trouble. Nothing follows, and the owner is to `leave`."""

    def __init__(self, server: str, side: str, parent: QObject) -> None:
        super().__init__(parent)
        self._server = server
        self._unsent: list[str] | None = []
        self._is_heeded = True
        self._has_written = False
        self._is_watched = self._is_asked = self._is_open = self._is_released = False
        self._trouble: trouble.Trouble | None = None
        self._report = one_shot(self, self._report_trouble)
        self._quiet = one_shot(self, self._on_quiet)
        self._socket = socket = QWebSocket(parent=self)
        socket.setMaxAllowedIncomingFrameSize(LONGEST_FRAME)
        socket.setMaxAllowedIncomingMessageSize(LONGEST_FRAME)
        socket.setReadBufferSize(MOST_UNREAD)
        socket.textMessageReceived.connect(self._on_text)
        socket.binaryMessageReceived.connect(self._on_garbled)
        socket.bytesWritten.connect(self._on_written)
        socket.errorOccurred.connect(self._on_error)
        socket.disconnected.connect(self._on_disconnected)
        self.command("bind", appid=APP_ID, side=side)
        self._quiet.start(ANSWER_MS)
        socket.open(QUrl(server))

    def command(self, kind: str, **fields: object) -> None:
        text = json.dumps({"type": kind, **fields})
        if self._unsent is None:
            self._socket.sendTextMessage(text)
        else:
            self._unsent.append(text)

    def open(self, mailbox: str) -> None:
        self._is_open = True
        self.command("open", mailbox=mailbox)

    def add(self, phase: str, body: bytes) -> None:
        self.command("add", phase=phase, body=body.hex())

    def release(self, nameplate: str) -> None:
        if not self._is_released:
            self._is_released = True
            self.command("release", nameplate=nameplate)

    def catch_up(self) -> None:
        self.command("ping", ping=1)

    def watch(self, is_watched: bool) -> None:
        """Whether to find out if a quiet line is dead. Pings are not stored."""
        self._is_watched = is_watched
        if self._unsent is None:
            self._rest()

    def leave(self, mood: str = "") -> None:
        """With a mood, close the mailbox: the server deletes it once both sides have."""
        self._is_heeded = False
        self._quiet.stop()
        self._report.stop()
        if self._unsent is None and self._socket.isValid():
            if mood and self._is_open:
                self.command("close", mood=mood)
            # Outlive the link, so that its last words can leave.
            self.setParent(QCoreApplication.instance())
            self._socket.close()
            one_shot(self, self.deleteLater).start(LINGER_MS)
        else:
            self.deleteLater()

    def _rest(self) -> None:
        self._is_asked = False
        if self._is_watched and self._is_heeded:
            self._quiet.start(QUIET_MS)
        else:
            self._quiet.stop()

    def _on_quiet(self) -> None:
        if self._is_asked or self._unsent is not None:
            self._lose(trouble.unreachable(self._server))
        else:
            self._is_asked = True
            self._quiet.start(ANSWER_MS)
            self.command("ping", ping=0)

    def _on_text(self, text: str) -> None:
        if not self._is_heeded:
            return
        try:
            self._take(json.loads(text))
        except (ValueError, RecursionError):
            self._on_garbled()
        if self._unsent is None:
            self._rest()

    def _take(self, frame: object) -> None:
        match frame:
            case {"type": "welcome", "welcome": {"error": why}} | {"type": "error", "error": why}:
                self._lose(trouble.refused(self._server, why))
            case {"type": "welcome"}:
                unsent, self._unsent = self._unsent, None
                for text in unsent or ():
                    self._socket.sendTextMessage(text)
            case {"type": "allocated"} if isinstance(frame, dict):
                self.allocated.emit(_field(frame, "nameplate", _NAMEPLATE))
            case {"type": "claimed"} if isinstance(frame, dict):
                self.claimed.emit(_field(frame, "mailbox"))
            case {"type": "message", "body": str(body)} if isinstance(frame, dict):
                self.posted.emit(_field(frame, "side"), _field(frame, "phase"), bytes.fromhex(body))
            case {"type": "pong", "pong": 1}:
                self.caught_up.emit()
            case {"type": str(kind)} if kind not in ("message", "error"):
                pass  # The protocol asks clients to pass over what they do not know.
            case _:
                raise ValueError("type")

    def _on_written(self) -> None:
        self._has_written = True

    def _on_garbled(self) -> None:
        self._lose(trouble.garbled(self._server))

    def _on_error(self, error: QAbstractSocket.SocketError) -> None:
        # Qt calls it a refusal too when a web page answers our request.
        if self._has_written and error == QAbstractSocket.SocketError.ConnectionRefusedError:
            self._on_garbled()
        else:
            self._lose(trouble.unreachable(self._server, error))

    def _on_disconnected(self) -> None:
        if self._socket.closeCode() == QWebSocketProtocol.CloseCode.CloseCodeTooMuchData:
            self._lose(trouble.too_long(self._server))
        else:
            self._lose(trouble.unreachable(self._server))

    def _lose(self, cause: trouble.Trouble) -> None:
        # Qt may report an error from within a call of ours, so the news waits for the next turn.
        if self._is_heeded:
            self._is_heeded = False
            self._trouble = cause
            self._report.start(0)

    def _report_trouble(self) -> None:
        self.lost.emit(self._trouble)
