"""Screens in device pixels, and the zooms that suit them."""

import math
import os
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from qtretro.core.preferences import MAX_ZOOM, automatic_zoom

DIALOG_ROOM = QSize(600, 344)
"""Every dialog and menu fits in this, at zoom 1."""


def scale_factor() -> float:
    """How many of the desktop's units make one of Qt's. It is fixed for an application."""
    return float(os.environ.get("QT_SCALE_FACTOR", 1))


class Display(NamedTuple):
    """A screen, and how many device pixels one of Qt's units takes on it."""

    screen: QScreen
    ratio: float

    @classmethod
    def of(cls, window: QWidget) -> "Display":
        """Wayland rounds a screen's ratio up, and may forget a window's when the scale changes."""
        exact, whole = window.devicePixelRatio(), window.screen().devicePixelRatio()
        agree = math.ceil(round(exact / scale_factor(), 2)) == round(whole / scale_factor())
        return cls(window.screen(), exact if agree else whole)

    @property
    def height(self) -> int:
        return round(self.screen.size().height() * self.ratio)

    @property
    def largest_zoom(self) -> int:
        # Qt's own rounding must not cost a zoom that just fits.
        room = (self.screen.availableSize() + QSize(1, 1)) * self.ratio
        fits = min(room.width() // DIALOG_ROOM.width(), room.height() // DIALOG_ROOM.height())
        return max(1, min(MAX_ZOOM, fits))

    def zoom_for(self, chosen: int | None) -> int:
        """The chosen zoom or else the automatic one, lowered until the dialogs fit."""
        height = self.height + round(self.ratio / 2)
        return min(chosen or automatic_zoom(height), self.largest_zoom)


# Qt scales each screen about its own corner, which it leaves where the desktop has it.
def to_desktop(point: QPoint, screen: QScreen) -> QPoint:
    corner = screen.geometry().topLeft()
    return corner + (point - corner) * scale_factor()


def from_desktop(point: QPoint, screen: QScreen) -> QPoint:
    corner = screen.geometry().topLeft()
    return corner + (point - corner) / scale_factor()


def screen_at(point: QPoint) -> QScreen | None:
    """The screen that holds a point in the desktop's units."""
    for screen in QGuiApplication.screens():
        if QRect(screen.geometry().topLeft(), screen.size() * scale_factor()).contains(point):
            return screen
    return None
