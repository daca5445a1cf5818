"""The systems that packages are built for, and the Python, Qt and libraries that go into them."""

import platform
import sys
from typing import NamedTuple

PYTHON = "3.12"
PYSIDE = "6.12.1"
# The oldest systems that this PySide6's wheels run on.
MACOS = "14.4"
GLIBC = "2.34"
# What play between machines needs.
LIBRARIES = {
    "PyNaCl": "1.6.2",
    "cffi": "2.1.1",
    # 0.9 needs cryptography, which is 4 MB and has no wheel for Intel Macs.
    "spake2": "0.8",
    "hkdf": "0.0.3",
    "zeroconf": "0.154.1",
    "ifaddr": "0.2.0",
}


class Target(NamedTuple):
    system: str
    processor: str
    conda: str
    wheel: str
    library_wheel: str
    zig: str
    plugins: tuple[str, ...]

    @property
    def library(self) -> str:
        """Python's folder of modules, under its home."""
        return "Lib" if self.system == "windows" else f"lib/python{PYTHON}"

    @property
    def extensions(self) -> str:
        return "DLLs" if self.system == "windows" else f"{self.library}/lib-dynload"


def _mac(processor: str, conda: str, zig: str) -> Target:
    system = f"macosx_{MACOS.split('.')[0]}_0"
    wheels = f"{system}_universal2", f"{system}_{processor}"
    plugins = "qcocoa", "qsecuretransportbackend"
    return Target("macos", processor, conda, *wheels, f"{zig}-macos.{MACOS}", plugins)


# Each has a plug-in that ends in "backend", by which wss:// uses the system's own TLS.
WINDOWS = Target(
    "windows",
    "x86_64",
    "win-64",
    "win_amd64",
    "win_amd64",
    "x86_64-windows-gnu",
    ("qwindows", "qschannelbackend"),
)
MACS = {
    "arm64": _mac("arm64", "osx-arm64", "aarch64"),
    "x86_64": _mac("x86_64", "osx-64", "x86_64"),
}
LINUX = Target(
    "linux",
    "x86_64",
    "linux-64",
    f"manylinux_{GLIBC.replace('.', '_')}_x86_64",
    "manylinux2014_x86_64",
    f"x86_64-linux-gnu.{GLIBC}",
    (
        *("qxcb", "qwayland", "xdg-shell", "qopensslbackend"),
        # For accents and input methods in names and chat.
        *("composeplatforminput*", "ibusplatforminput*"),
    ),
)


def host() -> str:
    """The conda platform of this machine."""
    arm = platform.machine().lower() in ("arm64", "aarch64")
    return {
        "win32": "win-64",
        "darwin": "osx-arm64" if arm else "osx-64",
        "linux": "linux-aarch64" if arm else "linux-64",
    }[sys.platform]
