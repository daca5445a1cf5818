"""A link to anywhere, through a magic-wormhole mailbox server.

An `Introduction` makes the first opening. From then on both sides also listen in a lobby, where
`Calling` agrees on a new `Conversation` whenever one is lost. No opening's mailbox is ever opened
again.
"""

import re
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject

from qtretro.core.messages import tr
from qtretro.net import codes, wire
from qtretro.net.by_code import servers
from qtretro.net.by_code.calling import Calling
from qtretro.net.by_code.conversation import Conversation
from qtretro.net.by_code.introduction import Introduction
from qtretro.net.by_code.lobby import side_of
from qtretro.net.by_code.mailbox_trouble import Trouble, address_complaint
from qtretro.net.by_code.pairing import Offer
from qtretro.net.by_code.phases import derive
from qtretro.net.by_code.timers import one_shot
from qtretro.net.link import Absence, Link, Message
from qtretro.net.ticket import Ticket


def host(server: str, name: str, parent: QObject | None = None) -> Link:
    return _CodeLink(server, name, None, parent, is_host=True, code="")


def join(server: str, code: str, name: str, parent: QObject | None = None) -> Link:
    return _CodeLink(server, name, None, parent, is_host=False, code=code)


def rejoin(ticket: Ticket, name: str, parent: QObject | None = None) -> Link:
    return _CodeLink(ticket.server, name, ticket, parent, is_host=ticket.is_host, code=None)


def _code_complaint(code: str) -> str:
    if word := codes.unknown_word(code):
        return tr("No code has the word “{word}”. Check its spelling.", word=word[:20])
    if not codes.tidy(code):
        #: Leave the example as it is: a code's words are always English.
        return tr("A code is a number and two words, such as 7-harbour-anchor.")
    return ""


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
        offers: Sequence[Offer] = (),
    ) -> None:
        super().__init__(parent)
        self.is_host, self.ticket = is_host, ticket
        self._server = servers.PUBLIC if servers.is_public(server) else server.strip()
        self._name, self._code, self._offers = name, code, offers
        self.invitation = offers[0].code if offers else ""
        self._addresses = [
            each for each in servers.addresses_of(self._server) if not address_complaint(each)
        ]
        self._has_met = code is None
        self._is_open = self._has_quit = self._is_noticed = False
        self._introduction: Introduction | None = None
        self._conversation: Conversation | None = None
        self._calling: Calling | None = None
        self._starter = one_shot(self, self._start)
        self._starter.start(0)

    def send(self, message: Message) -> None:
        if self._conversation and self._is_open:
            self._conversation.send(wire.encode(message))

    def close(self) -> None:
        self._starter.stop()
        if self._conversation:
            self._conversation.say_goodbye()
        self._end_conversation()
        self._end_introduction()
        if self._calling:
            self._calling.end()
            self._calling = None

    @property
    def can_suspend(self) -> bool:
        return bool(self.invitation) and not self._has_met

    def suspend(self) -> Callable[[QObject], Link]:
        offers = self._introduction.suspend() if self._introduction else self._offers
        self.close()
        return partial(
            _CodeLink, self._server, self._name, self.ticket, is_host=True, code="", offers=offers
        )

    def _complaint(self) -> str:
        ticket = self.ticket
        if self._has_met and not (
            ticket and ticket.mailbox and re.fullmatch("[0-9a-fA-F]{64}", ticket.key)
        ):
            return tr("The saved key for this friend is damaged. Meet again with Invite and Join.")
        if self._code is not None and not self.is_host and (text := _code_complaint(self._code)):
            return text
        return "" if self._addresses else address_complaint(servers.addresses_of(self._server)[0])

    def _start(self) -> None:
        if complaint := self._complaint():
            self._fail(complaint)
        elif self._code is None:
            self._make_calling().call()
        else:
            self._introduction = introduction = Introduction(self._addresses, self._greeting, self)
            introduction.waiting.connect(self._on_waiting)
            introduction.greeted.connect(self._on_paired)
            introduction.failed.connect(self._fail)
            introduction.notice.connect(self._on_notice)
            if self._offers:
                introduction.resume(self._offers)
            else:
                introduction.start(codes.tidy(self._code))

    def _make_calling(self) -> Calling:
        assert self.ticket
        self._calling = calling = Calling(self.ticket, self._addresses, self)
        calling.agreed.connect(self._on_agreed)
        calling.missed.connect(self._drop)
        calling.failed.connect(self._fail)
        calling.notice.connect(self._on_notice)
        return calling

    def _follow(self, conversation: Conversation) -> None:
        self._conversation = conversation
        conversation.received.connect(self._on_received)
        conversation.left.connect(self._on_left)
        conversation.lost.connect(self._on_lost)

    def _on_notice(self, text: str) -> None:
        # The server repeats it on every connection, and a host heard it before it was suspended.
        if not (self._is_noticed or self._offers):
            self._is_noticed = True
            self.notice.emit(text)

    def _on_waiting(self, code: str, absence: Absence | None) -> None:
        if absence:
            self._miss(absence)
        elif self.absence or (self.is_host and not self.invitation):
            self.absence, self.invitation = None, code if self.is_host else ""
            self.invited.emit()

    def _on_paired(self, pairing: Conversation, greeting: bytes) -> None:
        self._end_introduction()
        self._follow(pairing)
        self._on_greeted(greeting)

    def _on_agreed(self, address: str, key: bytes) -> None:
        was_open = self._is_open
        self._end_conversation()
        conversation = Conversation(address, side_of(self.is_host), self._greeting, self)
        conversation.greeted.connect(self._on_greeted)
        self._follow(conversation)
        conversation.begin(key, side_of(not self.is_host))
        if was_open:
            self._miss(Absence.NO_ANSWER)

    def _greeting(self, key: bytes) -> Message:
        return {"version": wire.VERSION, "name": self._name}

    def _on_greeted(self, plain: bytes) -> None:
        assert self._conversation
        key = self._conversation.key
        try:
            greeting = wire.decode(plain).get("app_versions")
            greeting = greeting if isinstance(greeting, dict) else {}
            if objection := wire.version_complaint(greeting.get("version")):
                self._fail(objection)
                return
            self.peer = wire.peer_name(greeting.get("name"))
        except wire.ProtocolError as error:
            self._fail(wire.closed_because(error.text))
            return
        if not self._has_met:
            self._has_met = True
            self.ticket = Ticket(
                derive(key, b"qtretro:ticket").hex(),
                self.is_host,
                server=self._server,
                mailbox=derive(key, b"qtretro:lobby-mailbox")[:16].hex(),
            )
            self._make_calling().listen(self._conversation.server)
        self._is_open, self._has_quit = True, False
        self.opened.emit()

    def _on_received(self, plain: bytes) -> None:
        try:
            message = wire.decode(plain)
        except wire.ProtocolError as error:
            self._fail(wire.closed_because(error.text))
        else:
            self.received.emit(message)

    def _on_left(self) -> None:
        assert self._calling
        self._has_quit = True
        self._calling.call()
        self._drop(Absence.QUIT)

    def _on_lost(self, cause: Trouble) -> None:
        assert self._calling
        if cause.is_final:
            self._fail(cause.text)
        else:
            self._calling.call_again(cause)

    def _drop(self, absence: Absence) -> None:
        self._end_conversation()
        self._miss(Absence.QUIT if self._has_quit and absence is Absence.NO_ANSWER else absence)

    def _end_conversation(self) -> None:
        self._is_open = False
        if self._conversation:
            self._conversation.end()
            self._conversation = None

    def _end_introduction(self) -> None:
        if self._introduction:
            self._introduction.end()
            self._introduction = None
