"""Games on the same network, published and found by DNS-SD."""

import unicodedata
from collections.abc import Callable
from ipaddress import ip_address
from threading import Event, Thread
from types import ModuleType
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from qtretro.core.scores import NAME_LIMIT
from qtretro.net import addresses, interfaces
from qtretro.net.interfaces import Interface

_NETWORK_CHECK_MS = 5000
_LIST_CHECK_MS = 100
_Job = Callable[[ModuleType, list[Interface], Event], None]


class Found(NamedTuple):
    name: str
    where: str
    """The host's address, as --join takes it."""
    is_knavalbattle: bool
    others: tuple[str, ...] = ()
    """The host's other addresses, each as HOST:PORT."""
    sign: str = ""
    """That by which its friends know the host. One who waits for them alone has no name."""


def listed_name(text: str) -> str:
    """A published name without what could upset a list. It may be empty.

    >>> listed_name(" Ann\\n\\u202eLee\\0 ")
    'Ann Lee'
    """
    words = " ".join(text.split())
    shown = (each for each in words if unicodedata.category(each) not in ("Cc", "Cf", "Cs"))
    return " ".join(unicodedata.normalize("NFC", "".join(shown)).split())[:NAME_LIMIT].strip()


def nearest_first(offered: list[str], mine: list[Interface]) -> list[str]:
    """A host's addresses, the likeliest to answer first. One that we have too would lead back
    here, so it is left out unless the host is this machine."""
    ours = {str(each.ip) for each in mine}
    theirs = [each for each in offered if each not in ours] or offered

    def distance(text: str) -> tuple[bool, bool, int]:
        address = ip_address(text)
        is_near = any(address in each.network for each in mine)
        return address.is_link_local, not is_near, address.version

    return sorted(theirs, key=distance)


def _run(job: _Job, mine: list[Interface], stop: Event) -> None:
    # zeroconf takes 0.1 s to import, so the thread does that and the window does not wait.
    from qtretro.net import dns_sd

    job(dns_sd, mine, stop)


class _Worker(QObject):
    """Keeps a job running in a thread, and starts it afresh when this machine's addresses change.

    The job touches nothing of Qt's, and nobody waits for it, so it cannot hold up Quit.
    """

    def __init__(self, job: _Job, parent: QObject | None):
        super().__init__(parent)
        self._job = job
        self._mine: list[Interface] = []
        stops = self._stops = [Event()]
        self.destroyed.connect(lambda: stops[0].set())
        self._timer = QTimer(self, interval=_NETWORK_CHECK_MS)
        self._timer.timeout.connect(self._follow_network)
        if not addresses.confined_to():
            self._timer.start()
            self._follow_network()

    def close(self) -> None:
        self._timer.stop()
        self._stop.set()

    def _follow_network(self) -> None:
        # A job that has given up for want of a network sets its own event.
        if (mine := interfaces.own()) != self._mine or self._stop.is_set():
            self._stop.set()
            self._mine, self._stops[0] = mine, Event()
            given = self._job, mine, self._stop
            Thread(target=_run, args=given, name="DNS-SD", daemon=True).start()

    @property
    def _stop(self) -> Event:
        return self._stops[0]


class Publisher(_Worker):
    """Publishes a game until it is closed."""

    def __init__(
        self,
        name: str,
        port: int,
        *,
        knavalbattle: bool = False,
        sign: str = "",
        parent: QObject | None = None,
    ) -> None:
        def publish(dns_sd: ModuleType, mine: list[Interface], stop: Event) -> None:
            dns_sd.publish(mine, stop, listed_name(name), port, knavalbattle, sign)

        super().__init__(publish, parent)


class Browser(_Worker):
    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        latest: list[list[Found]] = [[]]

        def browse(dns_sd: ModuleType, mine: list[Interface], stop: Event) -> None:
            def report(services: list[tuple[str, list[str], int, bool, str]]) -> None:
                if not stop.is_set():
                    latest[0] = sorted({_found(*each, mine) for each in services}, key=_order)

            report([])
            dns_sd.browse(mine, stop, report)

        super().__init__(browse, parent)
        self.games: list[Found] = []
        self._latest = latest
        self._watch = QTimer(self, interval=_LIST_CHECK_MS)
        self._watch.timeout.connect(self._look)
        if self._timer.isActive():
            self._watch.start()

    def close(self) -> None:
        super().close()
        self._watch.stop()

    def _look(self) -> None:
        if (games := self._latest[0]) != self.games:
            self.games = games
            self.changed.emit()


def _found(
    name: str,
    offered: list[str],
    port: int,
    is_knavalbattle: bool,
    sign: str,
    mine: list[Interface],
) -> Found:
    hosts = nearest_first(offered, mine)
    where, *others = (addresses.joined(host, port) for host in hosts)
    scheme = "kbattleship://" if is_knavalbattle else ""
    name = listed_name(name) or ("" if sign else listed_name(hosts[0]))
    return Found(name, scheme + where, is_knavalbattle, tuple(others), sign)


def _order(game: Found) -> tuple[str, Found]:
    return game.name.casefold(), game
