"""What both ends of a direct link do once they have met."""

from PySide6.QtCore import QObject, QTimer

from qtretro.core.messages import InputError
from qtretro.net import interfaces, wire
from qtretro.net.direct.connection import SecureConnection
from qtretro.net.link import Absence, Link, Message
from qtretro.net.ticket import Ticket

PORT = 19920
RETRY_MS = (100, 250, 500, 1000, 2000, 3000)
ROLL_CALL_MS = 3000


class End(Link):
    def __init__(self, name: str, ticket: Ticket | None, parent: QObject | None) -> None:
        super().__init__(parent)
        self.ticket = ticket
        self._name = name
        self._open: SecureConnection | None = None
        self._peer_host = ""
        self._has_quit = False
        self._retry = QTimer(self, singleShot=True)
        self._retry.timeout.connect(self._seek)
        self._retry.start(0)
        self._roll_call = QTimer(self, interval=ROLL_CALL_MS)
        self._roll_call.timeout.connect(self._say_who_is_missing)
        if ticket:
            self._roll_call.start()

    def send(self, message: Message) -> None:
        if self._open is not None:
            self._open.send(message)

    def close(self) -> None:
        self._retry.stop()
        self._roll_call.stop()
        if self._open is not None:
            self._open.close()
            self._open = None

    def _seek(self) -> None:
        raise NotImplementedError

    def _retry_later(self, tries: int = len(RETRY_MS)) -> None:
        self._retry.start(RETRY_MS[min(tries, len(RETRY_MS) - 1)])

    def _begin(self, connection: SecureConnection, peer: str, ticket: Ticket) -> None:
        connection.is_admitted = True
        self._roll_call.stop()
        self._open, self.peer, self.ticket = connection, peer, ticket
        self.opened.emit()

    def _lose(self, cause: object) -> None:
        assert self._open is not None
        self._has_quit, self._open = self._open.has_said_goodbye, None
        if isinstance(cause, InputError):
            self._fail(wire.closed_because(cause.text))
        else:
            self._retry.start(0)
            self._roll_call.start()
            self._say_who_is_missing()

    def _say_who_is_missing(self) -> None:
        if interfaces.is_offline(self._peer_host):
            self._miss(Absence.OFFLINE)
        else:
            self._miss(Absence.QUIT if self._has_quit else Absence.NO_ANSWER)
