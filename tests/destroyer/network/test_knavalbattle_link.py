"""The link to KNavalBattle, between a script of that program and a script of our game."""

import socket
from contextlib import ExitStack
from unittest.mock import ANY, Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtWidgets import QApplication

from qtretro.destroyer.model.board.variant import Variant
from qtretro.destroyer.network.knavalbattle import link as knavalbattle
from qtretro.destroyer.network.knavalbattle.translator import Translator
from qtretro.net import wire
from qtretro.net.knavalbattle.kmessage import decode
from qtretro.net.link import Knock
from tests.destroyer.captain import until
from tests.net.knavalbattle.scripted import (
    BEGIN,
    GAME_OVER,
    HEADER,
    RESTART,
    Script,
    chat,
    is_readable,
    move,
    nick,
    notification,
    options,
)

FOUR = Variant("four", named_hits=False)
RULES = {
    "say": "rules",
    "ships": "four",
    "touching": True,
    "named_hits": False,
    "hits": "ordered",
    "mode": "standard",
}
READY = {"say": "ready", "seal": ""}
OURS = "battleship D1 south, cruiser J10 north, destroyer A10 west, boat F5 east"
OUR_SHIPS = {
    "boat F5 east": [("F5", 4, 5)],
    "destroyer A10 west": [("A9", 8, 0), ("A10", 9, 0)],
    "cruiser J10 north": [("H10", 9, 7), ("I10", 9, 8), ("J10", 9, 9)],
    "battleship D1 south": [("D1", 0, 3), ("E1", 0, 4), ("F1", 0, 5), ("G1", 0, 6)],
}


class Side:
    """The game's end of a link."""

    def __init__(self, link):
        self.link, self.events = link, []
        link.invited.connect(lambda: self.events.append("invited"))
        link.opened.connect(lambda: self.events.append("opened"))
        for signal in link.knocked, link.received, link.failed:
            signal.connect(lambda event: self.events.append(event))

    def hear(self):
        until(lambda: self.events)
        return self.events.pop(0)

    def say(self, say, **fields):
        self.link.send({"say": say, "n": 3, **fields})


class Table(ExitStack):
    def side(self, link):
        self.callback(link.close)
        return Side(link)

    def host(self, variant=FOUR):
        we = self.side(knavalbattle.host(0, "Ann", variant))
        assert we.hear() == "invited"
        return we

    def call(self, we):
        host, port = we.link.invitation.split(":")
        assert host == "127.0.0.1"
        QApplication.processEvents()
        return Script(self.enter_context(socket.create_connection((host, int(port)))))

    def join(self):
        server = self.enter_context(socket.create_server(("127.0.0.1", 0)))
        we = self.side(knavalbattle.join(f"127.0.0.1:{server.getsockname()[1]}", "Ann"))
        until(lambda: is_readable(server))
        return we, Script(self.enter_context(server.accept()[0]))

    def battle(self):
        """Both fleets are placed, and Kay is to fire."""
        we, kay = self.join()
        kay.say(HEADER, options(), nick())
        assert [kay.hear()["msgtype"] for _ in range(3)] == ["0", "9", "2"]
        assert we.hear() == "opened"
        assert set_up(we, kay) == "me"
        return we, kay


@pytest.fixture
def table(qapp):
    with Table() as table:
        yield table


def set_up(we, kay):
    kay.say(BEGIN)
    first = (rules := we.hear()).pop("first")
    assert (rules, we.hear()) == (RULES, READY)
    we.say("ready", seal="abc")
    assert kay.hear() == {"msgtype": "3"}
    return first


def is_quiet(we, kay):
    """Neither has been sent anything, for a line of chat comes next."""
    kay.say(chat("ping"))
    heard = we.hear()
    we.say("chat", text="pong")
    return (heard, kay.hear().get("chat")) == ({"say": "chat", "text": "ping"}, "pong")


def kay_fires(we, kay, cell, x, y, hit=False, wreck=None):
    kay.say(move(x, y))
    assert we.hear() == {"say": "fire", "cells": [cell]}
    we.say("answer", cell=cell, hit=hit, wreck=wreck, ship=None, part=None)
    return kay.hear()


def we_fire(we, kay, cell, x, y, *result):
    we.say("fire", cells=[cell])
    assert kay.hear() == {"msgtype": "4", "fieldx": str(x), "fieldy": str(y)}
    kay.say(notification(x, y, *result))
    answer = we.hear()
    assert (answer["say"], answer["cell"]) == ("answer", cell)
    return answer["hit"], answer["wreck"]


def lose(we, kay):
    for wreck, cells in OUR_SHIPS.items():
        for cell in cells:
            kay_fires(we, kay, *cell, True, wreck if cell == cells[-1] else None)


def test_a_guest_knocks_and_is_sent_the_hosts_rules(table):
    we = table.host(Variant("ten", touching=False, named_hits=False))
    kay = table.call(we)
    kay.say(HEADER, options(), nick())
    assert we.hear() == Knock("Kay", "127.0.0.1", "")
    with pytest.raises(ConnectionRefusedError):
        table.call(we)
    assert not is_readable(kay.socket)
    we.link.admit()
    assert not we.events
    assert we.hear() == "opened"
    assert we.hear() == RULES | {"ships": "ten", "touching": False, "first": "you"}
    assert (we.link.peer, we.link.is_ours, we.link.ticket) == ("Kay", False, None)
    assert kay.hear()["clientName"] == "KBattleship"
    assert kay.hear()["enabledAdjacentShips"] == "false"
    fleet = {each.get("size"): each.get("number") for each in kay.latest.iter("ships")}
    assert fleet == {"1": "4", "2": "3", "3": "2", "4": "1"}
    assert kay.hear() == {"msgtype": "2", "nickname": "Ann"}


def test_a_host_waits_again_after_a_stranger_a_refusal_and_a_guest_who_leaves(table):
    we = table.host()
    stranger = table.call(we)
    stranger.socket.sendall(b"GET / HTTP/1.1\r\n")
    assert stranger.hear() is None
    kay = table.call(we)
    kay.say(nick("Kay"))
    assert we.hear().name == "Kay"
    we.link.refuse()
    assert kay.hear() is None
    kay = table.call(we)
    kay.say(nick("Lee"))
    assert we.hear().name == "Lee"
    kay.socket.close()
    assert we.hear() is None
    table.call(we).say(nick("May"))
    assert we.hear().name == "May"


def test_a_game_is_published_until_a_guest_is_admitted(table, monkeypatch):
    monkeypatch.setattr("qtretro.net.knavalbattle.connection.Publisher", notice := Mock())
    we = table.host()
    table.call(we).say(nick())
    we.hear()
    port = int(we.link.invitation.split(":")[1])
    notice.assert_called_once_with("Ann", port, knavalbattle=True, parent=ANY)
    assert not notice.return_value.close.called
    we.link.admit()
    assert we.hear() == "opened" and notice.return_value.close.called


def test_silence_is_not_waited_for_long(table, monkeypatch):
    monkeypatch.setattr(knavalbattle, "GREETING_MS", 100)
    we = table.host()
    assert table.call(we).hear() is None
    assert table.call(we)
    assert table.join()[0].hear().startswith("KNavalBattle does not answer at 127.0.0.1:")


def test_a_meeting_that_cannot_be_names_its_cause(table):
    with socket.create_server(("127.0.0.1", 0)) as server, socket.socket() as deaf:
        port = server.getsockname()[1]
        assert f"Port {port} is in use" in table.side(knavalbattle.host(port, "Ann", FOUR)).hear()
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        assert "No game is waiting" in table.side(knavalbattle.join(address, "Ann")).hear()
    assert "not allowed" in table.side(knavalbattle.host(70_000, "Ann", FOUR)).hear()
    assert "not an address" in table.side(knavalbattle.join("a b", "Ann")).hear()


@pytest.mark.parametrize("offer", [options((1, 1, 2, 1, 1)), options(size=12)], ids=range(2))
def test_rules_that_we_lack_are_declined(table, offer):
    we, kay = table.join()
    kay.say(HEADER, offer, nick())
    assert "cannot play that game's ships or grid" in we.hear()


@pytest.mark.parametrize(
    ("sent", "name"), [("", "Player"), ("&lt;b>x&#10;y", "<b>x y"), ("k" * 99, "k" * 20)]
)
def test_the_hosts_rules_are_played_and_any_name_will_do(table, sent, name):
    we, kay = table.join()
    kay.say(HEADER, options((4, 3, 2, 1), "false"), nick(sent))
    assert (we.hear(), we.link.peer) == ("opened", name)
    assert we.hear() == RULES | {"ships": "ten", "touching": False, "first": "me"}


def test_we_are_ready_only_once_it_can_no_longer_forget_that(table):
    we, kay = table.join()
    kay.say(HEADER, options(), nick())
    assert [kay.hear(), kay.hear(), kay.hear(), we.hear(), we.hear()][3] == "opened"
    we.say("hello")
    we.say("ready", seal="abc")
    assert is_quiet(we, kay)
    kay.say(BEGIN)
    assert (we.hear(), kay.hear()) == (READY, {"msgtype": "3"})


def test_a_win_shows_both_fleets_and_we_start_the_rematch(table):
    we, kay = table.battle()
    miss = {"msgtype": "5", "fieldx": "6", "fieldy": "1", "fieldstate": "99"}
    assert kay_fires(we, kay, "B7", 6, 1) == miss
    assert kay_fires(we, kay, "A9", 8, 0, True)["fieldstate"] == "1"
    sinking = kay_fires(we, kay, "A10", 9, 0, True, "destroyer A10 west")
    ends = [sinking[each] for each in ("death", "xstart", "xstop", "ystart", "ystop")]
    assert ends == ["true", "8", "9", "0", "0"]
    assert we_fire(we, kay, "A10", 9, 0) == (False, None)
    assert we_fire(we, kay, "B1", 0, 1, 1) == (True, None)
    assert we_fire(we, kay, "B2", 1, 1, 1, (0, 1, 1, 1)) == (True, "destroyer B1 east")
    assert we_fire(we, kay, "A1", 0, 0, 1, (0, 0, 0, 0)) == (True, "boat A1 east")
    assert we_fire(we, kay, "C8", 7, 2, 1, (7, 7, 2, 4)) == (True, "cruiser C8 south")
    assert we_fire(we, kay, "D4", 3, 3, 1, (0, 3, 3, 3)) == (True, "battleship D1 east")
    kay.say(GAME_OVER)
    fleet = "battleship D1 east, cruiser C8 south, destroyer B1 east, boat A1 east"
    assert we.hear() == {"say": "fleet", "fleet": fleet, "salt": ""}
    we.say("fleet", fleet=OURS, salt="abc")
    assert kay.hear() == {"msgtype": "6", "ship4": "0 3 0", "ship3": "9 7 0", "ship1": "4 5 1"}
    we.say("again")
    assert kay.hear() == {"msgtype": "7"}
    assert set_up(we, kay) == "you"


def test_a_win_that_it_misses_is_told_by_chat_and_the_next_is_not(table):
    we, kay = table.battle()
    lose(we, kay)
    assert kay.hear()["chat"].startswith("You have sunk my last ship, and won.")
    assert set_up(we, kay) == "you"
    we_fire(we, kay, "A1", 0, 0, 1, (0, 0, 0, 0))
    lose(we, kay)
    kay.say(GAME_OVER + "<ship2>0 1 1</ship2><ship3>7 2 0</ship3><ship4>0 3 1</ship4>", RESTART)
    fleet = "battleship D1 east, cruiser C8 south, destroyer B1 east, boat A1 east"
    assert (we.hear()["fleet"], we.hear()) == (fleet, {"say": "again"})
    assert set_up(we, kay) == "me"


@pytest.mark.parametrize("afloat", ["<ship2>0 1 1</ship2>", "<ship2>x</ship2>", "<ship9/>"])
def test_survivors_that_make_no_fleet_are_not_shown(table, afloat):
    we, kay = table.battle()
    lose(we, kay)
    kay.hear()
    kay.say(GAME_OVER + afloat)
    assert is_quiet(we, kay)


def test_a_restart_in_mid_battle_keeps_the_turn_and_drops_the_rest(table):
    we, kay = table.battle()
    kay_fires(we, kay, "B7", 6, 1)
    we.say("fire", cells=["A1"])
    kay.hear()
    kay.say(BEGIN, BEGIN)
    assert (we.hear()["first"], we.hear()) == ("you", READY)
    we.say("fire", cells=["A2"])
    we.say("answer", cell="B7", hit=False, wreck=None)
    we.say("fleet", fleet=OURS, salt="")
    assert is_quiet(we, kay)


def test_after_we_resign_its_shot_is_still_answered(table):
    we, kay = table.battle()
    we.say("resign")
    we.say("fleet", fleet=OURS, salt="")
    assert kay.hear()["chat"].startswith("I resign")
    kay.say(move(4, 5))
    assert kay.hear()["death"] == "true"
    assert set_up(we, kay) == "you"


def test_chat_is_cut_to_fit_and_stays_text(table):
    we, kay = table.battle()
    kay.say(chat(" "), chat("&lt;b>ü&#9;&#x7f;" + "x" * 9000))
    assert we.hear() == {"say": "chat", "text": "<b>ü " + "x" * 195}
    we.say("chat", text="</kmessage> &")
    we.link.close()
    assert (kay.hear()["chat"], kay.hear()) == ("</kmessage> &", None)


def test_leaving_is_a_failure_in_a_battle_and_a_goodbye_after_it(table):
    we, kay = table.battle()
    kay.socket.close()
    assert we.hear().startswith("Kay has left")
    we, kay = table.battle()
    we.say("resign")
    kay.socket.close()
    assert we.hear() == {"say": "bye"}


@pytest.mark.parametrize(
    ("messages", "cause"),
    [
        ([move(10, 0)], "a cell is off the grid"),
        ([move(-1, 0)], "a message cannot be read"),
        ([notification(0, 0, 7)], "a message cannot be read"),
        ([notification(0, 0, 1, (0, 4, 0, 0))], "not in the fleet"),
        ([notification(0, 0, 1, (0, 1, 0, 1))], "not in the fleet"),
        (["<msgtype>1</msgtype>"] * 600, "messages come too fast"),
        (["<a>" * 3], "nested too deeply"),
    ],
    ids=range(7),
)
def test_what_cannot_be_ends_the_link_at_once(table, messages, cause):
    we, kay = table.battle()
    kay.say(*messages, chat("unheard"))
    assert cause in we.hear()
    QApplication.processEvents()
    assert not we.events


NUMBERS = st.integers(0, 10)
MESSAGES = st.one_of(
    st.sampled_from([BEGIN, RESTART, HEADER, options(), nick(), "<msgtype>77</msgtype>"]),
    st.builds(move, NUMBERS, NUMBERS),
    st.builds(
        notification,
        *(NUMBERS, NUMBERS, st.sampled_from([1, 99])),
        st.none() | st.tuples(*[st.integers(0, 3)] * 4),
    ),
    st.lists(st.builds("<ship{0}>{1} {2} {3}</ship{0}>".format, *[NUMBERS] * 4), max_size=5).map(
        lambda ships: GAME_OVER + "".join(ships)
    ),
)


@given(st.lists(MESSAGES | st.sampled_from(["ready", "resign", "fleet", "again"])))
def test_messages_in_any_order_are_translated_or_refused(script):
    heard = []
    translator = Translator(FOUR, "Ann", heard.append, lambda _: None, is_host=True)
    translator.begin()
    for step in script:
        if step.isalpha():
            translator.say({"say": step, "fleet": OURS})
            continue
        try:
            translator.hear(decode(f"<kmessage>{step}</kmessage>".encode()))
        except wire.ProtocolError:
            break
    assert [wire.decode(wire.encode(each)) for each in heard] == heard
