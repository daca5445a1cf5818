"""One direct connection as bytes: the greeting, frames, keys and check words. It has no socket."""

from hashlib import sha256

from nacl.exceptions import CryptoError
from nacl.public import Box, PrivateKey, PublicKey
from nacl.utils import random

from qtretro.core.messages import InputError, tr
from qtretro.net import wire
from qtretro.net.codes import WORDS
from qtretro.net.wire import ProtocolError

_NAME = b"qtretro"
_HEAD = 4
_KEY = 32
_SEAL = 16
OVERHEAD = _HEAD + _SEAL


class NotOurs(InputError):
    """The peer is another program."""

    def __init__(self) -> None:
        super().__init__(wire.version_complaint(None))


class WrongVersion(InputError):
    """The peer is too old or too new."""


def _frame(body: bytes) -> bytes:
    return len(body).to_bytes(_HEAD) + body


def _digest(purpose: bytes, data: bytes) -> bytes:
    return sha256(_NAME + b" " + purpose + b" " + data).digest()


class Frames:
    """Send `opening` first, then `feed` what arrives and `take` until there is no more.

    The check words need the host's `word_key`. It commits to that before it sees the guest's key,
    and shows it only with the knock. So someone in the middle can choose the words on neither
    screen, and cannot try for them without knocking each time.
    """

    def __init__(self, *, is_host: bool) -> None:
        self._is_host = is_host
        self._private = PrivateKey.generate()
        self._box: Box | None = None
        self._waiting = bytearray()
        self._is_greeted = False
        self._sent = self._taken = 0
        self.word_key = random(_KEY) if is_host else b""
        self._promise = _digest(b"promise", self.word_key) if is_host else b""
        self.secret = b""
        """The secret that the two ends share, once the peer's key has come."""

    def opening(self) -> bytes:
        return _NAME + bytes([wire.VERSION]) + (self._offer() if self._is_host else b"")

    def answer(self) -> bytes:
        """The guest's key, which must not leave before the host's promise has come."""
        return b"" if self._is_host else self._offer()

    def _offer(self) -> bytes:
        return _frame(bytes(self._private.public_key) + self._promise * self._is_host)

    def feed(self, data: bytes) -> None:
        self._waiting += data

    def agree(self) -> bool:
        """Whether there are keys by now."""
        if self._box is None and self._greet() and (offer := self._body()) is not None:
            if len(offer) != (_KEY if self._is_host else 2 * _KEY):
                raise NotOurs
            ours, theirs = bytes(self._private.public_key), offer[:_KEY]
            self._promise = self._promise or offer[_KEY:]
            try:
                self._box = Box(self._private, PublicKey(theirs))
            except CryptoError:
                raise NotOurs from None
            keys = ours + theirs if self._is_host else theirs + ours
            self.secret = _digest(b"secret", keys + self._promise + self._box.shared_key())
        return self._box is not None

    def _greet(self) -> bool:
        if not self._is_greeted:
            if not _NAME.startswith(self._waiting[: len(_NAME)]):
                raise NotOurs
            if len(self._waiting) > len(_NAME):
                if complaint := wire.version_complaint(self._waiting[len(_NAME)]):
                    raise WrongVersion(complaint)
                del self._waiting[: len(_NAME) + 1]
                self._is_greeted = True
        return self._is_greeted

    def _body(self) -> bytes | None:
        if len(self._waiting) < _HEAD:
            return None
        length = int.from_bytes(self._waiting[:_HEAD])
        if self._box is None and length > 2 * _KEY:
            raise NotOurs
        if length > wire.LONGEST + _SEAL:
            raise ProtocolError(tr("a message is too long"))
        if len(self._waiting) < _HEAD + length:
            return None
        body = bytes(self._waiting[_HEAD : _HEAD + length])
        del self._waiting[: _HEAD + length]
        return body

    def seal(self, data: bytes) -> bytes:
        assert self._box is not None
        self._sent += 1
        return _frame(self._box.encrypt(data, _nonce(self._is_host, self._sent)).ciphertext)

    def take(self) -> bytes | None:
        if self._box is None or (body := self._body()) is None:
            return None
        self._taken += 1
        try:
            return self._box.decrypt(body, _nonce(not self._is_host, self._taken))
        except CryptoError:
            raise ProtocolError(tr("a message was changed on its way")) from None

    def words(self, word_key: bytes) -> str:
        if _digest(b"promise", word_key) != self._promise:
            raise ProtocolError(tr("the check words were tampered with"))
        number = int.from_bytes(_digest(b"words", self.secret + word_key))
        rest, first = divmod(number, len(WORDS))
        return f"{WORDS[first]} {WORDS[rest % len(WORDS)]}"

    def ticket_key(self) -> str:
        return _digest(b"ticket", self.secret).hex()


def _nonce(by_host: bool, count: int) -> bytes:
    """A frame's nonce. It is never sent, so a frame opens only in its own place and direction."""
    return bytes([by_host]) + count.to_bytes(Box.NONCE_SIZE - 1)
