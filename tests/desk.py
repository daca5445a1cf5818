"""The real program in a process of its own, and a virtual X desktop to run it on."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from qtretro import catalog
from qtretro.storage.store import Store

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = [sys.executable, "-m", "qtretro"]
PATIENCE = 30


def environment(**changes):
    """Ours, with no display unless one is given."""
    hidden = {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "QTRETRO_DEBUG"}
    # An installed program has its bytecode, and starts in half the time.
    hidden.add("PYTHONDONTWRITEBYTECODE")
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    return kept | {"PYTHONPATH": str(ROOT), "QTRETRO_LISTEN": "127.0.0.1"} | changes


def qtretro(*words, stdin=None, **changes):
    """Run a command to its end."""
    return subprocess.run(
        [*PROGRAM, *map(str, words)],
        env=environment(**changes),
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


def records(settings_file):
    result = qtretro("records", "--settings", settings_file)
    assert (result.returncode, result.stderr) == (0, "")
    return json.loads(result.stdout)


def history(settings_file):
    result = qtretro("history", "--settings", settings_file)
    assert (result.returncode, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


def saved_game(settings_file, name):
    """The set-up and moves of the game that was last played."""
    row = Store(settings_file, read_only=True).games.latest(name)
    return row and catalog.game(name).entry().KIND.record.read(row.saved)


def until(probe, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := probe()):
        assert time.monotonic() < deadline, f"still waiting for {what}"
        time.sleep(0.03)
    return found


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Desk(ExitStack):
    """Xvfb with openbox. All that it starts ends with it."""

    def __init__(self, folder, screen="1366x768", *, pictures=True):
        super().__init__()
        self.folder = folder
        self.screen = screen
        self.pictures = pictures
        self.settings = folder / "settings.ini"

    def __enter__(self):
        if not all(map(shutil.which, ("Xvfb", "openbox", "xdotool"))):
            pytest.skip("needs Xvfb, openbox and xdotool")
        quiet = {"stderr": subprocess.DEVNULL}
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{self.screen}x24", "-noreset"]
        command += ["-nocursor", *["-fbdir", str(self.folder)] * self.pictures]
        server = self.enter_context(running(command, stdout=subprocess.PIPE, text=True, **quiet))
        self.env = environment(DISPLAY=f":{server.stdout.readline().strip()}")
        ready = self.folder / "openbox-is-up"
        # With no bindings, openbox does not hold up the pointer at each click.
        config = self.folder / "rc.xml"
        config.write_text("<openbox_config><mouse/><keyboard/></openbox_config>")
        command = ["openbox", "--sm-disable", "--config-file", config]
        command += ["--startup", f"touch {ready}"]
        self.enter_context(running(command, env=self.env, stdout=subprocess.DEVNULL, **quiet))
        until(ready.exists, "openbox")
        return self

    def start(self, title, *words, under=(), **changes):
        """Start the program, and wait until the window with that title has the keyboard."""
        command = [*under, *PROGRAM, *map(str, words), "--settings", str(self.settings), "--mute"]
        return self.launch(title, command, **changes)

    def launch(self, title, command, **changes):
        options = {"env": self.env | changes, "stderr": subprocess.PIPE, "text": True}
        # Under Wine, Python cannot start with a file for its output.
        options |= {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
        process = self.enter_context(running(command, **options))
        self.wait_for(title)
        return process

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout.strip()

    def wait_for(self, title):
        until(lambda: self.xdotool("getactivewindow", "getwindowname") == title, title)
        # The window manager says so a moment before the program has heard of it.
        time.sleep(0.3)

    def type(self, keys):
        self.xdotool("type", "--delay", 0, keys)

    def press(self, *keys):
        self.xdotool("key", *keys)

    def give_name(self, name=""):
        """Answer the Top 10's dialog, and close the list that follows."""
        self.wait_for("Top 10")
        asking = self.xdotool("getactivewindow")
        self.xdotool("type", "--delay", 30, name)
        self.press("Return")
        until(lambda: self.xdotool("getactivewindow") != asking, "the list")
        self.wait_for("Top 10")
        self.press("Escape")

    def geometry(self):
        """The active window's x, y, width and height."""
        lines = self.xdotool("getactivewindow", "getwindowgeometry", "--shell").splitlines()
        found = dict(line.split("=") for line in lines)
        return tuple(int(found.get(name, 0)) for name in ("X", "Y", "WIDTH", "HEIGHT"))

    def picture(self):
        """The active window as it is on the screen, from Xvfb's own memory."""
        width, height = map(int, self.screen.split("x"))
        pixels = (self.folder / "Xvfb_screen0").read_bytes()[-4 * width * height :]
        return QImage(pixels, width, height, QImage.Format.Format_RGB32).copy(*self.geometry())

    def quit(self, process, key="ctrl+q"):
        self.press(key)
        assert (process.wait(PATIENCE), process.stderr.read()) == (0, "")
