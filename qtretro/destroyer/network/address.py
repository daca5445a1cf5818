"""Where another player is, as it is typed. Nothing here touches the network."""

import re
from enum import Enum
from ipaddress import ip_address
from typing import NamedTuple

from qtretro.core.messages import InputError, tr
from qtretro.net import addresses
from qtretro.net.codes import tidy, unknown_word

USUAL_PORT = -1
"""Stands for the port that a way of meeting has unless another is named."""

_KNAVALBATTLE = "kbattleship://"
_SHOWN = 60


class Way(Enum):
    DIRECT = "same network"
    CODE = "code"
    KNAVALBATTLE = "knavalbattle"


class Destination(NamedTuple):
    way: Way
    place: str
    """A code, or HOST[:PORT]."""


def parse_port(text: str) -> int:
    if not addresses.is_port(text.strip()):
        raise InputError(
            tr("A port is a whole number from 1 to 65535, not {typed}.", typed=_quoted(text))
        )
    return int(text)


def parse_destination(text: str) -> Destination:
    """
    >>> parse_destination(" kbattleship://attic:54321/ ")
    Destination(way=<Way.KNAVALBATTLE: 'knavalbattle'>, place='attic:54321')
    """
    way, place = Way.DIRECT, text.strip()
    if code := tidy(place):
        return Destination(Way.CODE, code)
    if word := unknown_word(place):
        raise InputError(
            tr(
                "No code has the word {word}. Check its spelling, or if this is a computer's name,"
                " add its port.",
                word=_quoted(word),
            )
        )
    if place.lower().startswith(_KNAVALBATTLE):
        way, place = Way.KNAVALBATTLE, place[len(_KNAVALBATTLE) :].removesuffix("/")
    if addresses.is_ip(place) and ":" in place:
        place = f"[{place}]"
    if not _is_address(place):
        raise InputError(
            tr(
                "{typed} is neither a code, such as 7-harbour-anchor, nor an address, such as "
                "192.168.1.5, HOST:PORT or kbattleship://HOST.",
                typed=_quoted(text),
            )
        )
    return Destination(way, place)


def parse_server(text: str) -> str:
    url = re.fullmatch(r"(?i)(wss?)://([^/\s]+)(/[!-~]*)?", text.strip())
    if not (url and _is_address(url[2])):
        raise InputError(
            tr(
                "A server's address is like ws://HOST:PORT/v1 or wss://HOST/v1, not {typed}.",
                typed=_quoted(text),
            )
        )
    return f"{url[1].lower()}://{url[2]}{url[3] or ''}"


def is_this_machine(place: str) -> bool:
    """Whether a parsed address or server is on this machine. No name is looked up.

    >>> [is_this_machine(each) for each in ("ws://[::1]:4000/v1", "localhost:5", "127.0.0.1.lan")]
    [True, True, False]
    """
    address = place.split("//", 1)[-1].split("/")[0]
    host = address if addresses.is_ip(address) else re.sub(":[0-9]+$", "", address).strip("[]")
    return host.lower() == "localhost" or (addresses.is_ip(host) and ip_address(host).is_loopback)


def _is_address(text: str) -> bool:
    """Whether it is HOST[:PORT]. If only the port is wrong, that is raised."""
    host, port = addresses.parse(text) or ("", None)
    if port is not None:
        parse_port(port)
    return bool(host)


def _quoted(text: str) -> str:
    return repr(text if len(text) <= _SHOWN else f"{text[:_SHOWN]}...")
