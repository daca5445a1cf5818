"""A link to KNavalBattle, which looks to the game like one to another qtretro that hosts."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer

from qtretro.core.messages import tr
from qtretro.core.scores import Player, shown_name
from qtretro.destroyer.model.board.variant import Variant
from qtretro.destroyer.network.knavalbattle.translator import Translator, options_of, variant_of
from qtretro.net import interfaces
from qtretro.net.discovery import listed_name
from qtretro.net.knavalbattle.connection import PORT, PlainConnection
from qtretro.net.knavalbattle.kmessage import Field, KMessage, MessageType
from qtretro.net.link import Knock, Link, Message
from qtretro.net.wire import ProtocolError, closed_because

GREETING_MS = 15_000

_USUAL = Variant("four", named_hits=False)
# Under any other name it warns of an old version, and keeps ships from touching.
_HEADER = KMessage(
    MessageType.HEADER,
    (
        Field("protocolVersion", "0.1.0"),
        Field("clientName", "KBattleship"),
        Field("clientVersion", "4.0"),
        Field("clientDescription", "qtretro"),
    ),
)


def host(port: int, name: str, variant: Variant, parent: QObject | None = None) -> Link:
    """A link that waits for KNavalBattle, on any free port for 0. It has four ships or ten."""
    return _Host(port, name, variant, parent)


def join(
    address: str, name: str, parent: QObject | None = None, others: Sequence[str] = ()
) -> Link:
    """A link to the KNavalBattle that waits at HOST[:PORT], or at one of its other addresses."""
    return _Guest(address, others, name, parent)


class _Link(Link):
    is_ours = False

    def __init__(self, name: str, variant: Variant, parent: QObject | None) -> None:
        super().__init__(parent)
        self._name, self._variant = name, variant
        self._translator: Translator | None = None
        self._is_closed = False
        self._connection = PlainConnection(self)
        self._connection.received.connect(self._receive)
        self._connection.ended.connect(self._end)
        self._connection.failed.connect(self._fail)
        self._patience = QTimer(self, singleShot=True, interval=GREETING_MS)
        self._patience.timeout.connect(self._end)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._go_on)
        self._soon.start()

    def send(self, message: Message) -> None:
        if self._translator:
            self._translator.say(message)

    def close(self) -> None:
        self._is_closed, self._translator = True, None
        self._soon.stop()
        self._patience.stop()
        self._connection.withdraw()
        self._connection.hang_up()

    def _go_on(self) -> None:
        """Do what a call has left for the event loop's next turn."""
        raise NotImplementedError

    def _meet(self, message: KMessage) -> None:
        """Hear a message that comes before the link is open."""
        raise NotImplementedError

    def _never_opened(self) -> None:
        """The peer has gone, or is no KNavalBattle, and the link never opened."""
        raise NotImplementedError

    def _greet(self) -> None:
        nick = KMessage(MessageType.NICK, (Field("nickname", self._name),))
        for message in _HEADER, options_of(self._variant), nick:
            self._connection.send(message)

    def _learn_name(self, nick: KMessage) -> None:
        self._patience.stop()
        self.peer = listed_name(nick.text("nickname")) or Player().name

    def _open(self) -> None:
        self.opened.emit()
        if not self._is_closed:
            self._translator = Translator(
                self._variant,
                self._name,
                self._deliver,
                self._connection.send,
                is_host=self.is_host,
            )
            self._translator.begin()

    def _deliver(self, message: Message) -> None:
        if not self._is_closed:
            self.received.emit(message)

    def _receive(self, message: KMessage) -> None:
        try:
            (self._translator.hear if self._translator else self._meet)(message)
        except ProtocolError as error:
            self._end(error.text)

    def _end(self, fault: str = "") -> None:
        """Hang up. `fault` says what the peer did wrong, and is empty if it left or is silent."""
        self._patience.stop()
        self._connection.hang_up()
        if not self._translator:
            self._never_opened()
        elif fault:
            self._fail(closed_because(fault))
        else:
            # Between battles, hanging up is its way to say goodbye.
            if self._translator.is_over:
                self._deliver({"say": "bye"})
            self._fail(
                tr(
                    "{name} has left, or the connection is lost. To play again, choose Invite or "
                    "Join.",
                    name=shown_name(self.peer),
                )
            )

    def _fail(self, text: str) -> None:
        if not self._is_closed:
            self.close()
            self.failed.emit(text)


class _Host(_Link):
    def __init__(self, port: int, name: str, variant: Variant, parent: QObject | None) -> None:
        super().__init__(name, variant, parent)
        self.is_host, self._port, self._is_admitted = True, port, False
        self._connection.connected.connect(self._patience.start)

    def admit(self) -> None:
        if self.peer and not self._is_admitted and not self._is_closed:
            self._is_admitted = True
            self._soon.start()

    def refuse(self) -> None:
        if self.peer and not self._is_admitted and not self._is_closed:
            self._start_again()

    def _go_on(self) -> None:
        if self._is_admitted:
            self._connection.withdraw()
            self._greet()
            self._open()
        elif self._connection.listen(self._port) and not self.invitation:
            self._port = self._connection.port
            self._connection.publish(self._name)
            self.invitation = interfaces.invitation(self._port, PORT)
            self.invited.emit()

    def _meet(self, message: KMessage) -> None:
        if message.kind == MessageType.NICK and not self.peer:
            self._learn_name(message)
            self.knocked.emit(Knock(self.peer, self._connection.address, ""))

    def _never_opened(self) -> None:
        has_knocked = bool(self.peer)
        self._start_again()
        if has_knocked:
            self.knocked.emit(None)

    def _start_again(self) -> None:
        self.peer, self._is_admitted = "", False
        self._connection.hang_up()
        self._soon.start()


class _Guest(_Link):
    def __init__(
        self, address: str, others: Sequence[str], name: str, parent: QObject | None
    ) -> None:
        super().__init__(name, _USUAL, parent)
        self._address, self._others = address, others
        self._connection.connected.connect(self._greet)

    def _go_on(self) -> None:
        self._patience.start()
        self._connection.dial(self._address, self._others)

    def _meet(self, message: KMessage) -> None:
        if message.kind == MessageType.NICK:
            self._learn_name(message)
            self._open()
        elif message.kind == MessageType.GAME_OPTIONS:
            if variant := variant_of(message):
                self._variant = variant
            else:
                self._fail(
                    tr(
                        "Destroyer cannot play that game's ships or grid. Invite your friend from "
                        "here instead."
                    )
                )

    def _never_opened(self) -> None:
        self._fail(
            tr(
                "KNavalBattle does not answer at {address}. Check the address, and that it is "
                "hosting.",
                address=self._address,
            )
        )
