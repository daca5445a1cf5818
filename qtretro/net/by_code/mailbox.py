"""One connection to a magic-wormhole mailbox server, which is trusted with nothing."""

import json
import re
from typing import Any

from PySide6.QtCore import QByteArray, QCoreApplication, QObject, Signal
from PySide6.QtWebSockets import QWebSocket

from qtretro.net.by_code import mailbox_trouble as trouble
from qtretro.net.by_code.dialling import Dial
from qtretro.net.by_code.timers import one_shot

APP_ID = "qtretro/link"
ANSWER_MS = 10_000
QUIET_MS = 30_000
"""After so long the server is pinged, which it does not store."""
LINGER_MS = 2_000

_NAMEPLATE = re.compile(r"[1-9][0-9]{0,5}")
_NAME = re.compile(r"[!-~]{1,64}")


def _field(frame: dict[str, Any], name: str, shape: re.Pattern[str] = _NAME) -> str:
    value = frame.get(name)
    if not (isinstance(value, str) and shape.fullmatch(value)):
        raise ValueError(name)
    return value


class Mailbox(QObject):
    """A client of the server. Commands may be given at once, and wait for the server's welcome."""

    allocated = Signal(str)
    listed = Signal(object)
    claimed = Signal(str)
    posted = Signal(str, str, object)
    """A side, a phase and its bytes. Our own come back too."""
    caught_up = Signal()
    """The server has sent all that the mailbox held at `catch_up`."""
    notice = Signal(str)
    """The server's message of the day, in a sentence of ours."""
    lost = Signal(object)
    """The connection is lost, with a Trouble. Nothing follows, and the owner is to `leave`."""

    def __init__(self, server: str, side: str, parent: QObject) -> None:
        super().__init__(parent)
        self._server = server
        self._unsent: list[str] | None = []
        self._is_heeded = True
        self._is_binary = self._is_asked = self._is_open = self._is_released = False
        self._trouble: trouble.Trouble | None = None
        self._report = one_shot(self, self._report_trouble)
        self._quiet = one_shot(self, self._on_quiet)
        self._socket: QWebSocket | None = None
        self.command("bind", appid=APP_ID, side=side)
        self._quiet.start(ANSWER_MS)
        self._dial = Dial(server, self)
        self._dial.answered.connect(self._on_answered)
        self._dial.failed.connect(self._lose)
        self._dial.start()

    def command(self, kind: str, **fields: object) -> None:
        text = json.dumps({"type": kind, **fields})
        if self._unsent is None:
            self._write(text)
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

    def leave(self, mood: str = "") -> None:
        """With a mood, close the mailbox: the server deletes it once both sides have."""
        self._is_heeded = False
        self._quiet.stop()
        self._report.stop()
        if self._unsent is None and self._socket and self._socket.isValid():
            if mood and self._is_open:
                self.command("close", mood=mood)
            # Outlive the link, so that its last words can leave.
            self.setParent(QCoreApplication.instance())
            self._socket.close()
            one_shot(self, self.deleteLater).start(LINGER_MS)
        else:
            self.deleteLater()

    def _on_answered(self, socket: QWebSocket) -> None:
        self._socket = socket
        socket.textMessageReceived.connect(self._on_frame)
        socket.binaryMessageReceived.connect(self._on_binary)
        socket.errorOccurred.connect(self._on_error)
        socket.disconnected.connect(self._on_disconnected)

    def _write(self, text: str) -> None:
        assert self._socket
        if self._is_binary:
            self._socket.sendBinaryMessage(text.encode())
        else:
            self._socket.sendTextMessage(text)
        # The server acknowledges every command.
        if self._is_heeded and not self._is_asked:
            self._is_asked = True
            self._quiet.start(ANSWER_MS)

    def _on_quiet(self) -> None:
        if self._is_asked or self._unsent is not None:
            self._lose(self._dial.unreachable())
        else:
            self.command("ping", ping=0)

    def _on_binary(self, data: QByteArray) -> None:
        """The specification names binary frames, and the stock server sends text. We reply in
        kind."""
        self._is_binary = True
        self._on_frame(bytes(data.data()))

    def _on_frame(self, frame: str | bytes) -> None:
        if not self._is_heeded:
            return
        try:
            self._take(json.loads(frame))
        except (ValueError, RecursionError):
            self._lose(trouble.garbled(self._server))
        if self._unsent is None and self._is_heeded:
            self._is_asked = False
            self._quiet.start(QUIET_MS)

    def _take(self, frame: object) -> None:
        match frame:
            case {"type": "welcome", "welcome": {"error": why}} | {"type": "error", "error": why}:
                self._lose(trouble.refused(self._server, why))
            case {"type": "welcome", "welcome": {"permission-required": dict(ways)}} if (
                ways and "none" not in ways
            ):
                self._lose(trouble.needs_permission(self._server))
            case {"type": "welcome"} if isinstance(frame, dict):
                self._on_welcome(frame.get("welcome"))
            case {"type": "nameplates", "nameplates": list(nameplates)}:
                self.listed.emit(nameplates)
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

    def _on_welcome(self, welcome: object) -> None:
        unsent, self._unsent = self._unsent, None
        for text in unsent or ():
            self._write(text)
        motd = welcome.get("motd") if isinstance(welcome, dict) else None
        if unsent and isinstance(motd, str) and motd.strip():
            self.notice.emit(trouble.notice(self._server, motd))

    def _on_error(self) -> None:
        self._lose(trouble.unreachable(self._server))

    def _on_disconnected(self) -> None:
        assert self._socket
        self._lose(trouble.closed(self._server, self._socket.closeCode()))

    def _lose(self, cause: trouble.Trouble) -> None:
        # Qt may report an error from within a call of ours, so the news waits for the next turn.
        if self._is_heeded:
            self._is_heeded = False
            self._trouble = cause
            self._report.start(0)

    def _report_trouble(self) -> None:
        self.lost.emit(self._trouble)
