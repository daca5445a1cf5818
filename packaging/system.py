"""The libraries and programs that pip cannot supply, and how to get them on Linux."""

import ctypes
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterable
from typing import NamedTuple


class SetUpError(Exception):
    """Set-up cannot go on. The message says what to do."""


class Need(NamedTuple):
    """A shared library or a program, and the package that holds it under each manager."""

    file: str
    apt: str
    dnf: str
    pacman: str


# What Qt's wheels link to and do not bring, less what these packages pull in themselves.
QT_LIBRARIES = (
    Need("libEGL.so.1", "libegl1", "libglvnd-egl", "libglvnd"),
    Need("libGL.so.1", "libgl1", "libglvnd-glx", "libglvnd"),
    Need("libX11-xcb.so.1", "libx11-xcb1", "libX11-xcb", "libx11"),
    Need("libdbus-1.so.3", "libdbus-1-3", "dbus-libs", "dbus"),
    Need("libfontconfig.so.1", "libfontconfig1", "fontconfig", "fontconfig"),
    Need("libglib-2.0.so.0", "libglib2.0-0", "glib2", "glib2"),
    Need("libwayland-cursor.so.0", "libwayland-cursor0", "libwayland-cursor", "wayland"),
    Need("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    Need("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    Need("libxcb-image.so.0", "libxcb-image0", "xcb-util-image", "xcb-util-image"),
    Need("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    Need("libxcb-randr.so.0", "libxcb-randr0", "libxcb", "libxcb"),
    Need(
        "libxcb-render-util.so.0",
        "libxcb-render-util0",
        "xcb-util-renderutil",
        "xcb-util-renderutil",
    ),
    Need("libxcb-shape.so.0", "libxcb-shape0", "libxcb", "libxcb"),
    Need("libxcb-sync.so.1", "libxcb-sync1", "libxcb", "libxcb"),
    Need("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb", "libxcb"),
    Need("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    Need("libzstd.so.1", "libzstd1", "libzstd", "zstd"),
    # QtMultimedia's, and those of QtNetwork, which it loads.
    Need("libXrandr.so.2", "libxrandr2", "libXrandr", "libxrandr"),
    Need("libbrotlidec.so.1", "libbrotli1", "libbrotli", "brotli"),
    Need("libgssapi_krb5.so.2", "libgssapi-krb5-2", "krb5-libs", "krb5"),
    Need("libpulse.so.0", "libpulse0", "pulseaudio-libs", "libpulse"),
    Need("libva-drm.so.2", "libva-drm2", "libva", "libva"),
)

TEST_PROGRAMS = (
    Need("Xvfb", "xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"),
    Need("openbox", "openbox", "openbox", "openbox"),
    Need("xdotool", "xdotool", "xdotool", "xdotool"),
)

# On a desktop this would displace PipeWire, so nobody is asked for it; its tests skip instead.
SOUND_SERVER = (
    Need("pulseaudio", "pulseaudio", "pulseaudio", "pulseaudio"),
    Need("parec", "pulseaudio-utils", "pulseaudio-utils", "libpulse"),
)

INSTALL = {
    "apt": ["apt-get", "install", "-y", "--no-install-recommends"],
    "dnf": ["dnf", "install", "-y"],
    "pacman": ["pacman", "-S", "--needed", "--noconfirm"],
}


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def is_present(file: str) -> bool:
    if ".so." not in file:
        return shutil.which(file) is not None
    try:
        ctypes.CDLL(file)
    except OSError:
        return False
    return True


def find_manager() -> str | None:
    return next((name for name, words in INSTALL.items() if shutil.which(words[0])), None)


def install(manager: str, packages: Iterable[str]) -> None:
    """Install packages as root; tell anyone else the command."""
    command = [*INSTALL[manager], *sorted(set(packages))]
    if not is_root():
        raise SetUpError(
            f"some system packages are missing. Run this, then try again:\n"
            f"  sudo {shlex.join(command)}"
        )
    print(f"Running {shlex.join(command)}", file=sys.stderr)
    unattended = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    if manager == "apt":
        # One unreachable source fails the update, yet the install may well succeed without it.
        subprocess.run(["apt-get", "update", "-qq"], env=unattended, stdout=sys.stderr)
    if subprocess.run(command, env=unattended, stdout=sys.stderr).returncode:
        raise SetUpError(f"this failed: {shlex.join(command)}")


def provide(needs: Iterable[Need]) -> None:
    """See that the system has all of `needs`. Elsewhere than on Linux, the wheels are enough."""
    missing = [need for need in needs if sys.platform == "linux" and not is_present(need.file)]
    if not missing:
        return
    manager = find_manager()
    if manager is None:
        files = " ".join(need.file for need in missing)
        raise SetUpError(f"install the system packages that hold these, then try again: {files}")
    install(manager, (getattr(need, manager) for need in missing))
