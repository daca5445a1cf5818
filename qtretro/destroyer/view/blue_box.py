"""The blue box above the grids, which carries every message of the game."""

from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QColor, QFontMetrics, QPainter

from qtretro.destroyer.view.messages import Message
from qtretro.shell.game.stage import Scene
from qtretro.shell.style import colours
from qtretro.shell.style.assets import Face, font
from qtretro.shell.style.pixels import bevel, box, inset, stencil, write

RECT = QRect(8, 2, 624, 62)

_TEXT = RECT.adjusted(12, 4, -12, -4)
_HEADLINE = 18
_SHELL = """
    ....w....  ...www...  ..wwwss..  ..wwwss..  .wwwwsss.  .wwwwsss.  .rrrrrrr.  .yyyyyoo.
    .ywyyyoo.  .ywyyyoo.  .ywyyyoo.  .ywyyyoo.  .ywyyyoo.  ..ooooo..  yyyyyyyoo
"""
_SHELL_INKS = (
    ("w", colours.WHITE),
    ("s", colours.SILVER),
    ("r", colours.RED),
    ("y", colours.YELLOW),
    ("o", colours.OLIVE),
)
_SHELL_PITCH = 13


class Row(NamedTuple):
    place: QRect
    text: str
    face: Face
    ink: QColor


class BlueBox:
    def __init__(self, scene: Scene) -> None:
        self.message = Message("")
        self.typed = ""
        self._room = QRect(_TEXT)
        self._drawing = scene.drawing(RECT, self._paint)

    def say(self, message: Message) -> None:
        if message != self.message:
            self.message = message
            self._drawing.update()

    def echo(self, typed: str) -> None:
        """Show after the headline the cell that is being typed."""
        if typed != self.typed:
            self.typed = typed
            self._drawing.update()

    def keep_left_of(self, x: int | None) -> None:
        """Wrap the text clear of something that lies over the box from `x` on."""
        right = _TEXT.right() if x is None else min(_TEXT.right(), x - 6)
        if right != self._room.right():
            self._room.setRight(right)
            self._drawing.update()

    def rows(self) -> list[Row]:
        """The lines in the largest face that fits. If none does, the older news is left out."""
        lines = [
            (line, colours.CYAN if number == self.message.stale else colours.WHITE)
            for number, line in enumerate(self.message.lines)
        ]
        fresh = [(line, ink) for line, ink in lines if ink == colours.WHITE]
        for shown, face in product((lines, fresh), Face):
            rows = self._laid_out(shown, face)
            if all(inset(RECT, 3).contains(row.place) for row in rows):
                return rows
        # A long run of hits is told from as far back as there is room for.
        places = [row.place for row in rows if row.place.bottom() < RECT.bottom() - 2]
        last = zip(places, rows[len(rows) - len(places) :], strict=True)
        return [row._replace(place=QRect(at.topLeft(), row.place.size())) for at, row in last]

    def _laid_out(self, lines: list[tuple[str, QColor]], face: Face) -> list[Row]:
        metrics = QFontMetrics(font(face))
        pitch = metrics.height() + (1 if face is Face.SYSTEM else -1)
        rows: list[Row] = []
        for line, ink in lines:
            for text in _wrapped(line, metrics, self._room.width()):
                y = self._room.y() + _HEADLINE + len(rows) * pitch
                place = QRect(self._room.x(), y, metrics.horizontalAdvance(text), pitch)
                rows.append(Row(place, text, face, ink))
        return rows

    def _paint(self, painter: QPainter) -> None:
        bevel(painter, RECT, colours.BLUE, colours.GREY, colours.WHITE)
        box(painter, inset(RECT, 2), colours.BLACK)
        headline = QRect(self._room.x(), self._room.y(), self._room.width(), _HEADLINE)
        said = write(painter, headline, self.message.headline, colours.YELLOW, face=Face.SYSTEM)
        if self.typed:
            write(painter, said.translated(said.width() + 8, 0), f"{self.typed}_", colours.WHITE)
        for place, row, face, ink in self.rows():
            write(painter, place, row, ink, face=face)
        left, loaded = self.message.shells
        for shell in range(loaded):
            corner = QPoint(headline.right() - 8 - shell * _SHELL_PITCH, headline.y() + 2)
            for mark, ink in _SHELL_INKS:
                stencil(painter, corner, _SHELL, ink if shell < left else colours.NAVY, mark)


def _wrapped(line: str, metrics: QFontMetrics, width: int) -> list[str]:
    if line and metrics.horizontalAdvance(line) <= width:
        return [line]
    rows: list[str] = []
    for word in line.split():
        if rows and metrics.horizontalAdvance(f"{rows[-1]} {word}") <= width:
            rows[-1] += f" {word}"
        else:
            rows.append(word)
    return rows
