"""The plaque beside the played pile, for the verdict and for what the caddie says."""

from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QFontMetrics, QPainter

from qtretro.golf.view import layout
from qtretro.golf.view.layout import NOTICE
from qtretro.shell.game.stage import Scene
from qtretro.shell.style import colours, pixels
from qtretro.shell.style.assets import Face, font
from qtretro.shell.style.pixels import CENTRE, box, inset, write

_WRAPPED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
_MARGIN, _HEADLINE, _FIGURES = 7, 18, 24
_STAR = """
    .....#..... .....#..... ....###.... ########### .#########. ..#######..
    ...#####... ..#######.. ..###.###.. .###...###. .#.......#.
"""


def plaque(painter: QPainter, rect: QRect) -> None:
    """A navy board with a yellow line round it, and a shadow."""
    painter.fillRect(rect.translated(3, 3), pixels.dither(colours.BLACK))
    painter.fillRect(rect, colours.NAVY)
    box(painter, rect, colours.BLACK)
    box(painter, inset(rect, 2), colours.YELLOW)


class Wording(NamedTuple):
    headline: str = ""
    lines: tuple[str, ...] = ()
    figures: tuple[str, ...] = ()
    """A verdict's three. They take the whole plaque, with room for its choices."""
    starred: bool = False


class Notice:
    def __init__(self, scene: Scene) -> None:
        self.wording = Wording()
        self._drawing = scene.drawing(NOTICE.adjusted(0, 0, 3, 3), self._paint, z=-40)

    @property
    def lines(self) -> tuple[str, ...]:
        """All that it says, from the top."""
        headline, lines, figures, _ = self.wording
        return (headline, *figures, *lines) if headline else ()

    @property
    def fits(self) -> bool:
        headline = QFontMetrics(font(Face.SYSTEM)).horizontalAdvance(self.wording.headline)
        return headline <= NOTICE.width() - 2 * _MARGIN and self._height <= NOTICE.height()

    def show(self, wording: Wording) -> None:
        if wording != self.wording:
            self.wording = wording
            self._drawing.update()

    @property
    def _height(self) -> int:
        room, text = inset(NOTICE, _MARGIN), "\n".join(self.wording.lines)
        lines = QFontMetrics(font(Face.DIALOG)).boundingRect(room, _WRAPPED, text).height()
        more = _FIGURES + layout.choice(0).height() if self.wording.figures else 0
        return 2 * _MARGIN + _HEADLINE + lines + more

    def _paint(self, painter: QPainter) -> None:
        headline, lines, figures, starred = self.wording
        if not headline:
            return
        board = QRect(NOTICE)
        if not figures:
            board.setHeight(min(self._height + 2, NOTICE.height()))
            board.translate(0, (NOTICE.height() - board.height()) // 2)
        plaque(painter, board)
        rest = inset(board, _MARGIN)
        row = QRect(rest.x(), rest.y(), rest.width(), 16)
        place = write(painter, row, headline, colours.YELLOW, CENTRE, Face.SYSTEM)
        for x in (place.left() - 19, place.right() + 8) if starred else ():
            pixels.stencil(painter, QPoint(x, place.y() + 2), _STAR, colours.YELLOW)
        rest.setTop(rest.top() + _HEADLINE)
        for number, figure in enumerate(figures):
            field = layout.choice(number)
            field.moveTop(rest.top() + 1)
            painter.fillRect(field, colours.WHITE)
            box(painter, field, colours.BLACK)
            write(painter, field.translated(0, 1), figure, colours.BLACK, CENTRE, Face.SYSTEM)
        rest.setTop(rest.top() + (_FIGURES + 2 if figures else 0))
        painter.setFont(font(Face.DIALOG))
        painter.setPen(colours.WHITE)
        painter.drawText(rest, _WRAPPED, "\n".join(lines))
