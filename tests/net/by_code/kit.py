"""What the tests of the link by code share."""

import json
import sqlite3
import time
from contextlib import closing

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QUrl
from PySide6.QtNetwork import QHostAddress
from PySide6.QtWebSockets import QWebSocket, QWebSocketServer

from qtretro.net.by_code import link as by_code

WELCOME = '{"type": "welcome", "welcome": {}}'


def until(condition):
    """As qtbot's, without its 10 ms steps."""
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        time.sleep(0.001)


def rows(server, query, *values):
    with closing(sqlite3.connect(server.database)) as database:
        return database.execute(query, values).fetchall()


def is_claimed(server, code):
    return rows(server, "SELECT * FROM nameplates WHERE name = ?", code.split("-")[0])


def adds(relay):
    return [frame for frame in relay.sent if frame["type"] == "add"]


class Relay(QObject):
    """A server that a test can make misbehave: in front of a real one, or with a `script`."""

    def __init__(self, upstream=None, script=None):
        super().__init__()
        self._upstream, self._script = upstream, script
        self.lines, self.sent, self.delivered = [], [], []
        self.dialled, self.is_down = 0, False
        self.pass_up = self.pass_down = lambda frame: [frame]
        self._server = QWebSocketServer("", QWebSocketServer.SslMode.NonSecureMode, self)
        self._server.newConnection.connect(self._accept)
        assert self._server.listen(QHostAddress("127.0.0.1"))
        self.url = f"ws://127.0.0.1:{self._server.serverPort()}/v1"

    def _accept(self):
        near = self._server.nextPendingConnection()
        self.dialled += 1
        self.lines.append(near)
        near.disconnected.connect(lambda: near in self.lines and self.lines.remove(near))
        if self.is_down:
            near.abort()
            return
        if self._script:
            self._script(near)
            return
        far = QWebSocket(parent=self)
        near.textMessageReceived.connect(lambda text: self._on(text, self.pass_up, self.sent, far))
        far.textMessageReceived.connect(
            lambda text: self._on(text, self.pass_down, self.delivered, near)
        )
        near.disconnected.connect(far.close)
        far.open(QUrl(self._upstream))

    def _on(self, text, change, log, onward):
        for frame in change(json.loads(text)):
            log.append(frame)
            onward.sendTextMessage(json.dumps(frame))

    def inject(self, frame):
        for line in self.lines:
            line.sendTextMessage(frame if isinstance(frame, str) else json.dumps(frame))

    def go_down(self):
        self.is_down = True
        self.cut()

    def cut(self):
        for line in list(self.lines):
            line.abort()

    def close(self):
        self._server.close()
        self.cut()
        self.deleteLater()


class Heard:
    """A link, and every signal that it has sent."""

    def __init__(self, link):
        self.link, self.events, self.messages, self.failures = link, [], [], []
        for name in ("invited", "knocked", "opened", "received", "dropped", "failed"):
            getattr(link, name).connect(lambda *_, name=name: self.events.append(name))
        self.absences, self.notices = [], []
        link.dropped.connect(lambda: self.absences.append(link.absence))
        link.notice.connect(self.notices.append)
        link.received.connect(self.messages.append)
        link.failed.connect(self.failures.append)

    @property
    def openings(self):
        return self.events.count("opened")


class Players:
    def __init__(self, url=None):
        self.url, self._all, self._relays = url, [], []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for each in self._all:
            each.link.close()
        for each in self._relays:
            each.close()

    def relay(self, script=None, upstream=None):
        self._relays.append(Relay(upstream or self.url, script))
        return self._relays[-1]

    def hear(self, link):
        self._all.append(Heard(link))
        return self._all[-1]

    def host(self, url=None, name="Ann"):
        host = self.hear(by_code.host(self.url if url is None else url, name))
        until(lambda: host.events)
        return host

    def join(self, code, url=None, name="Bob"):
        return self.hear(by_code.join(self.url if url is None else url, code, name))

    def rejoin(self, ticket, name="Bob"):
        return self.hear(by_code.rejoin(ticket, name))

    def pair(self, guest_url=None):
        host = self.host()
        guest = self.join(host.link.invitation, url=guest_url)
        until(lambda: host.openings and guest.openings)
        # On a busy machine either may have found the server slow before they met.
        for each in (host, guest):
            each.absences.clear()
            each.events[:] = [event for event in each.events if event != "dropped"]
        return host, guest

    def talk(self, one, other):
        """A message gets through each way."""
        for sender, hearer in ((one, other), (other, one)):
            message = {"after": len(hearer.events)}
            sender.link.send(message)
            until(lambda hearer=hearer, message=message: message in hearer.messages)

    def failure(self, player):
        until(lambda: player.failures)
        assert player.events[-1] == "failed"
        (text,) = player.failures
        return text
