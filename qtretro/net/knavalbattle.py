"""One plain TCP connection to KNavalBattle, dialled or awaited."""

import os
from time import monotonic

from PySide6.QtCore import QCoreApplication, QObject, QTimer, QUrl, Signal
from PySide6.QtNetwork import (
    QAbstractSocket,
    QHostAddress,
    QNetworkInterface,
    QNetworkProxy,
    QTcpServer,
    QTcpSocket,
)

from qtretro.core.messages import tr
from qtretro.net.kmessage import KMessage, Splitter, encode
from qtretro.net.wire import ProtocolError

PORT = 54321
BURST = 400
"""The messages that may come at once. KNavalBattle itself sends ten a second at most."""
PER_SECOND = 20

_READ = 4096
_PARTING_MS = 1000
_Error = QAbstractSocket.SocketError


class Connection(QObject):
    connected = Signal()
    received = Signal(object)
    """A KMessage. The slot may call `hang_up`."""
    ended = Signal(str)
    """The peer has gone, or has been cut off for what this clause says."""
    failed = Signal(str)
    """No connection could be made or awaited, and the text says why."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.port = 0
        self.address = ""
        """The peer's."""
        self._socket: QTcpSocket | None = None
        self._server = QTcpServer(self)
        self._server.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        self._server.setMaxPendingConnections(1)
        self._server.newConnection.connect(self._accept)

    def listen(self, port: int, name: str) -> list[str]:
        """Wait for one connection, and return the addresses to dial; none if it has failed."""
        only = os.environ.get("QTRETRO_LISTEN")
        where = QHostAddress(only) if only else QHostAddress(QHostAddress.SpecialAddress.Any)
        if not self._server.listen(where, port):
            if self._server.serverError() == _Error.AddressInUseError:
                text = tr("Port {port} is in use. Choose another port.", port=port)
            else:
                cause = self._server.errorString()
                text = tr(
                    "Port {port} cannot be opened: {cause}. Choose another port.",
                    port=port,
                    cause=cause,
                )
            self.failed.emit(text)
            return []
        self.port = self._server.serverPort()
        ours = [
            each.toString()
            for each in QNetworkInterface.allAddresses()
            if each.isGlobal() and each.protocol() == each.protocol().IPv4Protocol
        ]
        return [f"{each}:{self.port}" for each in ([only] if only else ours or ["127.0.0.1"])]

    def dial(self, address: str) -> None:
        url = QUrl(address if "://" in address else f"kbattleship://{address}")
        self.address = address
        if not url.isValid() or not url.host():
            self.failed.emit(
                tr("{address} is not an address, such as 192.168.1.20:54321.", address=address)
            )
            return
        socket = QTcpSocket(self)
        socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        self._take(socket, is_up=False)
        socket.connected.connect(self._come_up)
        socket.connectToHost(url.host(), url.port(PORT))

    def send(self, message: KMessage) -> None:
        if self._socket:
            self._socket.write(encode(message))

    def hang_up(self) -> None:
        """No signal follows."""
        self._server.close()
        socket, self._socket = self._socket, None
        if socket:
            socket.disconnect(self)
            # It outlives us, so that what has been sent can leave.
            socket.setParent(QCoreApplication.instance())
            socket.flush()
            socket.disconnectFromHost()
            QTimer.singleShot(_PARTING_MS, socket, socket.deleteLater)

    def _accept(self) -> None:
        socket = self._server.nextPendingConnection()
        self._server.close()
        self.address = socket.peerAddress().toString().removeprefix("::ffff:")
        socket.setParent(self)
        self._take(socket, is_up=True)
        self._come_up()

    def _take(self, socket: QTcpSocket, *, is_up: bool) -> None:
        self._socket, self._is_up, self._splitter = socket, is_up, Splitter()
        self._allowance, self._counted_at = float(BURST), monotonic()
        socket.setReadBufferSize(_READ)
        socket.readyRead.connect(self._read)
        socket.errorOccurred.connect(self._lose)

    def _come_up(self) -> None:
        assert self._socket
        self._is_up = True
        self._socket.setSocketOption(QAbstractSocket.SocketOption.LowDelayOption, 1)
        self._socket.setSocketOption(QAbstractSocket.SocketOption.KeepAliveOption, 1)
        self.connected.emit()

    def _read(self) -> None:
        if not (socket := self._socket):
            return
        try:
            for message in self._splitter.feed(bytes(socket.readAll().data())):
                self._count()
                self.received.emit(message)
                if self._socket is not socket:
                    return
        except ProtocolError as error:
            self.hang_up()
            self.ended.emit(error.text)

    def _count(self) -> None:
        before, self._counted_at = self._counted_at, monotonic()
        earned = (self._counted_at - before) * PER_SECOND
        self._allowance = min(BURST, self._allowance + earned) - 1
        if self._allowance < 0:
            raise ProtocolError(tr("messages are coming too fast"))

    def _lose(self, error: QAbstractSocket.SocketError) -> None:
        if not (socket := self._socket):
            return
        cause = socket.errorString()
        self.hang_up()
        if self._is_up:
            self.ended.emit("")
        elif error == _Error.ConnectionRefusedError:
            self.failed.emit(
                tr(
                    "No game is waiting at {address}. Check the address, and that KNavalBattle "
                    "is hosting.",
                    address=self.address,
                )
            )
        else:
            self.failed.emit(
                tr(
                    "{address} cannot be reached: {cause}. Check the address and your network.",
                    address=self.address,
                    cause=cause,
                )
            )
