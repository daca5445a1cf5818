"""The other ends of a direct link: a recorder of signals, a peer on a bare socket, and a relay."""

import hmac
import json
import socket
from contextlib import suppress
from hashlib import sha256
from time import monotonic, sleep

from nacl.public import Box, PrivateKey, PublicKey
from PySide6.QtCore import QCoreApplication, QEvent, QTimer

GREETING = b"qtretro\x02"


def until(is_done, seconds=10):
    end = monotonic() + seconds
    while not (result := is_done()):
        assert monotonic() < end, "it did not happen"
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        sleep(0.001)
    return result


def pause(seconds=0.03):
    end = monotonic() + seconds
    until(lambda: monotonic() > end, seconds + 10)


class Heard:
    """A link, and a list for each of its signals."""

    def __init__(self, link):
        self.link, self.order = link, []
        for name in ("invited", "knocked", "opened", "received", "dropped", "failed"):
            setattr(self, name, [])
            getattr(link, name).connect(lambda *value, name=name: self._note(name, *value))

    def _note(self, name, value=None):
        self.order.append(name)
        getattr(self, name).append(value)

    @property
    def port(self):
        return int(until(lambda: self.link.invitation).rpartition(":")[2])

    @property
    def address(self):
        return f"127.0.0.1:{self.port}"

    def failure(self):
        until(lambda: self.failed)
        pause(0.01)
        assert self.order.index("failed") == len(self.order) - 1
        return self.failed[0]


def frame(body):
    return len(body).to_bytes(4) + body


def listener():
    server = socket.create_server(("127.0.0.1", 0))
    server.setblocking(False)
    return server


def address_of(server):
    return f"127.0.0.1:{server.getsockname()[1]}"


def accepted(server):
    with suppress(BlockingIOError):
        return server.accept()[0]


class Bare:
    """Speaks as docs/protocol.md says, with none of our code."""

    def __init__(self, connection):
        self.socket, self.waiting, self.is_cut = connection, b"", False
        connection.setblocking(False)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.sent = self.taken = 0

    def poll(self):
        """Whether the other end has hung up."""
        try:
            data = self.socket.recv(2**16)
        except BlockingIOError:
            return False
        except ConnectionError:
            data = b""
        self.waiting += data
        self.is_cut = not data
        return self.is_cut

    def read(self, count):
        until(lambda: len(self.waiting) >= count or self.poll())
        data, self.waiting = self.waiting[:count], self.waiting[count:]
        assert len(data) == count
        return data

    def read_frame(self):
        return self.read(int.from_bytes(self.read(4)))

    def agree(self, word_key=None):
        """As the host, if it has a word key."""
        self.is_host = word_key is not None
        private = PrivateKey.generate()
        ours = bytes(private.public_key)
        self.socket.sendall(GREETING)
        assert self.read(8) == GREETING
        if self.is_host:
            self.promise = sha256(b"qtretro promise " + word_key).digest()
            self.socket.sendall(frame(ours + self.promise))
            theirs = self.read_frame()
        else:
            offer = self.read_frame()
            theirs, self.promise = offer[:32], offer[32:]
            self.socket.sendall(frame(ours))
        self.box = Box(private, PublicKey(theirs))
        keys = ours + theirs if self.is_host else theirs + ours
        self.secret = sha256(
            b"qtretro secret " + keys + self.promise + self.box.shared_key()
        ).digest()
        self.key = sha256(b"qtretro ticket " + self.secret).hexdigest()
        return self

    def proof(self, key):
        side = b"host" if self.is_host else b"guest"
        return hmac.new(bytes.fromhex(key), side + self.secret, "sha256").hexdigest()

    def sealed(self, data):
        self.sent += 1
        data = data if isinstance(data, bytes) else json.dumps(data).encode()
        nonce = bytes([self.is_host]) + self.sent.to_bytes(23)
        return frame(self.box.encrypt(data, nonce).ciphertext)

    def say(self, *messages):
        self.socket.sendall(b"".join(map(self.sealed, messages)))

    def hear(self):
        while True:
            self.taken += 1
            nonce = bytes([not self.is_host]) + self.taken.to_bytes(23)
            if data := self.box.decrypt(self.read_frame(), nonce):
                return json.loads(data)


class Relay:
    """Carries connections to a port, and records them."""

    def __init__(self, port):
        self._port, self._server = port, listener()
        self.address = address_of(self._server)
        self.up, self.down = bytearray(), bytearray()
        self.pairs, self._stranded = [], []
        self._timer = QTimer(interval=1)
        self._timer.timeout.connect(self._carry)
        self._timer.start()

    def _carry(self):
        if guest := accepted(self._server):
            try:
                host = socket.create_connection(("127.0.0.1", self._port))
                self.pairs.append((Bare(guest), Bare(host)))
            except ConnectionError:
                guest.close()
        for guest, host in list(self.pairs):
            for source, sink, record in ((guest, host, self.up), (host, guest, self.down)):
                source.poll()
                record += source.waiting
                with suppress(OSError):
                    sink.socket.sendall(source.waiting)
                source.waiting = b""
            if guest.is_cut or host.is_cut:
                self.pairs.remove((guest, host))
                guest.socket.close()
                host.socket.close()

    def cut(self, *told):
        """Stop carrying what is connected. Only the ends that are named see a hang-up."""
        for pair in self.pairs:
            self._stranded += pair
            for name, end in zip(("guest", "host"), pair, strict=True):
                if name in told:
                    end.socket.close()
        self.pairs = []

    def close(self):
        self._timer.stop()
        self.cut()
        for each in (self._server, *(end.socket for end in self._stranded)):
            each.close()
