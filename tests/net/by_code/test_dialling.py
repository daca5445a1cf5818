"""Proxies, web pages, names with two kinds of address, and what a server says in its welcome."""

import json
import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtNetwork import QHostAddress, QTcpServer, QTcpSocket

from qtretro.net.by_code import servers
from qtretro.net.by_code.dialling import proxy_for
from qtretro.net.link import Absence
from qtretro.net.ticket import Ticket
from tests.net.by_code.kit import until

BEHIND = "ws://mailbox.test:4000/v1"
"""A name that only our own proxy knows."""


class Web(QTcpServer):
    """Answers each request with a status. With a `port`, it then tunnels to that on loopback."""

    def __init__(self, status, port=0):
        super().__init__()
        self.requests, self._status, self._port = [], status, port
        assert self.listen(QHostAddress("127.0.0.1"))
        self.address = f"127.0.0.1:{self.serverPort()}"
        self.newConnection.connect(self._accept)

    def _accept(self):
        near = self.nextPendingConnection()
        far = QTcpSocket(near)
        far.readyRead.connect(lambda: near.write(far.readAll()))

        def hear():
            if far.isOpen():
                far.write(near.readAll())
                return
            self.requests.append(bytes(near.readAll().data()).decode())
            lines = [f"HTTP/1.1 {self._status}", 'Proxy-Authenticate: Basic realm="x"']
            near.write("\r\n".join([*lines, "Content-Length: 0", "", ""]).encode())
            if self._port:
                far.connectToHost("127.0.0.1", self._port)

        near.readyRead.connect(hear)


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    for kind in "http", "https", "all", "no":
        for name in f"{kind}_proxy", f"{kind.upper()}_PROXY":
            monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize("name", ["HTTPS_PROXY", "HTTP_PROXY", "https_proxy", "ALL_PROXY"])
def test_a_game_goes_through_the_proxy(players, server, monkeypatch, name):
    proxy = Web("200 OK", server.port)
    monkeypatch.setenv(name, f"http://{proxy.address}")
    host, guest = players.pair(f"ws://mailbox.test:{server.port}/v1")
    players.talk(host, guest)
    assert proxy.requests and all(
        each.startswith("CONNECT mailbox.test:") for each in proxy.requests
    )


def test_which_proxy_is_taken(monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", "ann:p%40ss@127.0.0.2:3128")
    monkeypatch.setenv("http_proxy", "socks5://127.0.0.3")
    monkeypatch.setenv("NO_PROXY", "Den.test, .home.test")
    secure, plain = proxy_for(QUrl("wss://a.test")), proxy_for(QUrl("ws://garden.test"))
    assert (secure.hostName(), secure.port(), secure.password()) == ("127.0.0.2", 3128, "p@ss")
    assert (plain.type().name, plain.port()) == ("Socks5Proxy", 1080)
    for host in "den.test", "a.home.test", "localhost", "[::1]":
        assert proxy_for(QUrl(f"ws://{host}")).type().name == "NoProxy"


@pytest.mark.parametrize(
    ("status", "cause"),
    [
        ("403 Forbidden", "proxy or firewall does not let you"),
        ("407 Who", "proxy wants a name and password"),
        ("502 Bad Gateway", "proxy cannot reach"),
        ("503 Unavailable", "proxy cannot reach"),
        ("404 Not Found", "proxy cannot reach"),
        ("", "proxy does not answer"),
    ],
)
def test_a_proxy_is_blamed_for_its_own_refusal(players, monkeypatch, status, cause):
    proxy = Web(status)
    monkeypatch.setenv("HTTPS_PROXY", proxy.address)
    if not status:
        proxy.close()
    assert cause in players.failure(players.host(url=BEHIND))


@pytest.mark.parametrize(
    ("status", "cause"),
    [
        ("403 Forbidden", "proxy or firewall"),
        ("407 Who", "name and password"),
        ("502 Bad Gateway", "out of order (error 502)"),
        ("404 Not Found", "Check its address"),
    ],
)
def test_a_web_page_in_the_servers_place(players, status, cause):
    page = Web(status)
    url = f"ws://{page.address}/v1"
    assert cause in players.failure(players.host(url=url))
    caller = players.rejoin(Ticket("ab" * 32, True, server=url, mailbox="m"))
    until(lambda: caller.absences == [Absence.SERVER])


def test_a_program_that_is_kept_to_loopback_does_not_call_the_default(players, monkeypatch):
    proxy = Web("502 Bad Gateway")
    monkeypatch.setenv("HTTPS_PROXY", proxy.address)
    monkeypatch.setattr(servers, "PUBLIC_ADDRESSES", (BEHIND,))
    caller = players.rejoin(Ticket("ab" * 32, True, server="public", mailbox="m"))
    assert "QTRETRO_LISTEN" in players.failure(caller)
    assert not proxy.requests


TWO_KINDS = """
import socket, sys
from PySide6.QtCore import QCoreApplication
from PySide6.QtNetwork import QHostAddress, QHostInfo
from PySide6.QtWebSockets import QWebSocketServer
from qtretro.net.by_code import dialling
app, dialling.HEAD_START_MS = QCoreApplication(), 50
first, second = QHostInfo.fromName("mailbox.test").addresses()
server = QWebSocketServer("", QWebSocketServer.SslMode.NonSecureMode)
assert server.listen(second)
family = socket.AF_INET6 if ":" in first.toString() else socket.AF_INET
silent = socket.create_server((first.toString(), server.serverPort()), family=family)
dial = dialling.Dial(f"ws://mailbox.test:{server.serverPort()}/v1", app)
dial.answered.connect(lambda _: app.quit())
dial.start()
app.exec()
print(server.nextPendingConnection().requestUrl().host())
"""


@pytest.mark.slow
def test_a_name_whose_first_kind_of_address_is_broken(tmp_path):
    (hosts := tmp_path / "hosts").write_text("::1 mailbox.test\n127.0.0.1 mailbox.test\n")
    named = ["unshare", "--mount", "sh", "-c", 'mount --bind "$0" /etc/hosts && "$@"', hosts]
    if not shutil.which("unshare") or subprocess.run([*named, "true"], check=False).returncode:
        pytest.skip("needs a mount namespace")
    said = subprocess.check_output([*named, sys.executable, "-c", TWO_KINDS], text=True, timeout=25)
    assert said.split() == ["mailbox.test"]


def welcoming(players, **welcome):
    relay = players.relay()
    relay.pass_down = lambda frame: [frame | {"welcome": welcome}]
    return relay


def test_the_message_of_the_day_is_told_once_on_one_line(players):
    relay = welcoming(players, motd="We close\n\u202ein <b>May</b>." + "!" * 900)
    host, guest = players.pair(relay.url)
    relay.cut()
    until(lambda: guest.openings == 2)
    [notice] = guest.notices
    assert notice.startswith("The server 127.0.0.1 says: “We close in <b>May</b>.!")
    assert len(notice) < 450 and not host.notices


def test_a_server_that_wants_a_permit(players):
    work = {"hashcash": {"bits": 6, "resource": "r"}}
    relay = welcoming(players, **{"permission-required": work})
    assert "permit" in players.failure(players.host(url=relay.url))
    relay = welcoming(players, **{"permission-required": work | {"none": {}}})
    assert players.host(url=relay.url).link.invitation


def test_a_server_that_speaks_only_in_binary_frames(players):
    def script(line):
        def hear(data):
            frame = json.loads(bytes(data.data()))
            if answer := {
                "allocate": {"type": "allocated", "nameplate": "7"},
                "claim": {"type": "claimed", "mailbox": "m"},
                "add": frame | {"type": "message", "side": known.get("side")},
            }.get(frame["type"]):
                line.sendBinaryMessage(json.dumps(answer).encode())
            known.update(frame)

        known = {}
        line.binaryMessageReceived.connect(hear)
        line.sendBinaryMessage(b'{"type": "welcome", "welcome": {}}')

    assert players.host(url=players.relay(script).url).link.invitation.startswith("7-")


def test_the_server_is_told_of_a_wrong_code(players):
    relay = players.relay()
    host = players.host(url=relay.url)
    number, first, second = host.link.invitation.split("-")
    players.join(f"{number}-{second}-{first}", url=relay.url)
    until(lambda: [each["mood"] for each in relay.sent if "mood" in each] == ["scary"] * 2)
