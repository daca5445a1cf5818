"""Listening, dialling and lingering on a TCP socket, and what to say when that fails."""

import re

from PySide6.QtCore import QCoreApplication, QObject, QTimer
from PySide6.QtNetwork import QAbstractSocket, QHostAddress, QNetworkProxy, QTcpServer, QTcpSocket

from qtretro.core.messages import tr
from qtretro.net import addresses

_Error = QAbstractSocket.SocketError
_PORTS = range(2**16)
_LINGER_MS = 1000
_MOST_LINGERING = 16


class Server(QTcpServer):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))

    def listen_on(self, port: int) -> bool:
        """Whether it now listens, on every address unless it is confined to one."""
        only = addresses.confined_to()
        where = QHostAddress(only) if only else QHostAddress(QHostAddress.SpecialAddress.Any)
        return port in _PORTS and not where.isNull() and self.listen(where, port)

    def complaint(self, port: int, *, may_choose: bool) -> str:
        """Why `listen_on` failed, for a host who may or may not choose another port."""
        error = self.serverError()
        if error == _Error.AddressInUseError and may_choose:
            return tr(
                "Port {port} is in use. Close the other game that is waiting for a friend, or "
                "choose another port.",
                port=port,
            )
        if error == _Error.AddressInUseError:
            return tr(
                "Port {port} is in use. Close the other game that is waiting for a friend.",
                port=port,
            )
        if error == _Error.SocketAccessError or port not in _PORTS:
            return tr("Port {port} is not allowed. Choose one from 1024 to 65535.", port=port)
        return tr("Nobody can connect to this computer. Check that it is on a network.")


class Call(QTcpSocket):
    """A socket to `dial` once its signals are connected. A bad address is an InputError."""

    def __init__(self, address: str, usual_port: int) -> None:
        self.address = address.strip()
        self.host, self.port = addresses.split(address, usual_port)
        super().__init__()
        self.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))

    def dial(self) -> None:
        self.connectToHost(self.host, self.port)

    def complaint(self, error: object) -> str:
        if error == _Error.HostNotFoundError:
            return tr(
                "No computer called {name} was found. Check the spelling, or type its address "
                "in numbers.",
                name=self.host,
            )
        if error == _Error.ConnectionRefusedError:
            return tr(
                "No game is waiting at {address}. Check the address, and ask your friend to invite"
                " you again.",
                address=self.address,
            )
        return tr(
            "{address} cannot be reached. Check that both computers are on the same network.",
            address=self.address,
        )


def peer_address(socket: QTcpSocket) -> str:
    """The peer's IP address. A socket that takes both kinds reports IPv4 in IPv6's form."""
    return re.sub(r"^::ffff:(?=[0-9]+\.)", "", socket.peerAddress().toString())


class Lingering(QObject):
    """Holds a socket until the peer hangs up. Closing it with data unread would reset the
    connection, and the peer could lose our last message."""

    def __init__(self, socket: QTcpSocket) -> None:
        application = QCoreApplication.instance()
        super().__init__(application)
        self._socket = socket
        socket.setParent(self)
        socket.readyRead.connect(self._discard)
        socket.disconnected.connect(self.deleteLater)
        QTimer.singleShot(_LINGER_MS, self, self.deleteLater)
        self._discard()
        socket.flush()
        if application is not None:
            for oldest in application.findChildren(Lingering)[:-_MOST_LINGERING]:
                oldest._socket.abort()

    def _discard(self) -> None:
        if unread := self._socket.bytesAvailable():
            self._socket.skip(unread)
