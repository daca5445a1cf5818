"""One encrypted TCP connection, which notices when its peer has gone quiet."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtNetwork import QAbstractSocket, QTcpSocket

from qtretro.core.messages import InputError, tr
from qtretro.net import tcp, wire
from qtretro.net.direct.frames import OVERHEAD, Frames
from qtretro.net.link import Message
from qtretro.net.wire import ProtocolError

BEAT_MS = 1000
PATIENCE = 8
"""The silent beats that are borne. Counted, not timed, so that our pause is not the peer's."""
MOST_FROM_STRANGER = 2**14
MOST_UNSENT = 2**20
_MOST_BEATS_AT_ONCE = 100
_READ_AT_ONCE = 2**14
_BEAT, _GOODBYE = b"", b"."


class SecureConnection(QObject):
    agreed = Signal()
    """There are keys, so `send` works."""
    received = Signal(object)
    ended = Signal(object)
    """It is over, by the peer's InputError, a socket's error, or None: silence or a goodbye."""

    def __init__(self, socket: QTcpSocket, parent: QObject, *, is_host: bool) -> None:
        super().__init__(parent)
        self.frames = Frames(is_host=is_host)
        self.is_admitted = False
        self.has_said_goodbye = False
        self._has_spoken = False
        self._socket = socket
        self._is_over = self._is_agreed = False
        self._silence = self._beats = self._bytes = 0
        socket.setParent(self)
        socket.setReadBufferSize(_READ_AT_ONCE)
        # Queued, since Qt reports no more data while a slot of readyRead has a dialog open.
        socket.readyRead.connect(self._read, Qt.ConnectionType.QueuedConnection)
        socket.errorOccurred.connect(self._break, Qt.ConnectionType.QueuedConnection)
        self._timer = QTimer(self, interval=BEAT_MS)
        self._timer.timeout.connect(self._beat)
        self._timer.start()
        self._greet()

    def send(self, message: Message) -> None:
        self._write(wire.encode(message))

    def close(self) -> None:
        """Say goodbye. What has been sent still leaves, even if this object is deleted."""
        if self._can_write():
            self._write(_GOODBYE)
            self._socket.readyRead.disconnect(self._read)
            self._socket.errorOccurred.disconnect(self._break)
            tcp.Lingering(self._socket)
            self._stop()
        self.abort()

    def abort(self) -> None:
        if not self._is_over:
            self._stop()
            self._socket.abort()

    def _stop(self) -> None:
        self._is_over = True
        self._timer.stop()
        self.deleteLater()

    def _end(self, cause: object) -> None:
        if not self._is_over:
            self.abort()
            self.ended.emit(cause)

    def _greet(self) -> None:
        self._socket.setSocketOption(QAbstractSocket.SocketOption.LowDelayOption, 1)
        self._socket.write(self.frames.opening())
        self._socket.flush()

    def _can_write(self) -> bool:
        connected = QTcpSocket.SocketState.ConnectedState
        return self._is_agreed and not self._is_over and self._socket.state() == connected

    def _write(self, data: bytes) -> None:
        if self._can_write():
            self._socket.write(self.frames.seal(data))

    def _beat(self) -> None:
        self._silence += 1
        self._beats = 0
        if self._silence > PATIENCE or self._socket.bytesToWrite() > MOST_UNSENT:
            self._end(None)
        else:
            self._write(_BEAT)

    def _break(self) -> None:
        self._read()
        if not self._is_over:
            self._end(self._socket.error())

    def _read(self) -> None:
        if self._is_over or not self._socket.bytesAvailable():
            return
        self.frames.feed(bytes(self._socket.readAll().data()))
        try:
            if not self._is_agreed and self.frames.agree():
                self._is_agreed = True
                self._socket.write(self.frames.answer())
                self.agreed.emit()
            while not self._is_over and (data := self.frames.take()) is not None:
                self._hear(data)
        except InputError as error:
            self._end(error)

    def _hear(self, data: bytes) -> None:
        if not self.is_admitted:
            self._bytes += len(data) + OVERHEAD
        self._beats += data == _BEAT
        if self._bytes > MOST_FROM_STRANGER or self._beats > _MOST_BEATS_AT_ONCE:
            raise ProtocolError(tr("messages come too fast"))
        # Beats alone do not keep a place for a peer that has never said who it is.
        self._has_spoken |= data != _BEAT
        if self._has_spoken:
            self._silence = 0
        if data == _GOODBYE:
            self.has_said_goodbye = True
            self._end(None)
        elif data != _BEAT:
            self.received.emit(wire.decode(data))
