"""The caddie's marks: a frame round a card, with a word on it so that colour is not all."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from qtretro.shell.game.stage import WHOLE, Scene
from qtretro.shell.style import colours
from qtretro.shell.style.assets import Face
from qtretro.shell.style.pixels import CENTRE, box, inset, write


class Mark(NamedTuple):
    card: QRect
    word: str
    good: bool = True


class Marks:
    def __init__(self, scene: Scene) -> None:
        self.shown: Sequence[Mark] = ()
        self._drawing = scene.drawing(WHOLE, self._paint, z=400, cached=False)

    def show(self, *marks: Mark) -> None:
        for mark in (*self.shown, *marks) if marks != self.shown else ():
            self._drawing.update(inset(mark.card, -4))
        self.shown = marks

    def _paint(self, painter: QPainter) -> None:
        for card, word, good in self.shown:
            ground, ink = (colours.YELLOW, colours.BLACK) if good else (colours.RED, colours.WHITE)
            box(painter, inset(card, -4), colours.BLACK, cut=1)
            for depth in (-3, -2, -1):
                box(painter, inset(card, depth), ground)
            tag = QRect(card.x() - 1, card.bottom() - 18, card.width() + 2, 20)
            painter.fillRect(tag, ground)
            painter.fillRect(card.x(), tag.y(), card.width(), 1, colours.BLACK)
            write(painter, tag.translated(0, 2), word, ink, CENTRE, Face.SYSTEM)
