"""One plain TCP connection to KNavalBattle, dialled or awaited."""

from collections.abc import Sequence
from time import monotonic

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QAbstractSocket, QTcpSocket

from qtretro.core.messages import InputError, tr
from qtretro.net import tcp
from qtretro.net.discovery import Publisher
from qtretro.net.knavalbattle.kmessage import KMessage, Splitter, encode
from qtretro.net.wire import ProtocolError

PORT = 54321
BURST = 500
"""The messages, or kilobytes, that may come at once. KNavalBattle sends ten a second at most."""
PER_SECOND = 20

_READ = 4096


class PlainConnection(QObject):
    connected = Signal()
    received = Signal(object)
    """A KMessage has come. The slot may call `hang_up`."""
    ended = Signal(str)
    """The peer has gone, or has been cut off for what this clause says."""
    failed = Signal(str)
    """No connection could be made or awaited, and the text says why."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.port = 0
        self.address = ""
        """The peer's address, as it was typed or as it called."""
        self._socket: QTcpSocket | None = None
        self._call: tcp.Call | None = None
        self._notice: Publisher | None = None
        self._server = tcp.Server(self)
        self._server.setMaxPendingConnections(1)
        self._server.newConnection.connect(self._accept)

    def listen(self, port: int) -> bool:
        """Wait for one connection. It signals `failed` if it cannot."""
        if self._server.listen_on(port):
            self.port = self._server.serverPort()
            return True
        self.failed.emit(self._server.complaint(port, may_choose=False))
        return False

    def publish(self, name: str) -> None:
        self._notice = Publisher(name, self.port, knavalbattle=True, parent=self)

    def withdraw(self) -> None:
        if self._notice:
            self._notice.close()

    def dial(self, address: str, others: Sequence[str] = ()) -> None:
        self.address = address.strip()
        try:
            self._call = tcp.Call([address, *others], PORT, self)
        except InputError as error:
            self.failed.emit(error.text)
            return
        self._call.answered.connect(self._take)
        self._call.failed.connect(self.failed)
        self._call.dial()

    def send(self, message: KMessage) -> None:
        if self._socket:
            self._socket.write(encode(message))

    def hang_up(self) -> None:
        """Stop listening, and close the connection. No signal follows."""
        self._server.close()
        if self._call is not None:
            self._call.hang_up()
        socket, self._socket = self._socket, None
        if socket:
            socket.disconnect(self)
            tcp.Lingering(socket)
            socket.disconnectFromHost()

    def _accept(self) -> None:
        socket = self._server.nextPendingConnection()
        self._server.close()
        self.address = tcp.peer_address(socket)
        self._take(socket)

    def _take(self, socket: QTcpSocket) -> None:
        self._socket, self._splitter = socket, Splitter()
        self._allowance, self._counted_at = float(BURST), monotonic()
        socket.setParent(self)
        socket.setReadBufferSize(_READ)
        socket.readyRead.connect(self._read)
        socket.errorOccurred.connect(self._lose)
        socket.setSocketOption(QAbstractSocket.SocketOption.LowDelayOption, 1)
        socket.setSocketOption(QAbstractSocket.SocketOption.KeepAliveOption, 1)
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

    def _lose(self) -> None:
        self.hang_up()
        self.ended.emit("")
