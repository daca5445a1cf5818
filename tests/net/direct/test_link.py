"""Direct links on loopback."""

import socket
import subprocess
import sys
from hashlib import sha256
from time import monotonic

import pytest

from qtretro.net.codes import WORDS
from qtretro.net.direct import connection, end
from qtretro.net.direct import guest as guest_end
from qtretro.net.direct import link as direct
from qtretro.net.link import Absence
from qtretro.net.ticket import Ticket
from tests.net.direct.peers import (
    GREETING,
    Bare,
    Heard,
    Relay,
    accepted,
    address_of,
    frame,
    listener,
    pause,
    until,
)

KEY, OTHER_KEY = "12" * 32, "34" * 32
HELLO = {"say": "hello", "name": "Eve"}


class Net:
    def __init__(self):
        self.to_close = []

    def keep(self, thing):
        self.to_close.append(thing)
        return thing

    def host(self, port=0, key=None, name="Annabel", **more):
        return Heard(self.keep(direct.host(port, name, key and Ticket(key, True), **more)))

    def join(self, address, key=None, name="Roberto", **more):
        return Heard(self.keep(direct.join(address, name, key and Ticket(key, False), **more)))

    def pair(self, host=None, address=None):
        host = host or self.host()
        before = len(host.knocked)
        guest = self.join(address or host.address)
        until(lambda: any(host.knocked[before:]))
        host.link.admit()
        until(lambda: host.opened and guest.opened)
        return host, guest

    def relayed(self):
        host = self.host()
        relay = self.keep(Relay(host.port))
        return *self.pair(host, relay.address), relay

    def dial(self, host):
        return Bare(self.keep(socket.create_connection(("127.0.0.1", host.port))))

    def answered(self, key=None):
        """Our guest, and the bare socket that it has dialled."""
        server = self.keep(listener())
        guest = self.join(address_of(server), key)
        return guest, Bare(self.keep(until(lambda: accepted(server))))

    def with_bare_peer(self, side):
        if side == "host":
            ours = self.host(key=KEY)
            bare = self.dial(ours).agree()
            bare.say(HELLO | {"proof": bare.proof(KEY)}, {"say": "ready"})
        else:
            ours, bare = self.answered(KEY)
            bare.agree(bytes(32))
            bare.say({"say": "welcome", "name": "Eve", "proof": bare.proof(KEY)})
        until(lambda: ours.opened)
        return ours, bare

    def unused_port(self):
        """It stays ours, so nothing else can answer there."""
        held = self.keep(socket.socket())
        held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        held.bind(("127.0.0.1", 0))
        return held.getsockname()[1]


@pytest.fixture
def net(qtbot, monkeypatch):
    monkeypatch.setattr(direct, "BETWEEN_KNOCKS_MS", 1)
    monkeypatch.setattr(end, "RETRY_MS", (5, 10))
    monkeypatch.setattr(guest_end, "FIRST_DIAL_MS", 0)
    yield (net := Net())
    for each in net.to_close:
        each.close()


@pytest.fixture
def quick_beats(monkeypatch):
    monkeypatch.setattr(connection, "BEAT_MS", 15)


def can_talk(one, other):
    for speaker, hearer in ((one, other), (other, one)):
        hearer.received.clear()
        speaker.link.send({"say": "ahoy"})
        until(lambda hearer=hearer: hearer.received)
    return one.received == other.received == [{"say": "ahoy"}]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_a_guest_knocks_waits_and_is_admitted(net):
    host = net.host()
    assert host.order == []
    guest = net.join(host.address)
    until(lambda: host.knocked and guest.invited)
    assert host.knocked == [("Roberto", "127.0.0.1", guest.link.words, False)]
    assert [word in WORDS for word in guest.link.words.split()] == [True, True]
    guest.link.send({"say": "too early"})
    pause()
    assert not host.opened and not guest.opened
    host.link.admit()
    assert not host.opened
    until(lambda: host.opened and guest.opened)
    assert (host.link.peer, guest.link.peer) == ("Roberto", "Annabel")
    assert (host.link.is_host, guest.link.is_host) == (True, False)
    key = host.link.ticket.key
    assert len(bytes.fromhex(key)) == 32
    assert host.link.ticket == Ticket(key, True, str(host.port))
    assert guest.link.ticket == Ticket(key, False, host.address)
    assert (host.order, guest.order) == (["invited", "knocked", "opened"], ["invited", "opened"])
    assert can_talk(host, guest)


def test_the_handshake_is_as_documented(net):
    host = net.host()
    bare = net.dial(host).agree()
    bare.say(HELLO)
    assert bare.hear() == {"say": "wait"}
    word_key = bytes.fromhex(bare.hear()["key"])
    assert sha256(b"qtretro promise " + word_key).digest() == bare.promise
    digest = sha256(b"qtretro words " + bare.secret + word_key).digest()
    assert host.knocked[0].words == f"{WORDS[digest[-1]]} {WORDS[digest[-2]]}"
    host.link.admit()
    assert bare.hear()["name"] == "Annabel"
    bare.say({"say": "ready"}, {"n": 1})
    until(lambda: host.received)
    assert host.link.ticket.key == bare.key


def test_ipv6(net, monkeypatch):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("there is no IPv6")
    monkeypatch.setenv("QTRETRO_LISTEN", "::1")
    host = net.host()
    address = f"[::1]:{host.port}"
    assert host.link.invitation == address
    host, guest = net.pair(host, address)
    assert (host.knocked[0].address, guest.link.ticket.address) == ("::1", address)


def test_messages_come_whole_and_in_order_though_the_sender_closes_at_once(net):
    host, guest = net.pair()
    messages = [{"n": n, "text": "é" * 7 * n} for n in range(280)]
    for each in messages:
        host.link.send(each)
        guest.link.send(each)
    before = list(guest.order)
    guest.link.close()
    guest.link.deleteLater()
    net.to_close.remove(guest.link)
    until(lambda: host.dropped)
    assert host.received == messages
    assert guest.order == before


def test_the_last_message_leaves_a_program_that_quits(net):
    host = net.host(key=KEY)
    program = f"""
from PySide6.QtCore import QCoreApplication
from qtretro.net.direct import link as direct
from qtretro.net import ticket
application = QCoreApplication([])
link = direct.join({host.address!r}, "Bob", ticket.Ticket({KEY!r}, False))
link.opened.connect(lambda: (link.send({{"say": "bye"}}), link.close(), application.quit()))
application.exec()
"""
    with subprocess.Popen([sys.executable, "-c", program], stderr=subprocess.PIPE) as guest:
        try:
            until(lambda: host.dropped and guest.poll() is not None, 60)
        finally:
            guest.kill()
        assert (guest.returncode, guest.stderr.read()) == (0, b"")
    assert host.received == [{"say": "bye"}]


@pytest.mark.parametrize("signal", ["invited", "knocked", "opened", "received", "dropped"])
def test_no_signal_follows_a_close_from_within_a_slot(net, signal):
    host = net.host(port := net.unused_port())
    getattr(host.link, signal).connect(host.link.close)
    host.link.knocked.connect(host.link.admit)
    guest = net.join(f"127.0.0.1:{port}")
    guest.link.opened.connect(
        lambda: (guest.link.send({"n": 1}), guest.link.send({"n": 2}), guest.link.close())
    )
    until(lambda: signal in host.order)
    pause()
    assert host.order.index(signal) == len(host.order) - 1
    assert not is_listening(port)


def test_the_link_goes_on_while_a_slot_has_a_dialog_open(net):
    host, guest = net.pair()

    def wait_for_more(message):
        if message == {"n": 1}:
            guest.link.send({"n": 2})
            until(lambda: len(host.received) == 2)

    host.link.received.connect(wait_for_more)
    guest.link.send({"n": 1})
    until(lambda: len(host.received) == 2)
    assert host.received == [{"n": 1}, {"n": 2}]


def test_a_refused_guest_is_told_and_the_next_may_knock(net):
    host = net.host()
    first = net.join(host.address, name="Eve")
    until(lambda: host.knocked)
    second = net.join(host.address)
    pause()
    assert not second.link.words
    host.link.refuse()
    assert first.failure() == "The other player did not let you in."
    until(lambda: second.invited)
    assert [each.name for each in host.knocked] == ["Eve", "Roberto"]
    assert host.knocked[1].words == second.link.words


def test_a_guest_that_leaves_takes_its_knock_away(net):
    host = net.host()
    guest = net.join(host.address)
    until(lambda: host.knocked)
    guest.link.close()
    until(lambda: host.knocked[-1] is None)
    host.link.admit()
    assert can_talk(*net.pair(host))


def test_a_knock_is_not_left_waiting_for_ever(net, monkeypatch):
    monkeypatch.setattr(direct, "KNOCK_MS", 10)
    host = net.host()
    assert "has not answered" in net.join(host.address).failure()
    assert host.knocked[1:] == [None]


def test_a_third_player_hears_that_the_game_is_taken_or_gone(net):
    host = net.host()
    guest = net.join(host.address)
    until(lambda: host.knocked)
    queued = net.dial(host).agree()
    queued.say(HELLO)
    assert queued.hear() == {"say": "wait"}
    host.link.admit()
    assert queued.hear() == {"say": "no", "why": "taken"}
    assert "No game is waiting" in net.join(host.address).failure()
    assert can_talk(host, guest)
    guest.link.close()
    until(lambda: host.dropped and is_listening(host.port))
    assert "That game is taken" in net.join(host.address).failure()
    assert len(host.knocked) == 1


def test_a_guest_hears_that_the_host_has_given_up(net):
    host = net.host()
    guest = net.join(host.address)
    until(lambda: host.knocked)
    host.link.close()
    assert "That game is gone" in guest.failure()


def test_only_four_may_wait_at_once(net):
    host = net.host()
    for _ in range(4):
        bare = net.dial(host).agree()
        bare.say(HELLO)
        assert bare.hear() == {"say": "wait"}
    assert "Others are waiting" in net.join(host.address).failure()


def test_idle_connections_make_way_for_a_guest(net):
    host = net.host()
    idle = [net.dial(host) for _ in range(40)]
    until(lambda: sum(each.poll() for each in idle) == 40 - 16)
    assert can_talk(*net.pair(host))
    until(lambda: all(each.poll() for each in idle))


@pytest.mark.parametrize("beats", [False, True])
def test_a_caller_that_never_says_hello_is_dropped(net, quick_beats, beats):
    host = net.host()
    bare = net.dial(host).agree()

    def is_dropped():
        pause(0.01)
        if beats and not bare.poll():
            bare.say(b"")
        return bare.poll()

    until(is_dropped, 3)
    assert host.order == ["invited"]


@pytest.mark.parametrize(
    "data",
    [
        b"GET / HTTP/1.1\r\n",
        b"qtretro\x03",
        GREETING + b"\xff\xff\xff\xff",
        GREETING + frame(b"short"),
        GREETING + frame(bytes(32)),
        GREETING + frame(b"\x09" * 32) + frame(b"not sealed at all"),
    ],
)
def test_rubbish_from_a_stranger_does_not_touch_the_host(net, data):
    host = net.host()
    bare = net.dial(host)
    bare.socket.sendall(data)
    until(bare.poll, 3)
    assert host.order == ["invited"]
    assert can_talk(*net.pair(host))


@pytest.mark.parametrize(
    "messages",
    [
        [{"say": "ready"}],
        [HELLO, {"say": "ready"}],
        [HELLO, HELLO],
        [HELLO, {"say": "chat"}],
        [HELLO, *[b""] * 101],
        [b"[]"],
    ],
)
def test_a_caller_cannot_let_itself_in(net, messages):
    host = net.host()
    bare = net.dial(host).agree()
    bare.say(*messages)
    until(bare.poll, 3)
    assert set(host.order) <= {"invited", "knocked"}
    assert host.knocked[-1:] in ([], [None])


def test_a_host_that_babbles_before_admitting_is_left(net):
    guest, bare = net.answered()
    bare.agree(bytes(32)).say(*[{"say": "wait", "more": "x" * 4000}] * 5)
    assert "too fast" in guest.failure()


@pytest.mark.parametrize("name", ["", "a\0b", "x" * 200, 7])
def test_a_name_that_cannot_be_shown_is_refused(net, name):
    host = net.host()
    assert "your name" in net.join(host.address, name=name).failure()
    assert not host.knocked
    host = net.host(name=name)
    host.link.knocked.connect(host.link.admit)
    assert "name cannot be shown" in net.join(host.address).failure()


@pytest.mark.parametrize("told", [("host", "guest"), ("host",), ("guest",), ()])
def test_both_come_back_after_a_cut_whoever_notices_it(net, quick_beats, told):
    host, guest, relay = net.relayed()
    tickets = host.link.ticket, guest.link.ticket
    relay.cut(*told)
    host.link.send({"say": "lost"})
    until(lambda: len(host.opened) == len(guest.opened) == 2)
    assert host.order[2:] == guest.order[1:] == ["opened", "dropped", "opened"]
    assert (host.link.ticket, guest.link.ticket) == tickets
    assert can_talk(host, guest)


def test_beats_keep_a_quiet_link_and_a_knock_alive(net, quick_beats):
    host, guest = net.pair()
    other = net.host()
    waiting = net.join(other.address)
    pause(0.35)
    assert not (host.dropped or guest.dropped or waiting.failed)
    assert len(other.knocked) == 1


def test_a_guest_with_a_ticket_waits_for_its_host_and_the_two_may_change_places(net):
    host, guest = net.pair()
    key = host.link.ticket.key
    host.link.close()
    guest.link.close()
    port = net.unused_port()
    guest = net.join(f"127.0.0.1:{port}", key, "Annabel")
    pause(0.05)
    assert guest.order == []
    by_code = Ticket(key, False, server="ws://127.0.0.1:1", mailbox="box")
    host = Heard(net.keep(direct.host(port, "Roberto", by_code)))
    until(lambda: host.opened and guest.opened)
    assert not host.knocked
    assert host.link.ticket == Ticket(key, True, str(port))
    assert can_talk(host, guest)


def test_a_stranger_cannot_rejoin_and_the_host_goes_on_waiting(net):
    host, plain = net.host(key=KEY), net.host()
    for each in host, plain:
        bare = net.dial(each).agree()
        bare.say(HELLO | {"proof": bare.proof(OTHER_KEY)})
        assert bare.hear() == {"say": "no", "why": "stranger"}
        assert each.order == ["invited"]
    guest = net.join(host.address, KEY)
    until(lambda: host.opened and guest.opened)


def test_a_friend_is_reached_though_a_stranger_answers_at_their_old_address(net):
    stranger, port = net.host(), net.unused_port()
    guest = net.join(stranger.address, KEY, others=[f"127.0.0.1:{port}"])
    pause(0.1)
    host = net.host(port, KEY)
    until(lambda: host.opened and guest.opened)
    assert guest.link.ticket.address == host.address and not stranger.knocked


def test_join_gets_in_where_a_friend_is_waiting(net):
    host = net.host(key=KEY)
    assert "is taken" in net.join(host.address, known=[Ticket(OTHER_KEY, False)]).failure()
    guest = net.join(host.address, known=[Ticket(OTHER_KEY, False), Ticket(KEY, False)])
    until(lambda: host.opened and guest.opened)
    assert guest.link.ticket == Ticket(KEY, False, host.address) and not host.knocked


def test_a_friend_who_is_calling_knocks_at_an_invitation_and_can_be_refused(net):
    host = net.host(known=[Ticket(OTHER_KEY, True), Ticket(KEY, True)])
    refused = net.join(host.address, KEY)
    assert until(lambda: host.knocked) == [("Roberto", "127.0.0.1", "", True)]
    host.link.refuse()
    assert "did not let you in" in refused.failure()
    guest = net.join(host.address, KEY)
    until(lambda: len(host.knocked) == 2)
    assert not guest.opened
    host.link.admit()
    until(lambda: host.opened and guest.opened)
    assert host.link.ticket.key == KEY and can_talk(host, guest)


def test_a_first_dial_says_why_it_fails_and_is_tried_again(net, monkeypatch):
    monkeypatch.setattr(guest_end, "FIRST_DIAL_MS", 60_000)
    guest, notices = net.join(f"127.0.0.1:{(port := net.unused_port())}"), []
    guest.link.notice.connect(notices.append)
    pause(0.1)
    net.host(port)
    until(lambda: guest.invited)
    assert [each[:18] for each in notices] == ["No game is waiting", ""]


def test_a_guest_whose_key_has_left_never_dials_again(net, monkeypatch):
    """Or a host could try for check words, and nobody would see it."""
    monkeypatch.setattr(guest_end, "FIRST_DIAL_MS", 60_000)
    guest, bare = net.answered()
    bare.agree(bytes(32)).socket.close()
    assert "gone" in guest.failure()


@pytest.mark.parametrize("live", ["127.0.0.1", "localhost"])
def test_every_address_of_a_game_is_tried(net, live):
    host, dead = net.host(), f"127.0.0.1:{net.unused_port()}"
    guest = net.join(dead, others=[f"{live}:{host.port}", host.address])
    until(lambda: guest.invited)
    pause()
    assert len(host.knocked) == 1


def test_hanging_up_at_each_knock_draws_new_words_ever_more_slowly(net):
    host, drawn = net.host(), []
    host.link.knocked.connect(lambda knock: knock and drawn.append(monotonic()))
    for count in range(1, 10):
        bare = net.dial(host).agree()
        bare.say(HELLO)
        until(lambda count=count: len(drawn) == count)
        bare.socket.close()
        until(lambda: host.knocked[-1] is None)
    # The fixture's pause of 1 ms has doubled eight times. A timer is never much too early.
    assert drawn[-1] - drawn[-2] > 0.2


@pytest.mark.parametrize("leaver", [0, 1])
def test_a_friend_who_quit_is_told_from_one_who_does_not_answer(
    net, quick_beats, monkeypatch, leaver
):
    monkeypatch.setattr(end, "ROLL_CALL_MS", 5)
    *ends, relay = net.relayed()
    stayer, seen = ends[1 - leaver], []
    stayer.link.dropped.connect(lambda: seen.append(stayer.link.absence))
    relay.cut()
    until(lambda: all(len(each.opened) == 2 for each in ends))
    assert stayer.link.absence is None
    ends[leaver].link.close()
    until(lambda: len(seen) == 2)
    pause(0.05)
    assert seen == [Absence.NO_ANSWER, Absence.QUIT]


def test_a_guest_does_not_rejoin_a_host_that_only_echoes_its_proof(net):
    guest, bare = net.answered(KEY)
    proof = bare.agree(bytes(32)).hear()["proof"]
    bare.say({"say": "welcome", "name": "Eve", "proof": proof})
    until(bare.poll)
    assert guest.order == []


def test_a_guest_cut_off_as_it_was_admitted_gets_back_in(net):
    host = net.host()
    bare = net.dial(host).agree()
    bare.say(HELLO)
    until(lambda: host.knocked)
    host.link.admit()
    bare.socket.close()
    other = net.join(host.address)
    until(lambda: other.invited)
    guest = net.join(host.address, bare.key, "Eve")
    until(lambda: host.opened and guest.opened)
    assert (host.link.peer, host.knocked[-1]) == ("Eve", None)
    assert "taken" in other.failure()


def test_a_host_waits_for_its_port_to_be_free_again(net):
    host, guest, relay = net.relayed()
    with socket.create_server(("127.0.0.1", host.port)):
        relay.cut("host", "guest")
        pause(0.05)
    until(lambda: len(host.opened) == len(guest.opened) == 2)
    assert not host.failed


def test_a_port_in_use_or_out_of_range(net):
    port = net.host().port
    assert net.host(port).failure().startswith(f"Port {port} is in use.")
    assert net.host(70000).failure().startswith("Port 70000 is not allowed.")


def test_nobody_listens(net):
    address = f"127.0.0.1:{net.unused_port()}"
    assert net.join(address).failure().startswith(f"No game is waiting at {address}.")


@pytest.mark.parametrize("address", ["", "a b", "127.0.0.1:0", "127.0.0.1:65536", "[x]:1", ":1"])
def test_what_is_no_address(net, address):
    guest = net.join(address)
    assert guest.order == []
    assert "not an address" in guest.failure()


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"<!DOCTYPE kmessage>", "is not qtretro"),
        (b"", "is not qtretro"),
        (GREETING + b"\xff\xff\xff\xff", "is not qtretro"),
        (b"qtretro\x03", "has a newer qtretro"),
        (b"qtretro\x00", "has an older qtretro"),
    ],
)
def test_a_host_that_is_another_program_or_version(net, quick_beats, data, said):
    guest, bare = net.answered()
    bare.socket.sendall(data)
    assert said in guest.failure()


def test_both_are_told_when_a_guest_of_another_version_calls(net):
    host, notices = net.host(), []
    host.link.notice.connect(notices.append)
    bare = net.dial(host)
    bare.socket.sendall(b"qtretro\x01")
    assert bare.read(8) == GREETING
    assert "127.0.0.1" in until(lambda: notices)[0] and "older qtretro" in notices[0]
    assert can_talk(*net.pair(host))


def test_a_guest_keeps_its_key_back_until_the_host_has_promised(net):
    _, bare = net.answered()
    bare.socket.sendall(GREETING)
    pause()
    bare.poll()
    assert bare.waiting == GREETING


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ({"say": "words", "key": "01" * 32}, "check words"),
        ({"say": "words", "key": "no hex"}, "check words"),
        ({"say": "welcome", "name": "Eve", "proof": ""}, "out of turn"),
    ],
)
def test_a_host_can_neither_choose_the_words_nor_skip_them(net, message, cause):
    guest, bare = net.answered()
    bare.agree(bytes(32)).say(message)
    assert cause in guest.failure()
    assert not guest.link.words


def flipped(data):
    return data[:-1] + bytes([data[-1] ^ 1])


@pytest.mark.parametrize("side", ["host", "guest"])
@pytest.mark.parametrize(
    ("make", "cause", "delivered"),
    [
        (lambda bare: bare.sealed(b"{"), "cannot be read", 0),
        (lambda bare: bare.sealed(b'{"a":[[[1]]]}'), "nested too deeply", 0),
        (lambda bare: bare.sealed(b"{}".ljust(4096)) + (4113).to_bytes(4), "too long", 1),
        (lambda bare: flipped(bare.sealed({})), "changed on its way", 0),
        (lambda bare: bare.sealed({}) * 2, "changed on its way", 1),
        (lambda bare: b"".join([bare.sealed({}), bare.sealed({})][::-1]), "changed on its way", 0),
        (lambda bare: b"".join(map(bare.sealed, [b""] * 300)), "too fast", 0),
    ],
    ids=["malformed", "deep", "long", "tampered", "replayed", "reordered", "beats"],
)
def test_bad_input_from_the_opponent_ends_the_link(net, side, make, cause, delivered):
    ours, bare = net.with_bare_peer(side)
    bare.socket.sendall(make(bare))
    assert cause in ours.failure()
    assert (len(ours.received), ours.dropped) == (delivered, [])


def test_an_opponent_that_never_reads_is_dropped(net, monkeypatch):
    monkeypatch.setattr(connection, "BEAT_MS", 50)
    monkeypatch.setattr(connection, "PATIENCE", 10**6)
    ours, _ = net.with_bare_peer("host")
    for _ in range(2500):
        ours.link.send({"text": "x" * 4000})
    assert until(lambda: ours.dropped)


def test_a_recording_shows_nothing_and_is_no_use_for_rejoining(net):
    host, guest, relay = net.relayed()
    assert can_talk(host, guest)
    relay.cut("host", "guest")
    start = len(relay.up)
    until(lambda: len(host.opened) == len(guest.opened) == 2)
    assert can_talk(host, guest)
    recording, key = relay.up + relay.down, host.link.ticket.key
    assert recording.count(GREETING) >= 4
    for text in ("Annabel", "Roberto", "ahoy", "hello", '"say"', key, guest.link.words):
        assert text.encode() not in recording
    assert bytes.fromhex(key) not in recording

    rejoining = relay.up[start:]
    guest.link.close()
    until(lambda: len(host.dropped) == 2 and is_listening(host.port))
    bare = net.dial(host)
    bare.socket.sendall(rejoining[rejoining.rindex(GREETING) :])
    until(bare.poll, 3)
    assert host.order[-1] == "dropped"
