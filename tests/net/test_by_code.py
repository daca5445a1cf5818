"""Two of our links, through the stock server."""

import pytest

from qtretro.net import codes
from tests.net.by_code_kit import Players
from tests.net.mailbox import MailboxServer


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with MailboxServer(tmp_path_factory.mktemp("mailbox")) as server:
        yield server


@pytest.fixture
def players(qtbot, server):
    with Players(qtbot, server.url) as players:
        yield players


def test_two_meet_and_talk_in_order(players):
    host = players.host()
    assert codes.is_code(host.link.invitation)
    guest = players.join(host.link.invitation.upper().replace("-", " "))
    players.until(lambda: host.openings and guest.openings)
    assert (host.events, guest.events) == (["invited", "opened"], ["opened"])
    assert (host.link.peer, guest.link.peer) == ("Bob", "Ann")
    assert host.link.ticket.key == guest.link.ticket.key
    assert (host.link.ticket.is_host, guest.link.ticket.is_host) == (True, False)
    messages = [{"n": n} for n in range(50)] + [{"n": "é" * 2044}]
    for message in messages:
        host.link.send(message)
        guest.link.send(message)
    players.until(lambda: len(host.messages) == len(guest.messages) == len(messages))
    assert host.messages == guest.messages == messages


def test_last_words_arrive_and_the_peer_can_return(players):
    host, guest = players.pair()
    guest.link.send({"say": "last"})
    guest.link.close()
    players.until(lambda: "dropped" in host.events)
    host.link.send({"say": "lost"})
    back = players.rejoin(guest.link.ticket)
    players.until(lambda: back.openings and host.openings == 2)
    players.talk(host, back)
    assert host.events == ["invited", "opened", "received", "dropped", "opened", "received"]
    assert (guest.events, back.events) == (["opened"], ["opened", "received"])
    assert (back.link.peer, back.link.ticket) == ("Ann", guest.link.ticket)


@pytest.mark.parametrize("forget", [False, True])
def test_a_match_outlives_the_server(players, server, forget):
    host, guest = players.pair()
    players.talk(host, guest)
    server.restart(forget=forget)
    players.until(lambda: host.openings == guest.openings == 2)
    players.talk(host, guest)
    assert guest.events == ["opened", "received", "dropped", "opened", "received"]
    assert host.events == ["invited", *guest.events]
