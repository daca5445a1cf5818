"""Two of our links, through the stock server."""

import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from qtretro.net import codes, wire
from qtretro.net.by_code import link as by_code
from qtretro.net.by_code import mailbox, pairing
from qtretro.net.link import Absence
from qtretro.net.ticket import Ticket
from tests.net.by_code.kit import adds, is_claimed, rows, until


def test_two_meet_and_talk_in_order(players):
    host = players.host()
    assert codes.tidy(host.link.invitation)
    guest = players.join(host.link.invitation.upper().replace("-", " "))
    until(lambda: host.openings and guest.openings)
    assert (host.events, guest.events) == (["invited", "opened"], ["opened"])
    assert (host.link.peer, guest.link.peer) == ("Bob", "Ann")
    assert host.link.ticket.key == guest.link.ticket.key
    assert (host.link.ticket.is_host, guest.link.ticket.is_host) == (True, False)
    messages = [{"n": n} for n in range(50)] + [{"n": "é" * 2044}]
    for message in messages:
        host.link.send(message)
        guest.link.send(message)
    until(lambda: len(host.messages) == len(guest.messages) == len(messages))
    assert host.messages == guest.messages == messages


def test_last_words_arrive_and_the_peer_can_return(players):
    host, guest = players.pair()
    guest.link.send({"say": "last"})
    guest.link.close()
    until(lambda: "dropped" in host.events)
    host.link.send({"say": "lost"})
    back = players.rejoin(guest.link.ticket)
    until(lambda: back.openings and host.openings == 2)
    players.talk(host, back)
    assert host.events == ["invited", "opened", "received", "dropped", "opened", "received"]
    assert (guest.events, back.events) == (["opened"], ["opened", "received"])
    assert (back.link.peer, back.link.ticket) == ("Ann", guest.link.ticket)


@pytest.mark.slow
@pytest.mark.parametrize("forget", [False, True])
def test_a_match_outlives_the_server(players, server, forget):
    host, guest = players.pair()
    players.talk(host, guest)
    server.restart(forget=forget)
    until(lambda: host.openings == guest.openings == 2)
    players.talk(host, guest)
    assert guest.events == ["opened", "received", "dropped", "opened", "received"]
    assert host.events == ["invited", *guest.events]
    assert host.absences == guest.absences == [Absence.SERVER]


def test_a_cut_line_opens_again_with_nothing_old_and_no_nonce_used_twice(players):
    relay = players.relay()
    host, guest = players.pair(relay.url)
    for opening in (2, 3, 4):
        players.talk(host, guest)
        held = []
        relay.pass_down = lambda frame, held=held: held.append(frame) or []
        host.link.send({"say": "stale"})
        until(lambda held=held: any(frame.get("phase") == "1" for frame in held))
        relay.pass_down = lambda frame: [frame]
        relay.cut()
        until(lambda opening=opening: host.openings == guest.openings == opening)
    players.talk(host, guest)
    assert guest.events == ["opened", "received", "dropped"] * 3 + ["opened", "received"]
    assert {"say": "stale"} not in guest.messages
    nonces = [frame["body"][:48] for frame in adds(relay)]
    opened = [frame["mailbox"] for frame in relay.sent if frame["type"] == "open"]
    talks = [each for each in opened if each != guest.link.ticket.mailbox]
    assert len(set(nonces)) == len(nonces)
    assert len(set(talks)) == len(talks) == 4


def test_a_server_that_replays_an_old_opening_gets_nothing_delivered(players):
    relay = players.relay()
    host, guest = players.pair(relay.url)
    relay.cut()
    until(lambda: host.openings == guest.openings == 2)
    players.talk(host, guest)
    old = [frame for frame in relay.delivered if frame.get("phase") == "0"]
    relay.cut()
    until(lambda: host.openings == guest.openings == 3)
    for frame in old:
        relay.inject(frame)
    until(lambda: host.openings == guest.openings == 4)
    assert len(guest.messages) == 1
    players.talk(host, guest)


def test_phases_that_come_twice_or_out_of_turn_are_put_right(players):
    relay = players.relay()
    host, guest = players.pair(relay.url)
    held = []

    def backwards_and_twice(frame):
        if frame["type"] == "message":
            held.append(frame)
        return held[::-1] * 2 if len(held) == 5 else []

    relay.pass_down = backwards_and_twice
    for n in range(5):
        host.link.send({"n": n})
    until(lambda: len(guest.messages) >= 5)
    relay.pass_down = lambda frame: [frame]
    players.talk(host, guest)
    assert guest.messages[:-1] == [{"n": n} for n in range(5)]


def test_both_come_back_at_once_to_an_empty_server(players):
    ticket = Ticket("ab" * 32, True, server=players.url, mailbox="long-expired")
    host = players.rejoin(ticket, "Ann")
    guest = players.rejoin(replace(ticket, is_host=False))
    until(lambda: host.openings and guest.openings)
    players.talk(host, guest)
    assert host.events == guest.events == ["opened", "received"]


GUEST = """
import dataclasses, json, sys
from PySide6.QtCore import QCoreApplication
from qtretro.net.by_code import link as by_code
app = QCoreApplication()
link = by_code.join(*sys.argv[1:], "Bob")
link.opened.connect(lambda: link.send(dataclasses.asdict(link.ticket)))
app.exec()
"""


@pytest.mark.slow
def test_a_killed_program_rejoins(players):
    host = players.host()
    command = [sys.executable, "-c", GUEST, players.url, host.link.invitation]
    with subprocess.Popen(command) as process:
        try:
            until(lambda: host.messages)
        finally:
            process.kill()
    host.link.send({"say": "stale"})
    back = players.rejoin(Ticket(**host.messages[0]))
    until(lambda: back.openings and host.openings == 2)
    players.talk(host, back)
    assert back.events == ["opened", "received"]


def test_a_second_copy_takes_the_battle_from_the_first(players):
    host, guest = players.pair()
    copy = players.rejoin(guest.link.ticket)
    assert "another window" in players.failure(guest)
    until(lambda: copy.openings and host.openings == 2)
    players.talk(host, copy)


def test_a_host_finds_out_that_its_line_is_dead(players, monkeypatch):
    monkeypatch.setattr(mailbox, "QUIET_MS", 20)
    relay = players.relay()
    host = players.host(url=relay.url)
    until(lambda: any(frame["type"] == "pong" for frame in relay.delivered))
    with monkeypatch.context() as patch:
        patch.setattr(mailbox, "ANSWER_MS", 50)
        relay.pass_down = lambda frame: []
        until(lambda: not relay.lines)
    relay.pass_down = lambda frame: [frame]
    guest = players.join(host.link.invitation)
    until(lambda: host.openings and guest.openings)
    assert host.events == ["invited", "dropped", "invited", "opened"]


@pytest.mark.parametrize("way", ["pass_up", "pass_down"])
def test_a_cut_in_the_midst_of_pairing_is_survived(players, way):
    relay = players.relay()

    def cut_at_version(frame):
        if frame.get("phase") == "version" and relay.dialled == 1:
            setattr(relay, way, lambda frame: [frame] if relay.dialled > 1 else [])
            relay.cut()
            return []
        return [frame]

    setattr(relay, way, cut_at_version)
    host = players.host(url=relay.url)
    guest = players.join(host.link.invitation)
    until(lambda: host.openings and guest.openings)
    players.talk(host, guest)
    assert relay.dialled > 1


@pytest.mark.slow
def test_a_code_outlives_a_restart_but_not_its_mailbox(players, server):
    host = players.host()
    server.restart()
    guest = players.join(host.link.invitation)
    until(lambda: host.openings and guest.openings)
    host = players.host()
    server.restart(forget=True)
    assert "expired" in players.failure(host)


def test_a_wrong_code_tells_both(players, server):
    host = players.host()
    number, first, second = host.link.invitation.split("-")
    guest = players.join(f"{number}-{second}-{first}")
    assert "wrong code" in players.failure(host)
    assert "code is wrong" in players.failure(guest)
    assert (host.events, guest.events) == (["invited", "failed"], ["failed"])
    until(lambda: not is_claimed(server, number))


def test_a_code_that_nobody_hosts(players, server):
    for guest in [players.join("999-harbour-anchor") for _ in range(2)]:
        assert "Nobody is waiting with the code 999-harbour-anchor" in players.failure(guest)
    until(lambda: not is_claimed(server, "999"))


def test_a_host_that_gives_up_frees_its_code(players, server):
    host = players.host()
    assert is_claimed(server, host.link.invitation)
    host.link.close()
    until(lambda: not is_claimed(server, host.link.invitation))
    assert host.events == ["invited"]


def test_a_third_player_finds_the_code_gone(players, server):
    host, guest = players.pair()
    until(lambda: not is_claimed(server, host.link.invitation))
    assert "Nobody" in players.failure(players.join(host.link.invitation))
    players.talk(host, guest)
    assert guest.events == ["opened", "received"]


def test_a_third_player_who_crowds_the_mailbox_cannot_end_the_match(players):
    relay = players.relay()
    relay.pass_up = lambda frame: [] if frame["type"] == "release" else [frame]
    host, guest = players.pair(relay.url)
    assert "More than two" in players.failure(players.join(host.link.invitation))
    players.talk(host, guest)
    # The server now refuses that mailbox to everyone.
    relay.cut()
    until(lambda: host.openings == guest.openings == 2)
    players.talk(host, guest)


def test_each_is_told_who_must_update(players, monkeypatch):
    greeting = by_code._CodeLink._greeting
    monkeypatch.setattr(
        by_code._CodeLink,
        "_greeting",
        lambda link, key: greeting(link, key) | {"version": wire.VERSION + 2 * link.is_host - 1},
    )
    host = players.host()
    guest = players.join(host.link.invitation)
    assert "older" in players.failure(host)
    assert "newer" in players.failure(guest)


def test_a_name_that_cannot_be_shown(players):
    host = players.host()
    players.join(host.link.invitation, name="Bob\a")
    assert "name cannot be shown" in players.failure(host)


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ({"a": [[[1]]]}, "too deeply"),
        ({"a": "x" * 4096}, "too long"),
        ({"a": "x" * 9000}, "too long"),
    ],
)
def test_a_message_past_the_limits_ends_the_link(players, message, cause):
    host, guest = players.pair()
    guest.link.send(message)
    guest.link.send({"say": "more"})
    assert cause in players.failure(host)
    assert not host.messages


def test_no_signal_follows_a_close_from_within_one(players):
    host, guest = players.pair()
    host.link.received.connect(host.link.close)
    for n in range(5):
        guest.link.send({"n": n})
    until(lambda: "dropped" in guest.events)
    assert host.events == ["invited", "opened", "received"]


def test_a_replay_holds_only_calls(players):
    relay = players.relay()
    host, guest = players.pair(relay.url)
    for opening in (2, 3):
        for n in range(20):
            host.link.send({"n": n})
        players.talk(host, guest)
        relay.delivered.clear()
        relay.cut()
        until(lambda opening=opening: host.openings == guest.openings == opening)
    # Two calls, their answers, and a greeting each.
    assert sum(frame["type"] == "message" for frame in relay.delivered) == 6


def test_the_server_keeps_nothing_in_the_clear_and_then_nothing(players, server):
    before = rows(server, "SELECT body FROM messages")
    host = players.host(name="Annabella")
    guest = players.join(host.link.invitation, name="Bobbington")
    until(lambda: host.openings and guest.openings)
    host.link.send({"chat": "Fire at will"})
    until(lambda: guest.messages)
    bodies = set(rows(server, "SELECT body FROM messages")) - set(before)
    assert len(bodies) >= 5
    stored = server.database.read_bytes() + b"".join(bytes.fromhex(body) for (body,) in bodies)
    words = host.link.invitation.split("-", 1)[1]
    key = host.link.ticket.key
    for secret in ("Annabella", "Bobbington", "Fire at will", '"version":', words, key):
        assert secret.encode() not in stored
        assert secret.encode().hex().encode() not in stored
    assert bytes.fromhex(key) not in stored
    host.link.close()
    until(lambda: "dropped" in guest.events)
    until(lambda: not bodies & set(rows(server, "SELECT body FROM messages")))


def test_what_is_not_the_mailbox_page(players):
    assert "server for codes" in players.failure(players.host(url=players.url + "0"))


STOCK = """
import json, sys, wormhole
from twisted.internet import task

async def main(reactor):
    app, url, code, version = sys.argv[1:]
    peer = wormhole.create(app, url, reactor, versions={"version": int(version), "name": "Stock"})
    peer.set_code(code)
    versions = await peer.get_versions()
    for n in range(100):
        heard = json.loads(await peer.get_message())
        peer.send_message(json.dumps({"n": n, "heard": heard, "from": versions}).encode())
    await peer.get_message()

task.react(main)
"""


@pytest.mark.slow
@pytest.mark.parametrize("we_host", [True, False])
def test_the_stock_client_is_a_peer(players, server, monkeypatch, we_host):
    pytest.importorskip("wormhole")
    monkeypatch.setattr(pairing, "NOBODY_MS", 10_000)
    ours = players.host() if we_host else None
    code = ours.link.invitation if ours else "77-harbour-anchor"
    with subprocess.Popen(
        [sys.executable, "-c", STOCK, mailbox.APP_ID, players.url, code, str(wire.VERSION)]
    ) as stock:
        try:
            until(lambda: is_claimed(server, code))
            ours = ours or players.join(code, name="Ann")
            until(lambda: ours.openings)
            for n in range(100):
                ours.link.send({"n": n})
            until(lambda: len(ours.messages) == 100)
        finally:
            stock.kill()
    assert ours.link.peer == "Stock"
    greeting = {"version": wire.VERSION, "name": "Ann"}
    assert ours.messages == [{"n": n, "heard": {"n": n}, "from": greeting} for n in range(100)]


FRAMES = st.builds(
    dict,
    type=st.just("message"),
    side=st.sampled_from(["host", "guest", "third"]),
    phase=st.sampled_from(["pake", "version", "0", "1", "2", "9" * 60]),
    body=st.binary(max_size=60).map(bytes.hex),
)


@pytest.mark.slow
def test_nothing_forged_reaches_an_open_link(players):
    relay = players.relay()
    host, guest = players.pair(relay.url)

    @settings(max_examples=5, phases=[Phase.generate])
    @given(st.lists(FRAMES | st.text(max_size=9), min_size=1, max_size=5))
    def check(frames):
        for frame in frames:
            relay.inject(frame)
        openings = guest.openings
        relay.inject("The end of this opening")
        until(lambda: guest.openings > openings and host.events[-1] == "opened")
        players.talk(host, guest)
        assert not guest.failures
        assert all(list(message) == ["after"] for message in guest.messages)

    check()
