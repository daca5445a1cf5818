"""What is said of the game on the table, and what the scene is drawn from."""

from typing import NamedTuple

from PySide6.QtGui import QAction

from qtretro.golf.view.marks import Mark


class Remark(NamedTuple):
    """Whatever it leaves out is as usual."""

    message: str = ""
    plaque: tuple[str, ...] = ()
    """A headline, and the lines under it."""
    marks: tuple[Mark, ...] = ()
    buttons: tuple[QAction | None, ...] = ()
