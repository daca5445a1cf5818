"""What the packages say outside the games, by context. The installers' templates use the names."""

import tomllib
from pathlib import Path

from qtretro_dev import ROOT

FILE = Path(__file__).resolve()
_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))

INSTALLER, DESKTOP, APPSTREAM, MACOS = "Installer", "Desktop entry", "Software centre", "macOS"

TEXTS: dict[str, dict[str, str]] = {
    INSTALLER: {
        "welcome": "This installs Golf Solitaire and Destroyer, in the look of Windows 3.1.",
        "promise": "It needs no administrator, and it keeps any scores that you already have.",
        "finished": "The games are in the Start menu, under qtretro.",
        "play": "&Play now",
        "removing": "This removes the games. Your scores are kept.",
        "running": "Close qtretro first. Your game is saved.",
    },
    DESKTOP: {
        "summary": _PROJECT["project"]["description"],
        "keywords": "solitaire;patience;battleship;",
    },
    APPSTREAM: {
        "about": (
            "Two shareware classics, rebuilt in sixteen colours with the sound of a PC speaker. "
            "Both can be played by mouse, by keyboard or with a screen reader, and both save after "
            "every move."
        ),
        "golf": "Golf Solitaire, with a coach who knows the perfect score of every deal",
        "destroyer": (
            "Destroyer, a battleship game against an Admiral who learns your habits, or a friend"
        ),
    },
    MACOS: {
        "network": (
            "Destroyer finds and plays other players on your network when you host or join a game."
        ),
    },
}
