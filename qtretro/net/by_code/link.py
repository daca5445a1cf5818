"""A link to anywhere, through a magic-wormhole mailbox server.

A `Pairing` is the first opening. From then on both sides also listen in a `Lobby`, where they
agree on a new `Conversation` whenever one is lost. No opening's mailbox is ever opened again.
"""

import random
import re
import secrets

from PySide6.QtCore import QObject

from qtretro.core.messages import tr
from qtretro.net import codes, wire
from qtretro.net.by_code.conversation import GOODBYE, Conversation
from qtretro.net.by_code.lobby import Lobby, side_of
from qtretro.net.by_code.mailbox import one_shot
from qtretro.net.by_code.mailbox_trouble import Trouble, address_complaint
from qtretro.net.by_code.pairing import Pairing
from qtretro.net.by_code.phases import derive
from qtretro.net.link import Link, Message
from qtretro.net.ticket import Ticket

FIRST_RETRY_MS = 500
LAST_RETRY_MS = 30_000


def host(
    server: str, name: str, ticket: Ticket | None = None, parent: QObject | None = None
) -> Link:
    return _CodeLink(server, name, ticket, parent, is_host=True, code="")


def join(
    server: str, code: str, name: str, ticket: Ticket | None = None, parent: QObject | None = None
) -> Link:
    return _CodeLink(server, name, ticket, parent, is_host=False, code=code)


def rejoin(ticket: Ticket, name: str, parent: QObject | None = None) -> Link:
    return _CodeLink(ticket.server, name, ticket, parent, is_host=ticket.is_host, code=None)


def _code_complaint(code: str) -> str:
    if word := codes.unknown_word(code):
        return tr("No code has the word “{word}”. Check its spelling.", word=word[:20])
    if not codes.tidy(code):
        #: Leave the example as it is: a code's words are always English.
        return tr("A code is a number and two words, such as 7-harbour-anchor.")
    return ""


def _secret(key: bytes) -> bytes:
    return derive(key, b"qtretro:proof")


class _CodeLink(Link):
    def __init__(
        self,
        server: str,
        name: str,
        ticket: Ticket | None,
        parent: QObject | None,
        *,
        is_host: bool,
        code: str | None,
    ) -> None:
        super().__init__(parent)
        self.is_host, self.ticket = is_host, ticket
        self._server, self._name, self._code = server.strip(), name, code
        self._has_met = code is None
        self._is_open = self._is_dropped = False
        self._conversation: Conversation | None = None
        self._lobby: Lobby | None = None
        self._mark = secrets.token_hex(4)
        self._openings = 0
        self._delay = FIRST_RETRY_MS
        self._retry = one_shot(self, self._call)
        self._starter = one_shot(self, self._start)
        self._starter.start(0)

    def send(self, message: Message) -> None:
        if self._conversation and self._is_open:
            self._conversation.send(wire.encode(message))

    def close(self) -> None:
        self._starter.stop()
        self._retry.stop()
        if self._conversation:
            self._conversation.send(GOODBYE)
        self._end_conversation()
        self._leave_lobby()

    def _complaint(self) -> str:
        ticket = self.ticket
        if ticket and not re.fullmatch("[0-9a-fA-F]{64}", ticket.key):
            return tr(
                "This battle cannot be continued, because its saved key is damaged. Start a new "
                "battle."
            )
        if self._has_met and not (ticket and ticket.mailbox):
            return tr(
                "This battle was not begun with a code. To continue it, use Invite and Join with a"
                " new code."
            )
        if self._code is not None and not self.is_host and (text := _code_complaint(self._code)):
            return text
        return address_complaint(self._server)

    def _start(self) -> None:
        if complaint := self._complaint():
            self._fail(complaint)
        elif self._code is None:
            self._call()
        else:
            pairing = Pairing(self._server, codes.tidy(self._code), self._greeting, self)
            pairing.invited.connect(self._on_invited)
            self._follow(pairing)

    def _follow(self, conversation: Conversation) -> None:
        self._conversation = conversation
        conversation.greeted.connect(self._on_greeted)
        conversation.received.connect(self._on_received)
        conversation.left.connect(self._drop)
        conversation.lost.connect(self._on_lost)

    def _enter_lobby(self) -> Lobby:
        assert self.ticket
        self._lobby = Lobby(self.ticket, self._mark, self)
        self._lobby.agreed.connect(self._on_agreed)
        self._lobby.lost.connect(self._on_lost)
        return self._lobby

    def _call(self) -> None:
        self._enter_lobby().call()

    def _on_invited(self, code: str) -> None:
        self.invitation = code
        self.invited.emit()

    def _on_agreed(self, key: bytes) -> None:
        was_open = self._is_open
        self._end_conversation()
        conversation = Conversation(self._server, side_of(self.is_host), self._greeting, self)
        self._follow(conversation)
        conversation.begin(key, side_of(not self.is_host))
        if was_open:
            self._say_dropped()

    def _greeting(self, key: bytes) -> Message:
        greeting: Message = {"version": wire.VERSION, "name": self._name}
        if self.ticket:
            greeting["proof"] = wire.proof(self.ticket.key, _secret(key), by_host=self.is_host)
        return greeting

    def _objection(self, greeting: Message, key: bytes) -> str:
        if complaint := wire.version_complaint(greeting.get("version")):
            return complaint
        proof, by_host = greeting.get("proof"), not self.is_host
        if self.ticket and not wire.is_proof(proof, self.ticket.key, _secret(key), by_host=by_host):
            return tr(
                "The other player does not have this battle. "
                "Both of you must take it up, and use a new code."
            )
        if proof is not None and not self.ticket:
            return tr(
                "The other player is taking up an unfinished battle. "
                "Take it up too, or ask for a new battle."
            )
        return ""

    def _on_greeted(self, plain: bytes) -> None:
        assert self._conversation
        key = self._conversation.key
        try:
            greeting = wire.decode(plain).get("app_versions")
            greeting = greeting if isinstance(greeting, dict) else {}
            if objection := self._objection(greeting, key):
                self._fail(objection)
                return
            self.peer = wire.peer_name(greeting.get("name"))
        except wire.ProtocolError as error:
            self._fail(wire.closed_because(error.text))
            return
        if not self._has_met:
            self._has_met = True
            self.ticket = Ticket(
                self.ticket.key if self.ticket else derive(key, b"qtretro:ticket").hex(),
                self.is_host,
                server=self._server,
                mailbox=derive(key, b"qtretro:lobby-mailbox")[:16].hex(),
            )
            self._enter_lobby()
        assert self._lobby
        # The conversation's own beats now show whether the line is alive.
        self._lobby.watch(False)
        self._is_open, self._is_dropped = True, False
        # A line that breaks each time it opens must not keep the server busy.
        self._openings += 1
        self._delay = min(FIRST_RETRY_MS * (1 + self._openings // 10), LAST_RETRY_MS)
        self.opened.emit()

    def _on_received(self, plain: bytes) -> None:
        try:
            message = wire.decode(plain)
        except wire.ProtocolError as error:
            self._fail(wire.closed_because(error.text))
        else:
            self.received.emit(message)

    def _on_lost(self, cause: Trouble) -> None:
        if cause.is_final or not self._has_met:
            self._fail(cause.text)
            return
        self._leave_lobby()
        # By chance, so that a server that restarts does not have everyone back at once.
        self._retry.start(round(self._delay * random.uniform(0.5, 1)))
        self._delay = min(2 * self._delay, LAST_RETRY_MS)
        self._drop()

    def _drop(self) -> None:
        self._end_conversation()
        self._say_dropped()

    def _say_dropped(self) -> None:
        if self._lobby:
            self._lobby.watch(True)
        if not self._is_dropped:
            self._is_dropped = True
            self.dropped.emit()

    def _end_conversation(self) -> None:
        self._is_open = False
        if self._conversation:
            self._conversation.end()
            self._conversation = None

    def _leave_lobby(self) -> None:
        if self._lobby:
            self._lobby.end()
            self._lobby = None
