"""One plain TCP connection to KNavalBattle, dialled or awaited."""

from time import monotonic

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal
from PySide6.QtNetwork import (
    QAbstractSocket,
    QHostAddress,
    QNetworkProxy,
    QTcpServer,
    QTcpSocket,
)

from qtretro.core.messages import InputError, tr
from qtretro.net import addresses
from qtretro.net.discovery import Notice
from qtretro.net.knavalbattle.kmessage import KMessage, Splitter, encode
from qtretro.net.tcp import PORTS, cannot_dial, cannot_listen
from qtretro.net.wire import ProtocolError

PORT = 54321
BURST = 500
"""The messages, or kilobytes, that may come at once. KNavalBattle sends ten a second at most."""
PER_SECOND = 20

_READ = 4096
_PARTING_MS = 1000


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
        self._notice: Notice | None = None
        self._server = QTcpServer(self)
        self._server.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        self._server.setMaxPendingConnections(1)
        self._server.newConnection.connect(self._accept)

    def listen(self, port: int) -> bool:
        """Wait for one connection. It signals `failed` if it cannot."""
        only = addresses.confined_to()
        where = QHostAddress(only) if only else QHostAddress(QHostAddress.SpecialAddress.Any)
        if port in PORTS and not where.isNull() and self._server.listen(where, port):
            self.port = self._server.serverPort()
            return True
        self.failed.emit(cannot_listen(self._server.serverError(), port, may_choose=False))
        return False

    def publish(self, name: str) -> None:
        self._notice = Notice(name, self.port, knavalbattle=True, parent=self)

    def withdraw(self) -> None:
        if self._notice:
            self._notice.close()

    def dial(self, address: str) -> None:
        self.address = address.strip()
        try:
            host, port = addresses.split(address, PORT)
        except InputError as error:
            self.failed.emit(error.text)
            return
        socket = QTcpSocket(self)
        socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        self._take(socket, is_up=False)
        socket.connected.connect(self._come_up)
        socket.connectToHost(host, port)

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
        self.address = addresses.plain(socket.peerAddress())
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
        data = bytes(socket.readAll().data())
        try:
            self._count(len(data) / 1024)
            for message in self._splitter.feed(data):
                self._count(1)
                self.received.emit(message)
                if self._socket is not socket:
                    return
        except ProtocolError as error:
            self.hang_up()
            self.ended.emit(error.text)

    def _count(self, cost: float) -> None:
        before, self._counted_at = self._counted_at, monotonic()
        earned = (self._counted_at - before) * PER_SECOND
        self._allowance = min(BURST, self._allowance + earned) - cost
        if self._allowance < 0:
            raise ProtocolError(tr("messages come too fast"))

    def _lose(self, error: QAbstractSocket.SocketError) -> None:
        self.hang_up()
        if self._is_up:
            self.ended.emit("")
            return
        self.failed.emit(cannot_dial(error, self.address, addresses.split(self.address, PORT)[0]))
