"""Bad codes, bad addresses, and servers that are absent, unwilling or up to no good."""

import json
import re
import shutil
import socket
import subprocess
import sys
from base64 import b64encode
from hashlib import sha1

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PySide6.QtNetwork import QHostAddress, QSslSocket, QTcpServer

from qtretro.net import codes
from qtretro.net.by_code import mailbox, mailbox_trouble, pairing, phases, timers
from qtretro.net.ticket import Ticket
from tests.net.by_code.kit import WELCOME, Players, until

CODE = "7-harbour-anchor"


@pytest.fixture
def players(qapp):
    """Their server is a port at which nobody listens."""
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with Players(f"ws://127.0.0.1:{unused.getsockname()[1]}/v1") as players:
            yield players


def saying(*texts):
    return lambda line: [line.sendTextMessage(text) for text in texts]


def ticket_to(url):
    return Ticket("ab" * 32, False, server=url, mailbox="lobby")


def test_the_words_are_short_and_distinct():
    assert len(set(codes.WORDS)) == len(codes.WORDS) == 256
    assert all(word.isalpha() and word.islower() and len(word) <= 8 for word in codes.WORDS)


@pytest.mark.parametrize("text", ["7 Harbour Anchor", " 07 - HARBOR–anchor\n", "7harbour anchor"])
def test_a_code_is_forgiven_its_case_and_spaces(text):
    assert codes.tidy(text) == CODE


def test_an_address_is_no_code():
    texts = ["", "7", "10.0.0.7", "::1", "harbour-anchor", "3-com-pc"]
    assert not any(map(codes.tidy, texts))


def test_keys_are_derived_as_in_rfc_5869():
    expected = "8da4e775a563c18f715f802a063c5a31b8a11f5c5ee1879ec3454e5f3c738d2d"
    assert phases.derive(b"\x0b" * 22, b"").hex() == expected


def test_early_phases_have_a_limit():
    incoming = phases.Incoming()
    for n in range(phases.MOST_EARLY):
        incoming.put(str(n), b"")
    with pytest.raises(phases.Unreadable):
        incoming.put("99", b"")


@pytest.mark.parametrize(("code", "cause"), [("7-harbour-anker", "“anker”"), ("", "two words")])
def test_a_mistyped_code_never_reaches_the_server(players, code, cause):
    relay = players.relay(saying(WELCOME))
    guest = players.join(code, url=relay.url)
    assert not guest.events
    assert cause in players.failure(guest)
    assert not relay.dialled


@pytest.mark.parametrize(
    "url", ["127.0.0.1:1", "http://127.0.0.1:1", "ws://", "ws://127.0.0.1:99999", "ws://[::1"]
)
def test_a_bad_url(players, url):
    assert "should look like" in players.failure(players.host(url=url))
    assert "should look like" in players.failure(players.rejoin(ticket_to(url)))


def test_a_bad_ticket(players):
    assert "damaged" in players.failure(players.rejoin(Ticket("x", True, "", players.url, "m")))
    assert "damaged" in players.failure(players.rejoin(Ticket("ab" * 32, True, address="1")))


def test_wss_without_tls(players, monkeypatch):
    monkeypatch.setattr(QSslSocket, "supportsSsl", lambda: False)
    assert "needs TLS" in players.failure(players.host(url=players.url.replace("ws:", "wss:")))


def test_an_absent_server(players):
    assert "127.0.0.1 does not answer" in players.failure(players.host())
    assert "127.0.0.1 does not answer" in players.failure(players.join(CODE))


def test_an_unknown_server():
    error = mailbox_trouble.Error.HostNotFoundError
    assert "cannot be found" in mailbox_trouble.unreachable("ws://localhost", error).text


@pytest.mark.parametrize("texts", [(), (WELCOME,)])
def test_a_server_that_falls_silent(players, monkeypatch, texts):
    monkeypatch.setattr(*((pairing, "SERVER_MS") if texts else (mailbox, "ANSWER_MS")), 50)
    assert "does not answer." in players.failure(
        players.host(url=players.relay(saying(*texts)).url)
    )


def test_rejoining_backs_off_and_says_dropped_once(players, monkeypatch):
    monkeypatch.setattr(timers, "FIRST_RETRY_MS", 2)
    monkeypatch.setattr(timers, "LAST_RETRY_MS", 16)
    waits = []

    def hang_up(line):
        waits.append(guest.link.findChild(timers.Retry).pause)
        line.close()

    guest = players.rejoin(ticket_to(players.relay(hang_up).url))
    until(lambda: len(waits) >= 6)
    assert waits[:6] == [2, 4, 8, 16, 16, 16]
    assert guest.events == ["dropped"]


def test_a_refusal_is_quoted_short_and_on_one_line(players):
    welcome = {"type": "welcome", "welcome": {"error": "Closed\n{today}\ud800" + "!" * 5000}}
    url = players.relay(saying(json.dumps(welcome))).url
    for player in (players.host(url=url), players.rejoin(ticket_to(url))):
        text = players.failure(player)
        assert "refuses, saying “Closed {today} !!" in text
        assert len(text) < 300


def test_a_long_message_in_short_frames(players):
    def flood(line):
        line.setOutgoingFrameSize(1000)
        line.sendTextMessage(" " * 100_000 + WELCOME)

    assert "too long" in players.failure(players.host(url=players.relay(flood).url))


def accept_websocket(line):
    request = bytes(line.readAll().data())
    key = re.search(rb"(?i)Sec-WebSocket-Key: (\S+)", request)[1]
    accept = b64encode(sha1(key + b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11").digest())
    return (
        b"HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        b"Sec-WebSocket-Accept: %s\r\n\r\n" % accept
    )


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (lambda line: accept_websocket(line) + b"\x81\x7f" + (2**30).to_bytes(8), "too long"),
        (lambda line: accept_websocket(line) + b"\x82\x01x", "server for codes"),
        (lambda line: accept_websocket(line) + b"\x81\x01\xff", "127.0.0.1"),
        (lambda line: b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n", "server for codes"),
        (lambda line: b"x" * 2_000_000, "server for codes"),
    ],
)
def test_bad_bytes_are_refused_at_once_while_the_line_stays_up(players, monkeypatch, answer, cause):
    monkeypatch.setattr(mailbox, "ANSWER_MS", 60_000)
    monkeypatch.setattr(pairing, "SERVER_MS", 60_000)
    server = QTcpServer()
    assert server.listen(QHostAddress("127.0.0.1"))
    guest = players.join(CODE, url=f"ws://127.0.0.1:{server.serverPort()}/v1")
    until(server.hasPendingConnections)
    line = server.nextPendingConnection()
    until(line.bytesAvailable)
    line.write(answer(line))
    assert cause in players.failure(guest)


ALONE = """
from PySide6.QtCore import QCoreApplication
from qtretro.net.by_code import link as by_code
app = QCoreApplication()
link = by_code.host("ws://10.9.8.7:4000/v1", "Ann")
link.failed.connect(lambda text: (print(text), app.quit()))
app.exec()
"""


@pytest.mark.slow
def test_no_network():
    empty = ["unshare", "--net"]
    if not shutil.which("unshare") or subprocess.run([*empty, "true"], check=False).returncode:
        pytest.skip("needs a network namespace")
    said = subprocess.check_output([*empty, sys.executable, "-c", ALONE], text=True, timeout=60)
    assert "not on a network" in said


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("error"), inner),
    max_leaves=3,
)
PAKES = st.binary(min_size=32, max_size=32).map(lambda point: b"S" + point) | st.binary()
BODIES = st.binary() | (PAKES.map(bytes.hex) | ANYTHING).map(
    lambda pake: json.dumps({"pake_v1": pake}).encode()
)
POSTS = st.fixed_dictionaries(
    {
        "type": st.just("message"),
        "side": st.sampled_from(["OURS", "host", "other"]),
        "phase": st.sampled_from(["pake", "pake", "version", "0", "007"]),
        "body": BODIES.map(bytes.hex),
    }
)
KINDS = ["welcome", "allocated", "claimed", "message", "pong", "ack", "error", "closed"]
FIELDS = ["welcome", "nameplate", "mailbox", "side", "phase", "body", "pong", "error"]
ODD = st.fixed_dictionaries(
    {"type": st.sampled_from(KINDS)}, optional=dict.fromkeys(FIELDS, st.just(1) | ANYTHING)
)
FRAMES = st.lists(POSTS, max_size=4).flatmap(
    lambda posts: st.lists(ODD | ANYTHING, max_size=2).flatmap(
        lambda odd: st.permutations([json.dumps(frame) for frame in posts + odd])
    )
)
START = [WELCOME, '{"type":"allocated","nameplate":"7"}', '{"type":"claimed","mailbox":"m"}']


@pytest.mark.slow
@settings(max_examples=50)
@given(st.sampled_from(["host", "join", "rejoin"]), st.sampled_from([3, 3, 3, 2, 1, 0]), FRAMES)
@example("host", 3, ["[" * 9000])
@example("join", 3, ["1" * 9000])
def test_whatever_a_server_says_it_opens_nothing_and_ends_once(qapp, way, started, frames):
    def script(line):
        last = '{"type":"error","error":"Enough"}'

        def on_bind(text):
            if side := json.loads(text).get("side"):
                saying(
                    *(each.replace("OURS", side) for each in [*START[1:started], *frames, last])
                )(line)

        line.textMessageReceived.connect(on_bind)
        saying(*([WELCOME] if started else [*frames, last]))(line)

    with Players() as players:
        url = players.relay(script).url
        if way == "host":
            player = players.host(url=url)
        else:
            player = (
                players.join(CODE, url=url) if way == "join" else players.rejoin(ticket_to(url))
            )
        until(lambda: {"failed", "dropped"} & set(player.events) or player.link.invitation)
        assert player.events in (["failed"], ["dropped"], ["invited"], ["invited", "failed"])
