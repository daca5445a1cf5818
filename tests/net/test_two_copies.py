"""Whole battles between two real copies. `dev.py bench troubles` plays a hundred troubled ones."""

import os
import re
import shutil
import subprocess
from contextlib import ExitStack, contextmanager

import pytest

from tests.desk import history
from tests.net.by_code.mailbox import MailboxServer
from tests.net.keyboard_player import CHAT
from tests.net.trials import NAMES, Copy, check_agreement, meet, troubled_battle

pytestmark = pytest.mark.slow

LANGUAGES = "ru", "de"
"""The host's and the guest's, in the battles on loopback that are captured."""


def finish(host, guest):
    for copy in host, guest:
        copy.wait_for_end("honest")
    check_agreement(host, guest)
    [hosts], [guests] = history(host.settings), history(guest.settings)
    assert hosts["won"] != guests["won"] and hosts["names"] == list(NAMES)
    return hosts


def in_the_clear(streams):
    """The mailbox protocol writes its payloads in hex, so those are read too."""
    runs = [run for stream in streams for run in re.findall(rb"(?:[0-9a-f]{2}){8,}", stream)]
    words = "|".join((*NAMES, CHAT, "cells", "cruiser", '"[A-J][0-9]+"')).encode()
    texts = [*streams, *(bytes.fromhex(run.decode()) for run in runs)]
    return [word for text in texts for word in re.findall(words, text)]


@pytest.mark.parametrize(("by_code", "preset"), [(True, "ORIGINAL"), (False, "PENCIL_AND_PAPER")])
def test_a_capture_of_a_whole_game_holds_no_name_chat_or_cell(tmp_path, by_code, preset):
    with ExitStack() as stack:
        server = stack.enter_context(MailboxServer(tmp_path)) if by_code else None
        host, guest, relay = meet(stack, tmp_path, preset, server, LANGUAGES)
        assert finish(host, guest)["ships"] == ("five" if preset == "ORIGINAL" else "ten")
    assert sum(map(len, relay.capture)) > 5000 and in_the_clear(relay.capture) == []
    assert in_the_clear([b"x" + b'{"cells":["B7"]}'.hex().encode()]) == [b"cells", b'"B7"']


@contextmanager
def hosts(*wires):
    """Namespaces joined by wires such as "ab". The ends of wire N are 10.9.N.1 and .2."""
    if os.name != "posix" or os.geteuid() or not shutil.which("ip"):
        pytest.skip("needs root and iproute2")
    names = {host: f"qtretro-{os.getpid()}-{host}" for wire in wires for host in wire}

    def ip(words):
        subprocess.run(["ip", *words.split()], check=True)

    with ExitStack() as stack:
        for name in names.values():
            ip(f"netns add {name}")
            stack.callback(ip, f"netns delete {name}")
            ip(f"-n {name} link set lo up")
        for number, wire in enumerate(wires):
            one, other = (names[host] for host in wire)
            ip(f"-n {one} link add w{number} type veth peer name w{number} netns {other}")
            for end, name in enumerate((one, other), 1):
                ip(f"-n {name} address add 10.9.{number}.{end}/24 dev w{number}")
                ip(f"-n {name} link set w{number} up")
        yield {host: ("ip", "netns", "exec", name) for host, name in names.items()}


@pytest.mark.parametrize("preset", ["ORIGINAL", "PENCIL_AND_PAPER"])
def test_a_game_is_picked_from_the_list(tmp_path, preset):
    with hosts("ab") as enter, ExitStack() as stack:
        host, guest = (
            stack.enter_context(Copy(tmp_path, name, preset, prefix=enter[at], QTRETRO_LISTEN=""))
            for name, at in zip(NAMES, "ab", strict=True)
        )
        finish(host.start("host", 0), guest.start("list"))


def test_a_battle_goes_on_with_nothing_typed_though_the_host_has_moved(tmp_path):
    with hosts("ab") as enter, ExitStack() as stack:
        host, guest = (
            stack.enter_context(Copy(tmp_path, name, prefix=enter[at], QTRETRO_LISTEN=""))
            for name, at in zip(NAMES, "ab", strict=True)
        )
        guest.start("join", host.start("host", 0).invitation).wait_for_shots(0)
        for copy in host, guest:
            copy.kill()
        for change in "del 10.9.0.1/24", "add 10.9.0.7/24":
            subprocess.run([*enter["a"], "ip", "address", *change.split(), "dev", "w0"], check=True)
        host.start("resume")
        before = guest.start("resume").wait(lambda known: "shots" in known)["shots"]
        guest.wait_for_shots(before + 4)


@pytest.mark.parametrize("preset", ["PENCIL_AND_PAPER", "ORIGINAL"])
def test_a_code_joins_two_who_can_reach_the_server_but_not_each_other(tmp_path, preset):
    with hosts("as", "bs") as enter, ExitStack() as stack:
        server = stack.enter_context(MailboxServer(tmp_path, prefix=enter["s"], address="0.0.0.0"))
        route = subprocess.run([*enter["a"], "ip", "route", "get", "10.9.1.1"], capture_output=True)
        assert b"unreachable" in route.stderr
        urls = (f"ws://10.9.{wire}.2:{server.port}/v1" for wire in (0, 1))
        host, guest = (
            stack.enter_context(Copy(tmp_path, name, preset, url, enter[at], QTRETRO_LISTEN=""))
            for name, url, at in zip(NAMES, urls, "ab", strict=True)
        )
        finish(host, guest.start("join", host.start("code").invitation))


def test_battles_with_two_friends_outlast_a_restart_and_the_servers_database(tmp_path):
    """Neither friend can reach this copy, and each can reach only the server."""
    with hosts("as", "bs") as enter, ExitStack() as stack:
        server = stack.enter_context(MailboxServer(tmp_path, prefix=enter["s"], address="0.0.0.0"))
        urls = {at: f"ws://10.9.{wire}.2:{server.port}/v1" for wire, at in enumerate("ab")}
        ann, *friends = (
            stack.enter_context(
                Copy(tmp_path, name, "ORIGINAL", urls[at], enter[at], QTRETRO_LISTEN="")
            )
            for name, at in zip((*NAMES, "Cyril"), "abb", strict=True)
        )
        for friend in friends:
            friend.start("join", ann.start("code", 6).invitation)
            ann.wait_for_shots(6)
            ann.kill()
        ann.start("day").wait_for_end("day")
        ann.kill()
        server.restart(forget=True)
        friends[1].kill()
        friends[1].start("resume")
        ann.start("friends").wait(lambda known: known.get("battles") == 0)
        for friend in friends:
            friend.wait_for_end("honest")
    day, *battles = history(ann.settings)
    by_name = {line["names"][1]: line for line in battles}
    assert day["against"] == "target" and len(battles) == 2
    for friend in friends:
        [theirs], ours = history(friend.settings), by_name[friend.settings.stem]
        assert (theirs["won"], theirs["moves"]) == (not ours["won"], ours["moves"])
        assert theirs["check"] == ours["check"] == "honest"


@pytest.mark.parametrize("seed", [0, 1])
def test_a_troubled_battle_finishes_and_counts_once(tmp_path, qapp, seed):
    with MailboxServer(tmp_path) as server:
        assert len(troubled_battle(tmp_path, seed, server)) == 2
