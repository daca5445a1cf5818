"""What test_discovery.py runs, each in a new network namespace."""

import os
import subprocess
import sys
import threading
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from qtretro.net import discovery
from qtretro.net.direct import link as direct
from qtretro.net.discovery import Browser, Publisher
from tests.net.direct.peers import Heard, pause, until


def ip(*commands):
    subprocess.run(["ip", "-batch", "-"], input="\n".join(commands), text=True, check=True)


def card(name, *addresses):
    """Both ends of its cable are in this namespace."""
    ip(
        f"link add {name} type veth peer name far-{name}",
        *(f"address add {each} dev {name}" + " nodad" * (":" in each) for each in addresses),
        f"link set far-{name} up",
        f"link set {name} up",
    )
    shown = ["ip", "link", "show", name]
    until(lambda: b"state UP" in subprocess.check_output(shown))


def is_quiet():
    return threading.active_count() == 1


def no_network():
    discovery._NETWORK_CHECK_MS = 100
    browser, notice = Browser(), Publisher("Ann", 4000)
    assert "No computer called" in Heard(direct.join("nobody.invalid", "Bob")).failure()
    assert "cannot be reached" in Heard(direct.join("10.7.0.9", "Bob")).failure()
    pause(0.5)
    ip("link set lo up")
    card("eth0", "10.7.0.1/24")
    until(lambda: browser.games == [("Ann", "10.7.0.1:4000", False)], 20)
    notice.close()
    browser.close()
    until(is_quiet)


def listed_until_taken():
    ip("link set lo up")
    card("docker0", "172.17.0.1/16")
    card("eth0", "10.7.0.1/24", "fd07::1/64")
    browser, changes = Browser(), []
    browser.changed.connect(lambda: changes.append(browser.games))
    host = Heard(direct.host(direct.PORT, "Zoë J. <b>"))
    other = Publisher("Dr. Kay\n", 54321, knavalbattle=True)
    kay = ("Dr Kay", "kbattleship://10.7.0.1:54321", True)
    until(lambda: len(browser.games) == 2, 20)
    assert changes[-1] == [kay, ("Zoë J. <b>", "10.7.0.1:19920", False)], changes
    assert host.link.invitation == "10.7.0.1"

    by_six = Heard(direct.join("fd07::1", "Eve"))
    until(lambda: host.knocked)
    host.link.refuse()
    by_six.failure()
    guest = Heard(direct.join(browser.games[1].where, "Bob"))
    until(lambda: guest.invited)
    assert [each.address for each in host.knocked] == ["fd07::1", "10.7.0.1"]
    host.link.admit()
    until(lambda: browser.games == [kay])
    other.close()
    until(lambda: browser.games == [])
    browser.close()
    until(is_quiet)


def loopback_alone():
    """It ends with everything still open, as a program may."""
    ip("link set lo up")
    browser, host = Browser(), Heard(direct.host(4000, "Ann"))
    until(lambda: browser.games == [("Ann", "127.0.0.1:4000", False)], 20)
    assert host.link.invitation == "127.0.0.1:4000"


def ipv6_alone():
    ip("link set lo up")
    card("eth0", "fd07::1/64")
    browser, host = Browser(), Heard(direct.host(4000, "Ann"))
    until(lambda: browser.games == [("Ann", "[fd07::1]:4000", False)], 20)
    assert host.link.invitation == "[fd07::1]:4000"


def confined():
    ip("link set lo up")
    os.environ["QTRETRO_LISTEN"] = "127.0.0.1"
    browser, host = Browser(), Heard(direct.host(4000, "Ann"))
    until(lambda: host.invited)
    assert is_quiet() and "zeroconf" not in sys.modules and not browser.games
    assert "No game is waiting" in Heard(direct.join("127.0.0.2:4000", "Bob")).failure()


if __name__ == "__main__":
    scene, outer_namespace = sys.argv[1:]
    assert str(Path("/proc/self/ns/net").readlink()) != outer_namespace
    del os.environ["QTRETRO_LISTEN"]
    application = QCoreApplication([])
    globals()[scene]()
