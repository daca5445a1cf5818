"""The line under the boards: the rules in force, and the battle at a glance."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter

from qtretro.shell.game.stage import Scene
from qtretro.shell.style import colours
from qtretro.shell.style.assets import Face, font
from qtretro.shell.style.pixels import LEFT, RIGHT, write

RECT = QRect(10, 466, 620, 14)


class StatusLine:
    def __init__(self, scene: Scene) -> None:
        self.rules = self.glance = ""
        self._scene, self._drawing = scene, scene.drawing(RECT, self._paint)

    def show(self, rules: str, glance: str) -> None:
        if (rules, glance) != (self.rules, self.glance):
            self.rules, self.glance = rules, glance
            self._drawing.update()

    def _paint(self, painter: QPainter) -> None:
        ink = colours.WHITE if self._scene.high_contrast else colours.BLACK
        room = RECT.width() - write(painter, RECT, self.glance, ink, RIGHT, Face.DIALOG).width() - 8
        painter.setFont(font(Face.SMALL))
        rules = painter.fontMetrics().elidedText(self.rules, Qt.TextElideMode.ElideRight, room)
        write(painter, RECT, rules, ink, LEFT)
