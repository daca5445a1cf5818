"""The real program under sway, a Wayland compositor, with no screen of its own."""

import json
import os
import shutil
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QImage

from tests.desk import PATIENCE, PROGRAM, environment, running, until

NOBODY = 65534


class Sway(ExitStack):
    """All that it starts ends with it."""

    def __init__(self, folder, screen="1920x1080", scale=1, *, tiled=False):
        super().__init__()
        self.settings, self.scale = folder / "settings.ini", scale
        self.config = f"output HEADLESS-1 mode {screen} scale {scale}\nxwayland disable\n"
        self.config += "default_border none\ndefault_floating_border none\nswaybg_command -\n"
        self.config += "" if tiled else 'for_window [app_id=".*"] floating enable\n'

    def __enter__(self):
        if not all(map(shutil.which, ("sway", "grim", "wtype"))):
            pytest.skip("needs sway, grim and wtype")
        home = Path(self.enter_context(tempfile.TemporaryDirectory()))
        (home / "config").write_text(self.config)
        self.env = environment(HOME=str(home), XDG_RUNTIME_DIR=str(home))
        self.env |= {"WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman"}
        self.env |= {"WLR_LIBINPUT_NO_DEVICES": "1"}
        self.env.pop("SWAYSOCK", None)
        command = ["sway", "-c", home / "config"]
        # It refuses to run as root.
        if os.geteuid() == 0:
            os.chown(home, NOBODY, NOBODY)
            command[:0] = "setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups"
        self.enter_context(running(command, env=self.env, stderr=subprocess.DEVNULL))
        self.env["SWAYSOCK"] = str(until(lambda: next(home.glob("sway-ipc.*"), None), "sway"))
        self.env["WAYLAND_DISPLAY"] = until(lambda: next(home.glob("wayland-?"), None), "it").name
        until(lambda: self.run("swaymsg", "-t", "get_outputs", check=False), "its output")
        # So that there is a keyboard between one key and the next.
        self.enter_context(running(["wtype", "-s", "400000"], env=self.env))
        return self

    def run(self, *command, check=True):
        words = list(map(str, command))
        options = {"capture_output": True, "check": check, "timeout": PATIENCE}
        return subprocess.run(words, env=self.env, **options).stdout

    def start(self, title, *words, program=PROGRAM):
        command = [*program, *map(str, words), "--settings", str(self.settings), "--mute"]
        options = {"env": self.env, "stderr": subprocess.PIPE, "text": True}
        process = self.enter_context(running(command, **options))
        self.wait_for(title)
        return process

    def windows(self):
        def walk(node):
            yield from [node] * ("app_id" in node)
            for child in node["nodes"] + node["floating_nodes"]:
                yield from walk(child)

        return list(walk(json.loads(self.run("swaymsg", "-t", "get_tree"))))

    def focused(self):
        return next((window for window in self.windows() if window["focused"]), {})

    def wait_for(self, title):
        until(lambda: self.focused().get("name") == title, title)

    def rect(self, title):
        """In device pixels. It is empty if there is no such window."""
        for window in self.windows():
            if window["name"] == title:
                sides = (window["rect"][side] for side in ("x", "y", "width", "height"))
                return QRect(*(round(side * self.scale) for side in sides))
        return QRect()

    def type(self, text):
        self.run("wtype", "-s", 150, "-d", 5, text)

    def press(self, *keys):
        for key in keys:
            *held, name = key.split("+")
            down, up = ([word for each in held for word in (way, each)] for way in ("-M", "-m"))
            self.run("wtype", "-s", 150, *down, "-k", name, *up)

    def picture(self):
        return QImage.fromData(self.run("grim", "-t", "ppm", "-"))

    def quit(self, process):
        self.press("ctrl+q")
        assert (process.wait(PATIENCE), process.stderr.read()) == (0, "")
