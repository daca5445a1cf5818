"""What is said of the game on the table."""

from dataclasses import dataclass

from PySide6.QtGui import QAction

from qtretro.golf.game import Game
from qtretro.golf.view.marks import Mark
from qtretro.golf.view.review_chart import Plot


@dataclass(frozen=True)
class Remark:
    """Whatever it leaves out is as usual."""

    message: str = ""
    notice: tuple[str, ...] = ()
    """A headline, and the lines under it."""
    marks: tuple[Mark, ...] = ()
    position: Game | None = None
    buttons: tuple[QAction | None, ...] = ()
    plot: Plot | None = None
