"""What is said of the game on the table."""

from dataclasses import dataclass

from PySide6.QtGui import QAction

from qtretro.golf.model.game import Game
from qtretro.golf.review.drawing import Plot
from qtretro.golf.view.marks import Mark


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
