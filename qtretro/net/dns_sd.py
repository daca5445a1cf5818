"""The part of discovery that uses zeroconf. It is slow to import, so only a thread does that."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Coroutine
from contextlib import suppress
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
_LONGEST_LABEL = 58
"""A published name's bytes. DNS allows 63, and a name that is taken gets a number."""

logging.getLogger("zeroconf").setLevel(logging.CRITICAL)


class Service(NamedTuple):
    name: str
    addresses: list[str]
    port: int
    is_knavalbattle: bool


def run(
    job: Callable[..., Coroutine[Any, Any, None]], mine: list[Interface], stop: Event, *given: Any
) -> None:
    """Run the job until `stop` is set. With no network to use, set it and return quietly."""

    async def work() -> None:
        four = [str(each.ip) for each in mine if each.version == 4]
        version = IPVersion.V4Only if four else IPVersion.V6Only
        interfaces = four or [str(each.ip) for each in mine]
        async with AsyncZeroconf(interfaces, ip_version=version) as zeroconf:
            task = asyncio.create_task(job(zeroconf, mine, *given))
            while not stop.is_set() and not task.done():
                await asyncio.sleep(0.05)
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task

    with suppress(OSError, RuntimeError, Error):
        if not stop.is_set():
            asyncio.run(work())
    stop.set()


async def publish(
    zeroconf: AsyncZeroconf, mine: list[Interface], name: str, port: int, knavalbattle: bool
) -> None:
    unique = f"qtretro-{secrets.token_hex(6)}"
    kind, label = OURS, unique
    if knavalbattle:
        # It lists the label itself, which zeroconf would split at a dot.
        short = name.replace(".", " ").encode()[:_LONGEST_LABEL].decode(errors="ignore")
        kind, label = KNAVALBATTLE, short.strip() or unique
    info = AsyncServiceInfo(
        kind,
        f"{label}.{kind}",
        port,
        properties={} if knavalbattle else {"name": name},
        server=f"{unique}.local.",
        host_ttl=LIFETIME,
        addresses=[each.ip.packed for each in mine],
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


async def browse(
    zeroconf: AsyncZeroconf, mine: list[Interface], report: Callable[[list[Service]], None]
) -> None:
    watches: dict[str, asyncio.Task[None]] = {}
    services: dict[str, Service] = {}

    def note(name: str, service: Service | None) -> None:
        if service != services.get(name):
            services.pop(name, None)
            if service is not None:
                services[name] = service
            report(list(services.values()))

    async def watch(kind: str, name: str) -> None:
        # The answer comes from the cache while that is fresh.
        with suppress(Error):
            while True:
                info = AsyncServiceInfo(kind, name)
                is_there = await info.async_request(zeroconf.zeroconf, _ANSWER_MS)
                note(name, _service(info) if is_there else None)
                await asyncio.sleep(1)

    def hear(service_type: str, name: str, state_change: ServiceStateChange, **_: object) -> None:
        if state_change is ServiceStateChange.Removed:
            if name in watches:
                watches.pop(name).cancel()
            note(name, None)
        elif name not in watches and len(watches) < MOST_GAMES:
            watches[name] = asyncio.create_task(watch(service_type, name))

    async with AsyncServiceBrowser(zeroconf.zeroconf, [OURS, KNAVALBATTLE], handlers=[hear]):
        try:
            await asyncio.Future()
        finally:
            for each in watches.values():
                each.cancel()


def _service(info: AsyncServiceInfo) -> Service | None:
    offered = sorted(info.parsed_scoped_addresses())
    if not offered or not info.port:
        return None
    if info.type == KNAVALBATTLE:
        return Service(info.get_name(), offered, info.port, True)
    name = info.properties.get(b"name") or b""
    return Service(name.decode(errors="replace"), offered, info.port, False)
