"""Magic-wormhole's encrypted phases: "version", 0, 1, 2…, each under a key of its own."""

import hmac
from hashlib import sha256

from nacl.exceptions import CryptoError
from nacl.secret import SecretBox

MOST_EARLY = 32
"""How many phases may wait for one that is late."""


class Unreadable(Exception):
    """A phase was not made with our key, or too many have come out of turn."""


def derive(key: bytes, purpose: bytes) -> bytes:
    """HKDF-SHA256 (RFC 5869) with no salt, for 32 bytes."""
    return hmac.digest(hmac.digest(bytes(32), key, "sha256"), purpose + b"\x01", "sha256")


def _box(key: bytes, side: str, phase: str) -> SecretBox:
    names = sha256(side.encode()).digest() + sha256(phase.encode()).digest()
    return SecretBox(derive(key, b"wormhole:phase:" + names))


def seal(key: bytes, side: str, phase: str, plain: bytes) -> bytes:
    return bytes(_box(key, side, phase).encrypt(plain))


def unseal(key: bytes, side: str, phase: str, body: bytes) -> bytes:
    try:
        return _box(key, side, phase).decrypt(body)
    except CryptoError:
        raise Unreadable from None


def name_of(place: int) -> str:
    """The name of the phase that is sent after so many others."""
    return str(place - 1) if place else "version"


class Incoming:
    """Puts phases in order, once each, for the server may repeat or reorder them."""

    def __init__(self) -> None:
        self._count = 0
        self._early: dict[str, bytes] = {}

    def put(self, phase: str, body: bytes) -> None:
        if phase == "version" or phase.isdecimal():
            if (0 if phase == "version" else int(phase) + 1) >= self._count:
                self._early.setdefault(phase, body)
            if len(self._early) > MOST_EARLY:
                raise Unreadable

    def take(self, key: bytes, side: str) -> bytes | None:
        """The next in order, if it has come."""
        phase = name_of(self._count)
        if phase not in self._early:
            return None
        self._count += 1
        return unseal(key, side, phase, self._early.pop(phase))
