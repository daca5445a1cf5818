"""Who is missing, how that is found out, and what waits meanwhile."""

import json

import pytest

from qtretro.net.by_code import conversation, mailbox, mailbox_trouble, pairing
from qtretro.net.by_code.pairing import Pairing
from qtretro.net.link import Absence
from qtretro.net.ticket import Ticket
from tests.net.by_code.kit import adds, is_claimed, until

pytestmark = pytest.mark.usefixtures("impatient")


@pytest.fixture
def soon_slow(monkeypatch):
    monkeypatch.setattr(pairing, "SLOW_MS", 20)


def swallow(frame):
    return []


def test_a_friend_who_has_quit_is_still_that_after_our_own_trouble(players):
    relay = players.relay()
    host, guest = players.pair(relay.url)
    host.link.close()
    until(lambda: guest.absences)
    relay.go_down()
    until(lambda: len(guest.absences) == 2)
    relay.is_down = False
    until(lambda: len(guest.absences) == 3)
    assert guest.absences == [Absence.QUIT, Absence.SERVER, Absence.QUIT]
    players.rejoin(host.link.ticket)
    until(lambda: guest.openings == 2)
    assert guest.link.absence is None


def test_a_caller_learns_each_cause_in_turn(players, monkeypatch):
    relay = players.relay()
    caller = players.rejoin(Ticket("a1" * 32, True, server=relay.url, mailbox="causes"))
    until(lambda: caller.absences)
    relay.go_down()
    until(lambda: relay.dialled > 3)
    with monkeypatch.context() as patch:
        patch.setattr(mailbox_trouble, "is_local", lambda host: False)
        patch.setattr(mailbox_trouble, "_is_offline", lambda: True)
        until(lambda: caller.link.absence is Absence.OFFLINE)
        relay.is_down = False
        until(lambda: caller.link.absence is Absence.NO_ANSWER)
    assert caller.absences == [
        Absence[each] for each in ("NO_ANSWER", "SERVER", "OFFLINE", "NO_ANSWER")
    ]


def test_a_silent_drop_is_the_server_to_one_and_no_answer_to_the_other(players, monkeypatch):
    relay = players.relay()
    host, guest = players.pair(relay.url)
    players.talk(guest, host)
    relay.pass_up = relay.pass_down = swallow
    with monkeypatch.context() as patch:
        patch.setattr(mailbox, "ANSWER_MS", 20)
        guest.link.send({"say": "lost"})
    with monkeypatch.context() as patch:
        patch.setattr(conversation, "FIRST_PAUSE_MS", 20)
        patch.setattr(conversation, "REPLY_MS", 20)
        host.link.send({"say": "lost"})
        until(lambda: host.absences and guest.absences)
    assert (host.absences, guest.absences) == ([Absence.NO_ANSWER], [Absence.SERVER])
    relay.pass_up = relay.pass_down = lambda frame: [frame]
    relay.cut()
    until(lambda: host.openings > 1 and guest.openings > 1)
    players.talk(host, guest)


def test_an_idle_pair_stores_few_rows_and_still_notices_a_drop(players, monkeypatch):
    """The timers are fired by hand, and their intervals added up."""
    relay = players.relay()
    host, guest = players.pair(relay.url)
    players.talk(host, guest)
    timers = [each.link.findChild(Pairing)._quiet for each in (host, guest)]

    def stored():
        return {(each["side"], each["phase"]) for each in relay.delivered if "phase" in each}

    before, idle_ms = len(stored()), 0
    while idle_ms < 2 * 3_600_000:
        first, count = min(timers, key=lambda timer: timer.interval()), len(stored())
        assert timers[0].interval() != timers[1].interval() and first.interval() <= 8 * 60_000
        idle_ms += first.interval()
        first.start(0)
        until(lambda count=count: len(stored()) == count + 2 and all(t.isActive() for t in timers))
    assert len(stored()) - before <= 40
    assert guest.events == host.events[1:] == ["opened", "received"]
    monkeypatch.setattr(conversation, "REPLY_MS", 20)
    relay.pass_down = swallow
    timers[0].start(0)
    until(lambda: host.absences == [Absence.NO_ANSWER])


def test_a_lobby_that_has_grown_long_still_works(players, server):
    relay = players.relay()
    old = [{"type": "message", "side": "guest", "phase": "old", "body": "00"}] * 2_100
    relay.pass_down = lambda frame: [frame, *old] if frame["type"] == "welcome" else [frame]
    host = players.rejoin(Ticket("a2" * 32, True, server=relay.url, mailbox="years"))
    guest = players.rejoin(Ticket("a2" * 32, False, server=server.url, mailbox="years"))
    until(lambda: host.openings and guest.openings)
    assert len(relay.delivered) > 2_100


def test_a_code_waits_however_many_tries_fail(players):
    relay = players.relay()
    host = players.host(url=relay.url)
    code = host.link.invitation
    relay.go_down()
    until(lambda: relay.dialled > 9)
    assert (host.absences, host.failures) == ([Absence.SERVER], [])
    relay.is_down = False
    until(lambda: host.link.absence is None)
    guest = players.join(code)
    until(lambda: host.openings and guest.openings)
    assert (host.events, host.link.invitation) == (
        ["invited", "dropped", "invited", "opened"],
        code,
    )


def test_a_guest_waits_for_a_host_who_is_offline(players, soon_slow):
    relay = players.relay()
    host = players.host(url=relay.url)
    relay.go_down()
    guest = players.join(host.link.invitation)
    until(lambda: guest.absences == [Absence.NO_ANSWER])
    relay.is_down = False
    until(lambda: host.openings and guest.openings)
    players.talk(host, guest)


def test_a_host_does_not_wake_into_a_battle_with_a_guest_who_gave_up(players, soon_slow):
    relay, guests = players.relay(), players.relay()
    host = players.host(url=relay.url)
    relay.go_down()
    guest = players.join(host.link.invitation, url=guests.url)
    until(lambda: guest.absences)
    guest.link.close()
    until(lambda: len(adds(guests)) == 3 and not guests.lines)
    relay.is_down = False
    assert "while you were offline" in players.failure(host)
    assert not host.openings


@pytest.mark.parametrize("guest_comes", ["before", "meanwhile", "after"])
def test_a_code_outlives_its_link(players, server, soon_slow, guest_comes):
    relay = players.relay()
    first = players.host(url=relay.url)
    code = first.link.invitation
    if guest_comes == "before":
        relay.pass_up = lambda frame: [] if frame["type"] == "add" else [frame]
        guest = players.join(code)
        until(lambda: any(frame.get("phase") == "version" for frame in relay.delivered))
    assert first.link.can_suspend
    again = first.link.suspend()
    until(lambda: not relay.lines)
    relay.pass_up = lambda frame: [frame]
    if guest_comes == "meanwhile":
        guest = players.join(code)
        until(lambda: guest.absences)
    # A second change may come before the link has even started.
    host = players.hear(again(None).suspend()(None))
    assert host.link.invitation == code
    if guest_comes == "after":
        guest = players.join(code)
    until(lambda: host.openings and guest.openings)
    players.talk(host, guest)
    assert not (host.link.can_suspend or guest.link.can_suspend)
    until(lambda: not is_claimed(server, code))


def test_a_hit_is_as_long_as_a_miss(players):
    relay = players.relay()
    host, guest = players.pair(relay.url)
    miss = {"say": "answer", "n": 9, "cell": "A1", "hit": False}
    wreck = {"hit": True, "ship": "battleship", "part": 3, "wreck": "battleship-2 J10 south"}
    for message in miss, miss | {"n": 199, "cell": "J10", "battle": "0" * 32} | wreck:
        guest.link.send(message)
    until(lambda: len(host.messages) == 2)
    assert len({len(json.dumps(frame["body"])) for frame in adds(relay)[-2:]}) == 1
