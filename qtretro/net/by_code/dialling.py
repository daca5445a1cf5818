"""Opening a WebSocket: through the player's proxy, or at whichever address of a name answers."""

import os

from PySide6.QtCore import SLOT, QObject, QTimer, QUrl, Signal, Slot
from PySide6.QtNetwork import QHostAddress, QHostInfo, QNetworkProxy, QNetworkRequest
from PySide6.QtWebSockets import QWebSocket

from qtretro.net import wire
from qtretro.net.by_code import mailbox_trouble as trouble

LONGEST_FRAME = 4 * wire.LONGEST
"""Room for the longest message, encrypted and in hex."""
MOST_UNREAD = 16 * LONGEST_FRAME
HEAD_START_MS = 1_000
MOST_SPARES = 3

_Kind = QNetworkProxy.ProxyType


def _setting(name: str) -> str:
    return (os.environ.get(name) or os.environ.get(name.upper(), "")).strip()


def proxy_for(url: QUrl) -> QNetworkProxy:
    """The proxy that the environment names, in small letters or capitals, or else the system's."""
    names = ("https", "all", "http") if url.scheme() == "wss" else ("http", "https", "all")
    named = next(filter(None, (_setting(f"{name}_proxy") for name in names)), "")
    if not named:
        return QNetworkProxy()
    exempt = _setting("no_proxy").lower().replace(",", " ").split()
    if trouble.is_local(url.host()) or any(
        each == "*" or f".{url.host()}".endswith(f".{each.lstrip('*.')}") for each in exempt
    ):
        return QNetworkProxy(_Kind.NoProxy)
    at = QUrl(named if "://" in named else f"http://{named}")
    is_socks = at.scheme().startswith("socks")
    kind, port = (_Kind.Socks5Proxy, 1080) if is_socks else (_Kind.HttpProxy, 8080)
    return QNetworkProxy(kind, at.host(), at.port(port), at.userName(), at.password())


class Dial(QObject):
    """Qt gives each address of a name 30 seconds, so the others are raced against the first."""

    answered = Signal(object)
    """The QWebSocket that has opened. It stays a child of this object."""
    failed = Signal(object)
    """A Trouble. It may come from within `start`, and more than once."""

    def __init__(self, server: str, parent: QObject) -> None:
        super().__init__(parent)
        self._server, self._url = server, QUrl(server)
        self._proxy = proxy_for(self._url)
        self._is_proxied = self._proxy.type() in (_Kind.HttpProxy, _Kind.Socks5Proxy)
        self._is_answered = self._has_written = False
        self._spares: list[QHostAddress] = []
        self._by_name = self._make_socket()
        self._by_name.bytesWritten.connect(self._on_written)
        self._by_name.errorOccurred.connect(self._on_error)
        self._by_name.disconnected.connect(self._on_disconnected)

    def start(self) -> None:
        if not self._is_proxied and QHostAddress(self._url.host()).isNull():
            QTimer.singleShot(HEAD_START_MS, self, self._look_up)
        self._by_name.open(self._url)

    def unreachable(
        self, error: trouble.Error = trouble.Error.SocketTimeoutError
    ) -> trouble.Trouble:
        proxy = self._proxy.hostName() if self._is_proxied and not self._is_answered else ""
        return trouble.unreachable(self._server, error, proxy)

    def _make_socket(self) -> QWebSocket:
        socket = QWebSocket(parent=self)
        socket.setMaxAllowedIncomingFrameSize(LONGEST_FRAME)
        socket.setMaxAllowedIncomingMessageSize(LONGEST_FRAME)
        socket.setReadBufferSize(MOST_UNREAD)
        socket.setProxy(self._proxy)
        socket.connected.connect(self._on_connected)
        return socket

    def _look_up(self) -> None:
        if not self._is_answered:
            slot = SLOT("_on_found(QHostInfo)")
            QHostInfo.lookupHost(self._url.host(), self, slot)  # type: ignore[call-overload]

    @Slot(QHostInfo)
    def _on_found(self, found: QHostInfo) -> None:
        if addresses := found.addresses():
            kind = addresses[0].protocol()
            self._spares = sorted(addresses[1:], key=lambda each: each.protocol() == kind)
            del self._spares[MOST_SPARES:]
            self._try_spare()

    def _try_spare(self) -> None:
        if self._spares and not self._is_answered:
            url = QUrl(self._url)
            url.setHost(self._spares.pop(0).toString())
            request = QNetworkRequest(url)
            name = self._url.authority(QUrl.ComponentFormattingOption.FullyEncoded)
            request.setRawHeader(b"Host", name.encode())
            request.setPeerVerifyName(self._url.host())
            self._make_socket().open(request)
            QTimer.singleShot(HEAD_START_MS, self, self._try_spare)

    def _on_connected(self) -> None:
        self._is_answered, winner = True, self.sender()
        for socket in self.findChildren(QWebSocket):
            if socket is not winner:
                socket.abort()
        self.answered.emit(winner)

    def _on_written(self) -> None:
        self._has_written = True

    def _on_error(self, error: trouble.Error) -> None:
        if self._is_answered:
            return
        # Qt calls it a refusal too when a web page answers our request.
        if self._has_written and error == trouble.Error.ConnectionRefusedError:
            self.failed.emit(trouble.web_page(self._server, self._by_name.errorString()))
        else:
            self.failed.emit(self.unreachable(error))

    def _on_disconnected(self) -> None:
        # The error that says why may come next.
        QTimer.singleShot(0, self, self._on_closed)

    def _on_closed(self) -> None:
        if not self._is_answered:
            self.failed.emit(trouble.closed(self._server, self._by_name.closeCode()))
