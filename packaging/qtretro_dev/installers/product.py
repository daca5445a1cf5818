"""What every package says about the product, each fact taken from its one source."""

import subprocess
from pathlib import Path
from string import Template
from typing import NamedTuple

from PIL import Image

from qtretro import __version__
from qtretro.catalog import GAMES
from qtretro_dev import ROOT
from qtretro_dev.generate.package_texts import DESKTOP, TEXTS
from qtretro_dev.system import SetUpError

BUILD = ROOT / "build"
DIST = ROOT / "dist"
TEMPLATES = Path(__file__).with_name("templates")

_LICENCE = (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines()
FACTS = {
    "version": __version__,
    "summary": TEXTS[DESKTOP]["summary"],
    "copyright": next(line for line in _LICENCE if line.startswith("Copyright")),
}


class Program(NamedTuple):
    """An entry in the system's menu. With no command it is Game Manager."""

    command: str
    title: str

    @property
    def icon(self) -> str:
        return self.command or "manager"


PROGRAMS = (Program("", "Game Manager"), *(Program(game.name, game.title) for game in GAMES))


class _Template(Template):
    # NSIS and the shell both want $ for themselves.
    delimiter = "@"


def fill(template: str, **more: object) -> str:
    """A file from the templates folder, with each @name or @{name} filled in."""
    return _Template((TEMPLATES / template).read_text(encoding="utf-8")).substitute(FACTS | more)


def write(file: Path, text: str) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8", newline="\n")
    return file


def icon(name: str, size: int) -> Image.Image:
    """One of the program's own icons, with hard pixel edges at any multiple of its size."""
    from PySide6.QtGui import QImage

    image = Image.fromqimage(QImage(str(ROOT / f"resources/icons/{name}.xpm"))).convert("RGBA")
    whole = -(-size // image.width) * image.width
    return image.resize((whole, whole), Image.Resampling.NEAREST).resize(
        (size, size), Image.Resampling.BOX
    )


def run(*command: object, cwd: Path | None = None) -> None:
    """Run a tool, and show what it says only if it fails."""
    words = [str(word) for word in command]
    result = subprocess.run(words, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if result.returncode:
        raise SetUpError(f"{words[0]} failed:\n{result.stdout.decode(errors='replace')}")
