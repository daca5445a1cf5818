"""KNavalBattle's messages as bytes, within limits. Each is a small XML document."""

import re
from collections.abc import Iterator, Mapping
from enum import IntEnum
from types import MappingProxyType
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QXmlStreamReader, QXmlStreamWriter

from qtretro.core.messages import tr
from qtretro.net.wire import ProtocolError

LONGEST = 65_536
"""A message's bytes. KNavalBattle lets a line of chat be 32,767 characters long."""
MOST_FIELDS = 32

_END = b"</kmessage>"
_PROLOGUE = re.compile(r"\s*(<\?xml[^<>]*>\s*)?(<!DOCTYPE kmessage>\s*)?")
# KNavalBattle passes on whatever was pasted into its chat, even what XML forbids.
_FORBIDDEN = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_Token = QXmlStreamReader.TokenType


class MessageType(IntEnum):
    HEADER = 0
    REJECT = 1
    NICK = 2
    BEGIN = 3
    MOVE = 4
    NOTIFICATION = 5
    GAME_OVER = 6
    RESTART = 7
    CHAT = 8
    GAME_OPTIONS = 9


class Field(NamedTuple):
    name: str
    text: str | int = ""
    attributes: Mapping[str, str | int] = MappingProxyType({})


class KMessage(NamedTuple):
    kind: int
    """The message's type. A later KNavalBattle may send one that is no `MessageType`."""
    fields: tuple[Field, ...] = ()

    def text(self, name: str) -> str:
        return next((str(each.text) for each in self.fields if each.name == name), "")

    def number(self, name: str) -> int:
        return as_number(self.text(name))


def as_number(text: str | int) -> int:
    if not re.fullmatch("[0-9]{1,4}", digits := str(text).strip()):
        raise unreadable()
    return int(digits)


def unreadable() -> ProtocolError:
    return ProtocolError(tr("a message cannot be read"))


def encode(message: KMessage) -> bytes:
    """
    >>> encode(KMessage(MessageType.CHAT, (Field("chat", "<b>"),)))
    b'<kmessage><msgtype>8</msgtype><chat>&lt;b&gt;</chat></kmessage>\\n'
    """
    data = QByteArray()
    writer = QXmlStreamWriter(data)
    writer.writeStartElement("kmessage")
    for field in (Field("msgtype", int(message.kind)), *message.fields):
        writer.writeStartElement(field.name)
        for name, value in field.attributes.items():
            writer.writeAttribute(name, str(value))
        writer.writeCharacters(str(field.text))
        writer.writeEndElement()
    writer.writeEndElement()
    return bytes(data.data()) + b"\n"


def decode(data: bytes) -> KMessage:
    text = _FORBIDDEN.sub("", data.decode(errors="replace"))
    text = text[prologue.end() if (prologue := _PROLOGUE.match(text)) else 0 :]
    # With no declaration left for the reader to see, there is no entity for it to expand.
    if "<!" in text or "<?" in text:
        raise unreadable()
    reader, fields, depth = QXmlStreamReader(text), list[Field](), 0
    reader.setNamespaceProcessing(False)
    while not reader.atEnd():
        token = reader.readNext()
        if token == _Token.StartElement:
            depth += 1
            if depth > 2:
                raise ProtocolError(tr("a message is nested too deeply"))
            if depth == 2:
                given = reader.attributes()
                pairs = (given.at(n) for n in range(given.size()))
                attributes = {each.qualifiedName(): each.value() for each in pairs}
                fields.append(Field(reader.qualifiedName(), "", attributes))
            if len(fields) > MOST_FIELDS:
                raise ProtocolError(tr("a message is too long"))
        elif token == _Token.EndElement:
            depth -= 1
        elif token == _Token.Characters and depth == 2:
            fields[-1] = fields[-1]._replace(text=f"{fields[-1].text}{reader.text()}")
    if reader.hasError():
        raise unreadable()
    kind = KMessage(0, tuple(fields)).number("msgtype")
    return KMessage(kind, tuple(each for each in fields if each.name != "msgtype"))


class Splitter:
    """Finds the messages in a stream of bytes, and keeps at most one unfinished."""

    def __init__(self) -> None:
        self._held = b""

    def feed(self, data: bytes) -> Iterator[KMessage]:
        self._held = (self._held + data).lstrip()
        while self._held:
            if not self._held.startswith(b"<"):
                raise unreadable()
            body, end, rest = self._held.partition(_END)
            if len(body) + len(end) > LONGEST:
                raise ProtocolError(tr("a message is too long"))
            if not end:
                return
            self._held = rest.lstrip()
            yield decode(body + end)
