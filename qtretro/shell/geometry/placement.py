"""Where a window was, so that it can come back there at any zoom and on any screen."""

from dataclasses import dataclass

from PySide6.QtCore import QPoint
from PySide6.QtGui import QScreen

from qtretro.core.messages import InputError, tr
from qtretro.core.record import Record
from qtretro.shell.geometry.screens import screen_at


@dataclass(frozen=True)
class Placement:
    """The corner is in the desktop's units, and the rest in Qt's at the zoom of the time."""

    x: int
    y: int
    width: int
    height: int
    maximized: bool = False
    screen_height: int = 0
    """The screen's height then, so that the window keeps its share. With 0 it grows with zoom."""

    def __post_init__(self) -> None:
        if max(map(abs, (self.x, self.y, self.width, self.height, self.screen_height))) > 10**6:
            raise InputError(tr("it lies off any screen"))

    @property
    def screen(self) -> QScreen | None:
        """The screen that it was on, or None if that monitor has gone."""
        inside = QPoint(self.x + self.width // 2, self.y + self.height // 2)
        return screen_at(inside) or screen_at(QPoint(self.x, self.y))


def placement_record(window: str) -> Record[Placement]:
    return Record(f"windows/{window}", lambda: tr("a window's place"), Placement)
