"""Listening, dialling and lingering on a TCP socket, and what to say when that fails."""

import re
from functools import partial

from PySide6.QtCore import SLOT, QCoreApplication, QObject, QTimer, Signal, Slot
from PySide6.QtNetwork import (
    QAbstractSocket,
    QHostAddress,
    QHostInfo,
    QNetworkProxy,
    QTcpServer,
    QTcpSocket,
)

from qtretro.core.messages import tr
from qtretro.net import addresses, interfaces

_Error = QAbstractSocket.SocketError
_PORTS = range(2**16)
_LINGER_MS = 1000
_MOST_LINGERING = 16
_MOST_DIALLED = 16
DIAL_MS = 9000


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


class Call(QObject):
    """Dials all of a host's addresses at once, and keeps the first that answers.

    Each address is HOST[:PORT], and a bad one is an InputError. It signals once, and is then gone.
    """

    answered = Signal(object)
    """With a connected socket, which the slot must take. `host` and `port` say where."""
    failed = Signal(str)
    """With the cause, as it was for the first address."""

    def __init__(self, places: list[str], usual_port: int, parent: QObject) -> None:
        self._places = [addresses.split(each, usual_port) for each in places]
        super().__init__(parent)
        self.address = places[0].strip()
        self.host, self.port = self._places[0]
        self.error = _Error.SocketTimeoutError
        self._is_over = False
        self._sockets: list[QTcpSocket] = []
        self._lookups: dict[int, tuple[str, int]] = {}
        self._patience = QTimer(self, singleShot=True, interval=DIAL_MS)
        self._patience.timeout.connect(self._give_up)

    def dial(self) -> None:
        self._patience.start()
        for place in self._places:
            if addresses.is_ip(place[0]):
                self._try(place, [place[0]])
            else:
                slot = SLOT("_looked_up(QHostInfo)")
                # PySide's types ask for bytes, though SLOT gives a string.
                number = QHostInfo.lookupHost(place[0], self, slot)  # type: ignore[call-overload]
                self._lookups[number] = place

    def hang_up(self) -> None:
        if not self._is_over:
            self._is_over = True
            self._patience.stop()
            for socket in self._sockets:
                socket.abort()
            self.deleteLater()

    @Slot(QHostInfo)
    def _looked_up(self, found: QHostInfo) -> None:
        place = self._lookups.pop(found.lookupId())
        if not self._is_over:
            self._try(place, [each.toString() for each in found.addresses()])
            if not found.addresses():
                self._note(place, _Error.HostNotFoundError)

    def _try(self, place: tuple[str, int], hosts: list[str]) -> None:
        routes = [route for host in hosts for route in interfaces.routes(host)]
        for route in routes[: _MOST_DIALLED - len(self._sockets)]:
            self._sockets.append(socket := QTcpSocket(self))
            socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
            socket.connected.connect(partial(self._answer, place, socket))
            socket.errorOccurred.connect(partial(self._miss, place, socket))
            socket.connectToHost(QHostAddress(route), place[1])

    def _answer(self, place: tuple[str, int], socket: QTcpSocket) -> None:
        socket.connected.disconnect()
        socket.errorOccurred.disconnect()
        self._sockets.remove(socket)
        self.host, self.port = place
        self.hang_up()
        self.answered.emit(socket)

    def _miss(self, place: tuple[str, int], socket: QTcpSocket, error: _Error) -> None:
        self._sockets.remove(socket)
        self._note(place, error)

    def _note(self, place: tuple[str, int], error: _Error) -> None:
        if place == self._places[0] and self.error != _Error.ConnectionRefusedError:
            self.error = error
        if not (self._sockets or self._lookups):
            # Not at once, since one address can fail before the next has been dialled.
            QTimer.singleShot(0, self, self._give_up_if_idle)

    def _give_up_if_idle(self) -> None:
        if not (self._sockets or self._lookups):
            self._give_up()

    def _give_up(self) -> None:
        if not self._is_over:
            self.hang_up()
            self.failed.emit(self._complaint())

    def _complaint(self) -> str:
        if self.error == _Error.HostNotFoundError:
            return tr(
                "No computer called {name} was found. Check the spelling, or type its address "
                "in numbers.",
                name=self.host,
            )
        if self.error == _Error.ConnectionRefusedError:
            return tr(
                "No game is waiting at {address}. Check the address, that your friend has invited "
                "you, and that their firewall lets the game in.",
                address=self.address,
            )
        if interfaces.is_offline(self.host):
            return offline()
        if self.error == _Error.SocketTimeoutError or interfaces.is_near(self.host):
            return tr(
                "{address} does not answer. Check the address, and that your friend's firewall "
                "lets qtretro in.",
                address=self.address,
            )
        return tr(
            "{address} cannot be reached. Check that both computers are on the same network, and "
            "that no firewall is in the way.",
            address=self.address,
        )


def offline() -> str:
    return tr("This computer is not on a network. Check its Wi-Fi or its cable.")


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
