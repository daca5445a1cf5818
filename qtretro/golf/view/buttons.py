"""The buttons on the table. Each is the face of a QAction."""

from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QAction, QColor, QPainter

from qtretro.core.messages import tr
from qtretro.shell.game.stage import Scene
from qtretro.shell.style import colours, pixels
from qtretro.shell.style.assets import Face, font


class Look(NamedTuple):
    face: QColor
    light: QColor
    lettering: Face
    z: int


ON_THE_TABLE = Look(colours.NAVY, colours.BLUE, Face.SYSTEM, -50)
ON_THE_PLAQUE = Look(colours.BLUE, colours.CYAN, Face.DIALOG, -30)
ON_THE_STATUS_LINE = Look(colours.NAVY, colours.BLUE, Face.DIALOG, 510)


class Button:
    """The label is the action's icon text, with "&" before the letter to show in yellow."""

    def __init__(
        self, scene: Scene, rect: QRect, action: QAction | None = None, look: Look = ON_THE_TABLE
    ) -> None:
        self.rect, self._look = rect, look
        self.action = action
        self._down = False
        self._drawing = scene.drawing(rect, self._paint, z=look.z)
        self._painted = "", True

    def offer(self, action: QAction | None) -> None:
        """Stand for this action, as it is now; with none, vanish."""
        self.action = action
        if self._painted != (self.label, self.is_enabled):
            self._painted = self.label, self.is_enabled
            self._drawing.update()

    @property
    def label(self) -> str:
        label = self.action.iconText() if self.action else ""
        if self.action and self.action.isCheckable():
            on = self.action.isChecked()
            return tr("{option} On", option=label) if on else tr("{option} Off", option=label)
        return label

    @property
    def is_enabled(self) -> bool:
        return bool(self.action and self.action.isEnabled())

    def hold(self, down: bool) -> None:
        self._down = down and self.is_enabled
        self._drawing.update()

    def _paint(self, painter: QPainter) -> None:
        if not self.action:
            return
        face, look = pixels.inset(self.rect, 1), self._look
        pixels.box(painter, self.rect, colours.BLACK, cut=1)
        if self._down:
            pixels.bevel(painter, face, look.face, colours.BLACK, lit=1, shaded=0)
        else:
            lit = 2 if look is ON_THE_TABLE else 1
            pixels.bevel(painter, face, look.face, look.light, colours.BLACK, lit=lit, shaded=1)
        painter.setFont(font(look.lettering))
        place = self.rect.translated(self._down + 1, self._down)
        ink, hot = (colours.WHITE, colours.YELLOW) if self.is_enabled else (colours.GREY,) * 2
        pixels.write_label(painter, place, self.label, ink, pixels.CENTRE, hot)
