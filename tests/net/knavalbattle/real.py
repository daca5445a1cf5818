"""Debian's KNavalBattle on a virtual desktop, played by xdotool."""

import ctypes
import os
import shutil
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from tests.desk import Desk, running, until

PROGRAM = "/usr/games/knavalbattle"
_CLONE_NEWNET = 0x40000000


@contextmanager
def own_network():
    """This thread, and what it starts, have a loopback and nothing else."""
    libc = ctypes.CDLL(None)
    with Path("/proc/thread-self/ns/net").open() as before:
        if libc.unshare(_CLONE_NEWNET):
            pytest.skip("needs to make a network namespace")
        try:
            subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
            yield
        finally:
            assert libc.setns(before.fileno(), _CLONE_NEWNET) == 0


def wait(probe, what):
    """Our own side goes on meanwhile."""
    return until(lambda: QApplication.processEvents() or probe(), what)


def pause(seconds):
    end = time.monotonic() + seconds
    wait(lambda: time.monotonic() > end, "time to pass")


class Kay(ExitStack):
    """Its player. It hosts on every address, so the test is in a namespace until this ends."""

    def __init__(self, folder, *, several=False, touching=True):
        super().__init__()
        self._folder = folder
        self._settings = (
            f"[general]\nNickname=Kay\nAdjacentShips={touching}\nSeveralShips={several}\n"
            "EnableSounds=false\n"
        )

    def __enter__(self):
        if not all(map(shutil.which, (PROGRAM, "dbus-daemon", "ip"))) or os.geteuid():
            pytest.skip("needs knavalbattle, dbus-daemon, ip and root")
        with ExitStack() as stack:
            # Xvfb must see the other displays' sockets to choose a free number.
            self.desk = stack.enter_context(Desk(self._folder, "1024x768"))
            stack.enter_context(own_network())
            self.push(stack.pop_all())
        return self

    def join(self, port):
        self._start(f"kbattleship://127.0.0.1:{port}")
        self._confirm()

    def host(self):
        self._start()
        self.click(496, 187)
        self._confirm()
        # 54321 in hex, and the state of a listener.
        tables = [Path("/proc/thread-self/net", name) for name in ("tcp", "tcp6")]
        wait(
            lambda: any(":D431 " in each.read_text() for each in tables if each.exists()), "a port"
        )

    @property
    def title(self):
        return self.desk.xdotool("getactivewindow", "getwindowname")

    def click(self, x, y):
        self.desk.xdotool("mousemove", x, y, "sleep", 0.05, "click", 1)

    def place(self, *cells):
        """Its ships go down shortest first, pointing east."""
        for cell in cells:
            self.click(367 + 15 * cell.column, 269 + 15 * cell.row)

    def fire(self, cell):
        self.click(521 + 15 * cell.column, 269 + 15 * cell.row)

    def _start(self, *words):
        home = self._folder / "kay"
        (home / ".config").mkdir(parents=True)
        (home / ".config/knavalbattlerc").write_text(self._settings)
        env = {"PATH": os.environ["PATH"], "DISPLAY": self.desk.env["DISPLAY"], "LANG": "C.UTF-8"}
        env |= {"HOME": str(home), "XDG_RUNTIME_DIR": str(home)}
        # Avahi's socket, and a sound server's, would cross the namespace.
        env |= {"DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={home}/none", "PULSE_SERVER": "unix:/none"}
        options = {"env": env, "stderr": subprocess.DEVNULL, "text": True}
        command = ["dbus-daemon", "--session", "--nofork", "--print-address"]
        bus = self.enter_context(running(command, stdout=subprocess.PIPE, **options))
        env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        self.process = self.enter_context(running([PROGRAM, *words], **options))
        wait(lambda: self.title, "KNavalBattle")
        pause(0.5)

    def _confirm(self):
        wait(lambda: self.title.startswith("Network"), "its dialog")
        pause(0.3)
        self.desk.press("alt+o")
