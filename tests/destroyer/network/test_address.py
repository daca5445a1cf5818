import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtretro.__main__ import main
from qtretro.core.messages import InputError
from qtretro.destroyer.network.address import Way, parse_destination, parse_server
from qtretro.net.addresses import split
from tests.desk import environment


@pytest.mark.parametrize(
    ("typed", "way", "place"),
    [
        (" attic.local ", Way.DIRECT, "attic.local"),
        ("10.0.0.2:65535", Way.DIRECT, "10.0.0.2:65535"),
        ("::1", Way.DIRECT, "[::1]"),
        ("[fe80::1%eth0]:5", Way.DIRECT, "[fe80::1%eth0]:5"),
        ("2-floor-pc:5", Way.DIRECT, "2-floor-pc:5"),
        ("“192.168.1.5.”", Way.DIRECT, "192.168.1.5"),
        ("\u200e۱۰.۰.۰.۲", Way.DIRECT, "10.0.0.2"),
        ("7 Harbor anchor", Way.CODE, "7-harbour-anchor"),
        ("KBattleship://attic:1/", Way.KNAVALBATTLE, "attic:1"),
    ],
)
def test_each_kind_of_place(typed, way, place):
    assert parse_destination(typed)[:2] == (way, place)


@given(st.text("ab19.:[]%-_ /\né", max_size=12) | st.ip_addresses().map(str))
def test_whatever_is_taken_for_an_address_can_be_dialled(typed):
    try:
        where = parse_destination(typed)
    except InputError as error:
        assert "\n" not in str(error)
    else:
        host, port = split(where.place, 1)
        assert host in typed and 0 < port < 65536


@pytest.mark.parametrize("url", ["ws://[::1]:4000/v1", "wss://example.org/a/v1", "ws://attic"])
def test_a_server_is_a_web_socket(url):
    assert parse_server(f" {url} ") == url


@pytest.mark.parametrize(
    "url", ["", "attic:4000", "http://attic/v1", "ws://", "ws://a b/v1", "ws://a:0", "ws://me@a/"]
)
def test_anything_else_is_no_server(url):
    with pytest.raises(InputError):
        parse_server(url)


MISTAKES = {
    "--host 0": "from 1 to 65535",
    "--host ٣": "from 1 to 65535",
    "--join=": "neither a code",
    "--join 10.0.0.256": "'10.0.0.256'",
    "--join attic:": "from 1 to 65535",
    "--join http://attic": "neither a code",
    "--join kbattleship://": "neither a code",
    "--join 7-harbour-anker": "'anker'",
    "--host --join 127.0.0.1": "not allowed with",
    "--host --seed 0": "not allowed with",
    "--seed 1 --join 127.0.0.1": "not allowed with",
    "--join 127.0.0.1 --screenshot out.png": "not allowed with",
}


@pytest.mark.parametrize(("words", "cause"), MISTAKES.items())
def test_a_mistake_in_the_flags_gets_one_line(words, cause, capsys, monkeypatch):
    monkeypatch.setattr("qtretro.app.desktop.run", None)
    assert main(["destroyer", *words.split()]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line


def test_mistakes_are_found_without_qt_or_the_network():
    code = f"""
import sys
from qtretro.__main__ import main
assert {{main(["destroyer", *words.split()]) for words in {list(MISTAKES)!a}}} == {{2}}
print(*{{"PySide6", "nacl", "spake2", "zeroconf", "socket"}} & set(sys.modules))
"""
    result = subprocess.run([sys.executable, "-c", code], env=environment(), capture_output=True)
    assert (result.returncode, result.stdout.strip()) == (0, b""), result.stderr
