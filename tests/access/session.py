"""A desktop session of a test's own, so that the user's screen reader is never disturbed."""

import subprocess
import tempfile
from pathlib import Path

from tests.desk import running


def start_session(desk):
    """Give the desk a home and a session bus. Returns the home."""
    # Not under pytest's folder, whose path is too long for a socket.
    home = Path(desk.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
    for name in "AT_SPI_BUS_ADDRESS", "SPEECHD_ADDRESS", "PULSE_SERVER":
        desk.env.pop(name, None)
    for name in "HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME":
        desk.env[name] = str(home)
    desk.env |= {"GSETTINGS_BACKEND": "memory", "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
    command = ["dbus-daemon", "--session", "--print-address"]
    pipes = {"stderr": subprocess.DEVNULL, "stdout": subprocess.PIPE, "text": True}
    bus = desk.enter_context(running(command, env=desk.env, **pipes))
    desk.env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
    return home
