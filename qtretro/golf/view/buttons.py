"""The buttons on the table. Each is the face of a QAction."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QAction, QPainter

from qtretro.core.messages import tr
from qtretro.shell.game.stage import Scene
from qtretro.shell.style import colours, pixels
from qtretro.shell.style.assets import Face, font


class Button:
    """The label is the action's icon text, with "&" before the letter to show in yellow."""

    def __init__(self, scene: Scene, rect: QRect, action: QAction | None = None) -> None:
        self.rect = rect
        self.action = action
        self._down = False
        self._drawing = scene.drawing(rect, self._paint, z=-50)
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
        face = pixels.inset(self.rect, 1)
        pixels.box(painter, self.rect, colours.BLACK, cut=1)
        if self._down:
            pixels.bevel(painter, face, colours.NAVY, colours.BLACK, lit=1, shaded=0)
        else:
            pixels.bevel(painter, face, colours.NAVY, colours.BLUE, colours.BLACK, shaded=1)
        painter.setFont(font(Face.SYSTEM))
        place = self.rect.translated(self._down + 1, self._down)
        ink, hot = (colours.WHITE, colours.YELLOW) if self.is_enabled else (colours.GREY,) * 2
        pixels.write_label(painter, place, self.label, ink, pixels.CENTRE, hot)
