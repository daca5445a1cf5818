"""Meeting on the same network, by address. docs/protocol.md describes what is said."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtNetwork import QAbstractSocket

from qtretro.core.messages import InputError, tr
from qtretro.net import addresses, interfaces, tcp, wire
from qtretro.net.direct.connection import SecureConnection
from qtretro.net.direct.frames import NotOurs, WrongVersion
from qtretro.net.discovery import Publisher
from qtretro.net.link import Knock, Link, Message
from qtretro.net.ticket import Ticket
from qtretro.net.wire import ProtocolError

PORT = 19920
MOST_CALLERS = 16
MOST_KNOCKING = 4
KNOCK_MS = 120_000
BETWEEN_KNOCKS_MS = 500
RETRY_MS = (100, 250, 500, 1000, 2000, 3000)


def host(port: int, name: str, ticket: Ticket | None = None, parent: QObject | None = None) -> Link:
    """A link that waits for a guest on this port, or with 0 on any free one."""
    return _Host(port, name, ticket, parent)


def join(
    address: str, name: str, ticket: Ticket | None = None, parent: QObject | None = None
) -> Link:
    return _Guest(address, name, ticket, parent)


class _Direct(Link):
    """What both ends do once they have met."""

    def __init__(self, name: str, ticket: Ticket | None, parent: QObject | None) -> None:
        super().__init__(parent)
        self.ticket = ticket
        self._name = name
        self._open: SecureConnection | None = None
        self._retry = QTimer(self, singleShot=True)
        self._retry.timeout.connect(self._seek)
        self._retry.start(0)

    def send(self, message: Message) -> None:
        if self._open is not None:
            self._open.send(message)

    def close(self) -> None:
        self._retry.stop()
        if self._open is not None:
            self._open.close()
            self._open = None

    def _seek(self) -> None:
        raise NotImplementedError

    def _begin(self, connection: SecureConnection, peer: str, ticket: Ticket) -> None:
        connection.is_admitted = True
        self._open, self.peer, self.ticket = connection, peer, ticket
        self.opened.emit()

    def _lose(self, cause: object) -> None:
        self._open = None
        if isinstance(cause, InputError):
            self._fail(wire.closed_because(cause.text))
        else:
            self._retry.start(0)
            self.dropped.emit()


@dataclass
class _Caller:
    connection: SecureConnection
    address: str
    name: str = ""
    key: str = ""
    """The key of this caller's ticket; empty until it has been welcomed."""


class _Host(_Direct):
    def __init__(self, port: int, name: str, ticket: Ticket | None, parent: QObject | None) -> None:
        super().__init__(name, ticket, parent)
        self.is_host = True
        self._port = port
        self._callers: list[_Caller] = []
        self._knocking: _Caller | None = None
        self._admitted_key = ""
        self._notice: Publisher | None = None
        self._server = tcp.Server(self)
        self._server.newConnection.connect(self._accept)
        self._server.acceptError.connect(self._rest)
        self._unanswered = QTimer(self, singleShot=True, interval=KNOCK_MS)
        self._unanswered.timeout.connect(self._give_up)
        self._pause = QTimer(self, singleShot=True, interval=BETWEEN_KNOCKS_MS)
        self._pause.timeout.connect(self._knock)

    def admit(self) -> None:
        if (caller := self._knocking) is not None and not caller.key:
            self._unanswered.start()
            self._admitted_key = caller.connection.frames.ticket_key()
            self._welcome(caller, self._admitted_key)

    def refuse(self) -> None:
        if (caller := self._knocking) is not None and not caller.key:
            self._turn_away(caller, "refused")

    def close(self) -> None:
        super().close()
        self._stop_waiting("gone")

    def _seek(self) -> None:
        if self._server.isListening():
            self._server.resumeAccepting()
        elif self._server.listen_on(self._port):
            if not self.invitation:
                self._invite()
        elif self.invitation:
            # Something has taken the port during the game, and the guest knows no other.
            self._rest()
        else:
            self._fail(self._server.complaint(self._port, may_choose=True))

    def _rest(self) -> None:
        self._retry.start(RETRY_MS[-1])

    def _invite(self) -> None:
        self._port = self._server.serverPort()
        self.invitation = interfaces.invitation(self._port, PORT)
        if self.ticket is None:
            self._notice = Publisher(self._name, self._port, parent=self)
        else:
            self.ticket = Ticket(self.ticket.key, True, str(self._port))
        self.invited.emit()

    def _accept(self) -> None:
        while self._server.hasPendingConnections():
            socket = self._server.nextPendingConnection()
            if len(self._callers) >= MOST_CALLERS:
                # The oldest goes, so that idle connections cannot keep a real guest out.
                idle = next((each for each in self._callers if not each.name), self._callers[-1])
                idle.connection.abort()
                self._forget(idle)
            address = tcp.peer_address(socket)
            caller = _Caller(SecureConnection(socket, self, is_host=True), address)
            caller.connection.received.connect(partial(self._hear, caller))
            caller.connection.ended.connect(partial(self._part, caller))
            self._callers.append(caller)

    def _hear(self, caller: _Caller, message: Message) -> None:
        if caller.connection is self._open:
            self.received.emit(message)
        elif caller.key and message.get("say") == "ready":
            self._let_in(caller)
        elif not caller.name and message.get("say") == "hello":
            self._meet(caller, message)
        else:
            caller.connection.abort()
            self._part(caller, None)

    def _meet(self, caller: _Caller, hello: Message) -> None:
        try:
            caller.name = wire.peer_name(hello.get("name"))
        except ProtocolError:
            self._turn_away(caller, "name")
            return
        # A guest may hold the ticket though its "ready" never came.
        key = self.ticket.key if self.ticket else self._admitted_key
        if "proof" in hello:
            secret = caller.connection.frames.secret
            if key and wire.is_proof(hello["proof"], key, secret, by_host=False):
                self._welcome(caller, key)
            else:
                self._turn_away(caller, "stranger")
        elif self.ticket is not None:
            self._turn_away(caller, "taken")
        elif len(self._queue()) > MOST_KNOCKING:
            self._turn_away(caller, "busy")
        else:
            caller.connection.send({"say": "wait"})
            self._knock()

    def _queue(self) -> list[_Caller]:
        return [each for each in self._callers if each.name and not each.key]

    def _knock(self) -> None:
        if self._knocking is None and not self._pause.isActive() and (queue := self._queue()):
            caller = self._knocking = queue[0]
            frames = caller.connection.frames
            self.words = frames.words(frames.word_key)
            caller.connection.send({"say": "words", "key": frames.word_key.hex()})
            self._unanswered.start()
            self.knocked.emit(Knock(caller.name, caller.address, self.words))

    def _welcome(self, caller: _Caller, key: str) -> None:
        caller.key = key
        proof = wire.proof(key, caller.connection.frames.secret, by_host=True)
        caller.connection.send({"say": "welcome", "name": self._name, "proof": proof})

    def _let_in(self, caller: _Caller) -> None:
        is_another_knocking = self._knocking is not None and self._knocking is not caller
        self._callers.remove(caller)
        self._stop_waiting("taken")
        self._open = caller.connection
        if is_another_knocking:
            self.words = ""
            self.knocked.emit(None)
        if self._open is caller.connection:
            self._begin(caller.connection, caller.name, Ticket(caller.key, True, str(self._port)))

    def _give_up(self) -> None:
        if self._knocking is not None:
            self._turn_away(self._knocking, "unanswered")
            self.knocked.emit(None)

    def _turn_away(self, caller: _Caller, why: str) -> None:
        caller.connection.send({"say": "no", "why": why})
        caller.connection.close()
        self._forget(caller)

    def _forget(self, caller: _Caller) -> None:
        self._callers.remove(caller)
        if caller is self._knocking:
            self._knocking, self.words = None, ""
            self._unanswered.stop()
            self._pause.start()

    def _part(self, caller: _Caller, cause: object) -> None:
        if caller.connection is self._open:
            self._lose(cause)
            return
        was_knocking = caller is self._knocking
        self._forget(caller)
        if was_knocking:
            self.knocked.emit(None)

    def _stop_waiting(self, why: str) -> None:
        self._server.close()
        self._knocking = None
        for timer in (self._retry, self._unanswered, self._pause):
            timer.stop()
        for caller in list(self._callers):
            self._turn_away(caller, why)
        if self._notice is not None:
            self._notice.close()
            self._notice = None


class _Guest(_Direct):
    def __init__(
        self, address: str, name: str, ticket: Ticket | None, parent: QObject | None
    ) -> None:
        super().__init__(name, ticket, parent)
        self._address = address
        self._calling: SecureConnection | None = None
        self._tries = 0

    def close(self) -> None:
        super().close()
        self._hang_up()

    def _hang_up(self) -> None:
        if self._calling is not None:
            self._calling.abort()
            self._calling = None

    def _seek(self) -> None:
        try:
            self._call = tcp.Call(self._address, PORT)
        except InputError as error:
            self._fail(error.text)
            return
        connection = self._calling = SecureConnection(self._call, self, is_host=False)
        connection.agreed.connect(self._say_hello)
        connection.received.connect(self._hear)
        connection.ended.connect(self._part)
        self._call.dial()

    def _say_hello(self) -> None:
        assert self._calling is not None
        hello = {"say": "hello", "name": self._name}
        if self.ticket is not None:
            hello["proof"] = wire.proof(self.ticket.key, self._calling.frames.secret, by_host=False)
        self._calling.send(hello)

    def _hear(self, message: Message) -> None:
        if self._calling is None:
            self.received.emit(message)
            return
        try:
            self._follow(self._calling, message)
        except ProtocolError as error:
            self._part(error)

    def _follow(self, connection: SecureConnection, message: Message) -> None:
        is_new = self.ticket is None
        match message:
            case {"say": "no", "why": "gone" | "taken"} if not is_new:
                self._part(None)
            case {"say": "no", "why": str(why)}:
                self._fail(_refusal(why))
            case {"say": "wait"} if is_new:
                pass
            case {"say": "words", "key": str(word_key)} if is_new and not self.words:
                try:
                    shown = bytes.fromhex(word_key)
                except ValueError:
                    shown = b""
                self.words = connection.frames.words(shown)
                self.invited.emit()
            case {"say": "welcome", "name": name, "proof": proof} if self.words or not is_new:
                key = self.ticket.key if self.ticket else connection.frames.ticket_key()
                if not wire.is_proof(proof, key, connection.frames.secret, by_host=True):
                    raise ProtocolError(
                        tr("the other computer is not the one that it claims to be")
                    )
                peer = wire.peer_name(name)
                connection.send({"say": "ready"})
                self._calling, self._tries = None, 0
                address = addresses.joined(self._call.host, self._call.port)
                self._begin(connection, peer, Ticket(key, False, address))
            case _:
                raise ProtocolError(tr("a message came out of turn"))

    def _part(self, cause: object) -> None:
        if (connection := self._calling) is None:
            self._lose(cause)
            return
        self._hang_up()
        if isinstance(cause, WrongVersion):
            self._fail(cause.text)
        elif self.ticket is None:
            self._fail(self._why_not(connection, cause))
        else:
            self._retry.start(RETRY_MS[min(self._tries, len(RETRY_MS) - 1)])
            self._tries += 1

    def _why_not(self, connection: SecureConnection, cause: object) -> str:
        if isinstance(cause, ProtocolError):
            return wire.closed_because(cause.text)
        if connection.frames.secret:
            return _refusal("gone")
        if isinstance(cause, NotOurs) or (connection.was_connected and cause is None):
            return tr(
                "What answers at {address} is not qtretro. Check the address and the port.",
                address=self._call.address,
            )
        if connection.was_connected:
            cause = QAbstractSocket.SocketError.ConnectionRefusedError
        if cause is None or cause == QAbstractSocket.SocketError.SocketTimeoutError:
            return tr(
                "{address} does not answer. Check the address, and that your friend's firewall "
                "lets qtretro in.",
                address=self._call.address,
            )
        return self._call.complaint(cause)


def _refusal(why: str) -> str:
    reasons = {
        "refused": tr("The other player did not let you in."),
        "taken": tr(
            "That game is taken. Ask your friend to invite you to another, or invite them yourself."
        ),
        "busy": tr("Others are waiting to join that game. Try again in a moment."),
        "unanswered": tr(
            "Your friend has not answered. Try again when they are at their computer."
        ),
        "name": tr("Your friend's computer cannot show your name. Choose another."),
        "stranger": tr(
            "Your friend is not waiting to continue this battle. Ask them to choose Take Up the "
            "Battle, and try again."
        ),
    }
    return reasons.get(why) or tr("That game is gone. Ask your friend to invite you again.")
