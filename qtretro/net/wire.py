"""Messages as bytes, within limits, and what both ways of meeting check of a peer."""

import hmac
import json
from typing import Any

from qtretro.core.messages import InputError, tr
from qtretro.core.scores import clean_name
from qtretro.net.peer_text import undirected

VERSION = 2
LONGEST = 4096
"""A message's bytes, before it is encrypted."""
DEEPEST = 3


class ProtocolError(InputError):
    """The peer has sent what it must not. The text is a clause, such as "it is too long"."""


def closed_because(cause: str) -> str:
    #: {cause} is a clause with no capital or full stop, such as "a message is too long".
    return tr("The connection to the other player was closed, because {cause}.", cause=cause)


def encode(message: dict[str, Any]) -> bytes:
    return json.dumps(message, separators=(",", ":"), ensure_ascii=False).encode()


def decode(data: bytes) -> dict[str, Any]:
    """
    >>> decode(b'{"say":"chat"}')
    {'say': 'chat'}
    >>> decode(b'{"a":NaN}')
    Traceback (most recent call last):
    qtretro.net.wire.ProtocolError: a message cannot be read
    >>> decode(b'{"a":[[[1]]]}')
    Traceback (most recent call last):
    qtretro.net.wire.ProtocolError: a message is nested too deeply
    """
    if len(data) > LONGEST:
        raise ProtocolError(tr("a message is too long"))
    try:
        message = json.loads(data.decode())
        # Python reads NaN and half a surrogate pair, which could not be written again.
        json.dumps(message, ensure_ascii=False, allow_nan=False).encode()
    except RecursionError:
        raise ProtocolError(tr("a message is nested too deeply")) from None
    except ValueError:
        message = None
    if not isinstance(message, dict):
        raise ProtocolError(tr("a message cannot be read"))
    level: list[Any] = [message]
    for _ in range(DEEPEST):
        inner = (each.values() if isinstance(each, dict) else each for each in level)
        level = [part for parts in inner for part in parts if isinstance(part, dict | list)]
    if level:
        raise ProtocolError(tr("a message is nested too deeply"))
    return message


def version_complaint(version: object) -> str:
    """What to tell the player of a peer that speaks this version; nothing if it is ours."""
    if type(version) is not int:
        return tr("The other side is not qtretro.")
    if version > VERSION:
        return tr("The other player has a newer qtretro. Update yours, and try again.")
    if version < VERSION:
        return tr("The other player has an older qtretro, and needs to update it.")
    return ""


def peer_name(name: object) -> str:
    try:
        return clean_name(undirected(name) if isinstance(name, str) else "")
    except InputError:
        raise ProtocolError(tr("the player's name cannot be shown")) from None


def proof(key: str, secret: bytes, *, by_host: bool) -> str:
    """Shows that one end of the connection with this secret holds a ticket's key."""
    return hmac.new(
        bytes.fromhex(key), (b"host" if by_host else b"guest") + secret, "sha256"
    ).hexdigest()


def is_proof(given: object, key: str, secret: bytes, *, by_host: bool) -> bool:
    wanted = proof(key, secret, by_host=by_host)
    return isinstance(given, str) and given.isascii() and hmac.compare_digest(given, wanted)
