"""Where a page's links lie, and their underlines. Qt's own are uneven when zoomed."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject, QPoint, QRect
from PySide6.QtGui import QPainter, QPaintEvent, QTextBlock, QTextFragment
from PySide6.QtWidgets import QTextBrowser

from qtretro.shell.style.schemes import Role


def underlines(page: QTextBrowser) -> Iterator[tuple[str, QRect]]:
    """Each link's target, and the row of the viewport under its words, once for each line."""
    scrolled = QPoint(page.horizontalScrollBar().value(), page.verticalScrollBar().value())
    block = page.document().begin()
    while block.isValid():
        parts = block.begin()
        while not parts.atEnd():
            if target := parts.fragment().charFormat().anchorHref():
                for row in _rows_under(block, parts.fragment()):
                    yield target, row.translated(-scrolled)
            parts += 1
        block = block.next()


def _rows_under(block: QTextBlock, words: QTextFragment) -> Iterator[QRect]:
    corner = block.document().documentLayout().blockBoundingRect(block).topLeft()
    first = words.position() - block.position()
    for line in map(block.layout().lineAt, range(block.layout().lineCount())):
        start = max(first, line.textStart())
        end = min(first + words.length(), line.textStart() + line.textLength())
        if start < end:
            left, right = (line.cursorToX(at)[0] for at in (start, end))  # type: ignore[index]
            # The space at which a line breaks is not underlined.
            width = min(right, line.naturalTextRect().right()) - left
            y = corner.y() + line.y() + line.ascent() + 1
            yield QRect(round(corner.x() + left), round(y), round(width), 1)


class Underliner(QObject):
    """A solid line leads to a page, and a dotted one to a definition."""

    def __init__(self, page: QTextBrowser) -> None:
        super().__init__(page)
        self._page = page
        page.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QPaintEvent):
            return False
        self._page.paintEvent(event)
        ink = self._page.palette().color(Role.Link)
        with QPainter(self._page.viewport()) as painter:
            for target, row in underlines(self._page):
                if target.startswith("#"):
                    for x in range(row.left(), row.right() + 1, 2):
                        painter.fillRect(x, row.y(), 1, 1, ink)
                else:
                    painter.fillRect(row, ink)
        return True
