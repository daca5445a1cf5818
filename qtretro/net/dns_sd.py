"""The part of discovery that uses zeroconf. It is slow to import, so only a thread does that."""

import asyncio
import logging
import secrets
import socket
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from ipaddress import IPv6Interface
from itertools import chain, repeat
from threading import Event
from typing import Any, NamedTuple

from zeroconf import Error, IPVersion, ServiceStateChange
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from qtretro.net.interfaces import Interface

OURS = "_qtretro._tcp.local."
KNAVALBATTLE = "_kbattleship._tcp.local."
MOST_GAMES = 64
LIFETIME = 10
"""Seconds for which our address is believed. A host that is killed says no goodbye."""
_ANSWER_MS = 3000
_SECOND_GOODBYE = 1.4
_ROUND, _EARLY_ROUNDS, _LATE_ROUND = 4, 75, 30
"""The seconds after which a search begins again: at first, and once it has gone on for long."""
_LONGEST_LABEL = 58
"""A published name's bytes. DNS allows 63, and a name that is taken gets a number."""

logging.getLogger("zeroconf").setLevel(logging.CRITICAL)


class Service(NamedTuple):
    name: str
    addresses: list[str]
    port: int
    is_knavalbattle: bool
    sign: str


_Job = Callable[[AsyncZeroconf], Coroutine[Any, Any, None]]


def publish(
    mine: list[Interface], stop: Event, name: str, port: int, knavalbattle: bool, sign: str
) -> None:
    service = Service(name, [str(each.ip) for each in mine], port, knavalbattle, sign)
    _run(partial(_publish, service, f"qtretro-{secrets.token_hex(6)}"), mine, stop)


def browse(mine: list[Interface], stop: Event, report: Callable[[list[Service]], None]) -> None:
    heard: dict[str, dict[AsyncZeroconf, Service]] = {}

    def note(zeroconf: AsyncZeroconf, name: str, service: Service | None) -> None:
        copies = heard.pop(name, {})
        copies.pop(zeroconf, None)
        if copies := copies | ({zeroconf: service} if service else {}):
            heard[name] = copies
        report([_merged(*each.values()) for each in heard.values()])

    _run(partial(_browse, note), mine, stop)


def _merged(first: Service, *rest: Service) -> Service:
    return first._replace(addresses=sorted({*first.addresses}.union(*(s.addresses for s in rest))))


def _run(job: _Job, mine: list[Interface], stop: Event) -> None:
    """Run the job over IPv4 and over IPv6 until `stop` is set. With neither, set it and return."""
    six: list[Interface] = [each for each in mine if each.version == 6]
    families: dict[IPVersion, list[Interface]] = {
        IPVersion.V4Only: [each for each in mine if each.version == 4],
        IPVersion.V6Only: [each for each in six if each.is_link_local] or six,
    }

    async def work(version: IPVersion, cards: list[Interface]) -> None:
        with suppress(OSError, RuntimeError, Error):
            while not any(map(_is_usable, cards)):
                await asyncio.sleep(0.2)
            async with AsyncZeroconf([str(each.ip) for each in cards], ip_version=version) as zc:
                await job(zc)

    async def watch() -> None:
        tasks = [asyncio.create_task(work(*each)) for each in families.items() if each[1]]
        while not stop.is_set() and not all(each.done() for each in tasks):
            await asyncio.sleep(0.05)
        for each in tasks:
            each.cancel()
        await asyncio.wait(tasks)

    with suppress(OSError, RuntimeError):
        if not stop.is_set():
            asyncio.run(watch())
    stop.set()


def _is_usable(address: Interface) -> bool:
    """A new IPv6 address is not, for the second or two in which its network may object to it."""
    if not isinstance(address, IPv6Interface):
        return True
    with suppress(OSError), socket.socket(socket.AF_INET6, socket.SOCK_DGRAM) as probe:
        probe.bind((str(address.ip), 0, 0, int(address.scope_id or 0)))
        return True
    return False


async def _publish(service: Service, unique: str, zeroconf: AsyncZeroconf) -> None:
    name, addresses, port, knavalbattle, sign = service
    kind, label = OURS, unique
    if knavalbattle:
        # It lists the label itself, which zeroconf would split at a dot.
        short = name.replace(".", " ").encode()[:_LONGEST_LABEL].decode(errors="ignore")
        kind, label = KNAVALBATTLE, short.strip() or unique
    info = AsyncServiceInfo(
        kind,
        f"{label}.{kind}",
        port,
        properties={} if knavalbattle else {"name": name, "sign": sign},
        server=f"{unique}.local.",
        host_ttl=LIFETIME,
        parsed_addresses=addresses,
    )
    # A random label needs no check that it is free, which takes most of the time.
    announcing = await zeroconf.async_register_service(
        info, allow_name_change=True, cooperating_responders=not knavalbattle
    )
    with suppress(asyncio.CancelledError):
        await announcing
        await asyncio.Future()
    if not knavalbattle:
        # An answer that was already queued can undo a goodbye, and browsers ignore a repeat within
        # a second. So it is said twice. No later game has this label.
        await zeroconf.async_unregister_service(info)
        await asyncio.sleep(_SECOND_GOODBYE)
        await (await zeroconf.async_unregister_service(info))


async def _browse(
    note: Callable[[AsyncZeroconf, str, Service | None], None], zeroconf: AsyncZeroconf
) -> None:
    watches: dict[str, asyncio.Task[None]] = {}

    async def watch(kind: str, name: str) -> None:
        # The answer comes from the cache while that is fresh.
        with suppress(Error):
            while True:
                info = AsyncServiceInfo(kind, name)
                is_there = await info.async_request(zeroconf.zeroconf, _ANSWER_MS)
                note(zeroconf, name, _service(info) if is_there else None)
                await asyncio.sleep(1)

    def hear(service_type: str, name: str, state_change: ServiceStateChange, **_: object) -> None:
        if state_change is ServiceStateChange.Removed:
            if name in watches:
                watches.pop(name).cancel()
            note(zeroconf, name, None)
        elif name not in watches and len(watches) < MOST_GAMES:
            watches[name] = asyncio.create_task(watch(service_type, name))

    try:
        # A browser soon stops asking, and a firewall's question may keep its answers out for long.
        for seconds in chain(repeat(_ROUND, _EARLY_ROUNDS), repeat(_LATE_ROUND)):
            async with AsyncServiceBrowser(zeroconf.zeroconf, [OURS, KNAVALBATTLE], [hear]):
                await asyncio.sleep(seconds)
    finally:
        for each in watches.values():
            each.cancel()


def _service(info: AsyncServiceInfo) -> Service | None:
    offered = sorted(info.parsed_addresses())
    if not offered or not info.port:
        return None
    if info.type == KNAVALBATTLE:
        return Service(info.get_name(), offered, info.port, True, "")
    name, sign = (
        (info.properties.get(key) or b"").decode(errors="replace") for key in (b"name", b"sign")
    )
    return Service(name, offered, info.port, False, sign)
