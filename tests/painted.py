"""Watches the lettering that is painted rather than put in a label."""

from itertools import combinations

from PySide6.QtCore import QRect
from PySide6.QtGui import QFontMetrics, QPainter

from qtretro.shell.game.stage import Drawing
from qtretro.shell.style import pixels

# These come from the player or the machine, and may be of any length.
MAY_BE_SHORTENED = ("Wilhelmina Moss", "Zoë Dvořák", "/")


class Painted:
    def __init__(self, patch, may_narrow):
        """`patch` is like `setattr`. Only a translation may need a narrower face."""
        self.faults, self._lines = [], None
        narrow, draw, paint = pixels.narrow_to_fit, QPainter.drawText, Drawing.paint
        elide, choose = QFontMetrics.elidedText, pixels.face_to_fit

        def narrowing(painter, text, width):
            before = painter.font()
            narrow(painter, text, width)
            over = painter.fontMetrics().horizontalAdvance(text) - width
            if over > 0:
                self.faults.append(f"{text!r} is {over} pixels too wide")
            elif painter.font() != before and not may_narrow:
                self.faults.append(f"{text!r} needs a narrower face")

        def choosing(usual, fits):
            face = choose(usual, fits)
            if face is not usual and not may_narrow:
                self.faults.append(f"{fits.__qualname__} needs a narrower face")
            return face

        def drawing(painter, *where_and_text):
            self._note(painter.fontMetrics(), *where_and_text)
            draw(painter, *where_and_text)

        def painting(item, *arguments):
            self._lines = []
            paint(item, *arguments)
            self.faults += misplaced(self._lines, item.rect)
            self._lines = None

        def eliding(metrics, text, *how):
            short = elide(metrics, text, *how)
            if short != text and not any(each in text for each in MAY_BE_SHORTENED):
                self.faults.append(f"{text!r} is cut to {short!r}")
            return short

        patch(pixels, "narrow_to_fit", narrowing)
        patch(pixels, "face_to_fit", choosing)
        patch(QPainter, "drawText", drawing)
        patch(Drawing, "paint", painting)
        patch(QFontMetrics, "elidedText", eliding)

    def _note(self, metrics, first, second, text):
        if isinstance(first, QRect):
            place = metrics.boundingRect(first, int(second), text)
            if not first.contains(place):
                self.faults.append(f"{text!r} overflows its box")
        else:
            # From the capitals' top to the baseline, for lines may be set closer than their cells.
            top = second - metrics.capHeight()
            place = QRect(first + 1, top, metrics.horizontalAdvance(text) - 2, metrics.capHeight())
        if self._lines is not None and len(text.strip()) > 1:
            self._lines.append((text, place))

    def take(self):
        faults, self.faults = self.faults, []
        return faults


def misplaced(lines, room):
    for text, place in lines:
        if not room.contains(place):
            yield f"{text!r} leaves its drawing"
    # A text that is written twice has a shadow or an outline.
    for (one, here), (other, there) in combinations(lines, 2):
        if one != other and here.intersects(there):
            yield f"{one!r} overlaps {other!r}"
