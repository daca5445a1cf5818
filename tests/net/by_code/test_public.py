"""The public server's two addresses, with local servers put in their place."""

from dataclasses import replace
from itertools import product

import pytest

from qtretro.destroyer.network.options import NETWORK
from qtretro.net.by_code import servers
from qtretro.net.link import Absence
from tests.net.by_code.kit import adds, is_claimed, until
from tests.net.by_code.mailbox import MailboxServer

ONCE_STORED = "ws://relay.magic-wormhole.io:4000/v1"
REACHES = [(0, 1), (0,), (1,)]
pytestmark = pytest.mark.usefixtures("impatient")


@pytest.fixture(scope="module")
def other(tmp_path_factory):
    with MailboxServer(tmp_path_factory.mktemp("other")) as server:
        yield server


@pytest.fixture(autouse=True)
def place(players, monkeypatch):
    """Gives the next link its own way to each of two servers, of which it `reaches` some."""

    def place(upstreams, reaches=(0, 1)):
        relays = [players.relay(upstream=each.url) for each in upstreams]
        for index, relay in enumerate(relays):
            relay.is_down = index not in reaches
        monkeypatch.setattr(servers, "PUBLIC_ADDRESSES", tuple(each.url for each in relays))
        return relays

    monkeypatch.setattr(servers, "PUBLIC_ADDRESSES", (players.url,))
    return place


def test_the_default_is_never_stored_and_an_old_one_is_read_as_the_default():
    options = NETWORK.read(f'{{"version": 1, "server": "{ONCE_STORED}", "port": 7}}')
    assert (options.server, options.port) == ("", 7)
    assert "wormhole" not in NETWORK.write(replace(options, server=ONCE_STORED))
    assert replace(options, server="ws://den/v1").server == "ws://den/v1"


def test_a_ticket_names_no_address_and_an_old_one_follows_the_default(players):
    host = players.host(url="")
    guest = players.join(host.link.invitation, url="")
    until(lambda: host.openings and guest.openings)
    assert host.link.ticket.server == guest.link.ticket.server == "public"
    guest.link.close()
    assert servers.addresses_of(ONCE_STORED) == (players.url,)
    back = players.rejoin(replace(guest.link.ticket, server=ONCE_STORED))
    until(lambda: back.openings)


@pytest.mark.slow
@pytest.mark.parametrize("is_one_server", [False, True])
@pytest.mark.parametrize(
    ("hosts", "guests"), [pair for pair in product(REACHES, REACHES) if {*pair[0]} & {*pair[1]}]
)
def test_two_who_share_an_address_meet_and_meet_again(
    players, place, server, other, is_one_server, hosts, guests
):
    both = server, server if is_one_server else other
    relays = place(both, hosts)
    host = players.host(url="")
    if hosts == (0, 1) and not is_one_server:
        until(lambda: any("phase" in frame for frame in relays[1].delivered))
    place(both, guests)
    guest = players.join(host.link.invitation, url="")
    until(lambda: host.openings and guest.openings)
    players.talk(host, guest)
    until(lambda: not any(is_claimed(each, host.link.invitation) for each in both))
    host.link.close()
    guest.link.close()
    # The one who waits has now the other's reach.
    place(both, guests)
    waiting = players.rejoin(host.link.ticket)
    until(lambda: waiting.absences)
    place(both, hosts)
    late = players.rejoin(guest.link.ticket)
    until(lambda: waiting.openings and late.openings)
    players.talk(waiting, late)
    assert waiting.absences == [Absence.NO_ANSWER]


@pytest.mark.parametrize("lists", [True, False])
def test_one_server_with_two_addresses_holds_a_code_once(players, place, server, lists):
    relays = place((server, server))
    if not lists:
        relays[1].pass_down = lambda frame: [frame | {"nameplates": []}]
    host = players.host(url="")
    until(lambda: relays[1].sent and not relays[1].lines)
    assert not adds(relays[1]) and is_claimed(server, host.link.invitation)
    relays[0].inject({"type": "error", "error": "Closing"})
    assert "Closing" in players.failure(host)


def test_a_battle_moves_when_its_address_is_retired(players, place, server, other):
    relays = place((server, other))
    host = players.host(url="")
    guest = players.join(host.link.invitation, url="")
    until(lambda: host.openings and guest.openings)
    relays[0].pass_down = lambda frame: [{"type": "welcome", "welcome": {"error": "Moved"}}]
    relays[0].cut()
    until(lambda: host.openings == guest.openings == 2)
    players.talk(host, guest)
    relays[1].pass_down = relays[0].pass_down
    relays[1].cut()
    assert "Moved" in players.failure(host)


def test_the_trouble_told_is_that_of_the_try_that_came_furthest(players, place, server, other):
    place((server, other), reaches=(1,))
    assert "Nobody" in players.failure(players.join("998-harbour-anchor", url=""))
    place((server, other), reaches=(0,))
    assert "Nobody" in players.failure(players.join("997-harbour-anchor", url=""))
    host = players.host(url="")
    number, first, second = host.link.invitation.split("-")
    place((server, other))
    assert "code is wrong" in players.failure(players.join(f"{number}-{second}-{first}", url=""))
    assert "wrong code" in players.failure(host)
    place((server, other), reaches=())
    assert "does not answer" in players.failure(players.host(url=""))
