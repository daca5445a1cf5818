"""Keeping the zoom right while the program runs, as screens and their scales change."""

from collections.abc import Callable, Sequence
from math import isclose
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QApplication

from qtretro.shell.geometry.screens import Display, scale_factor
from qtretro.shell.window import Window

# A desktop tells of one change in several steps, and a window may be in the middle of a drag.
_SETTLE_MS = 500


class Zoom(NamedTuple):
    """Device pixels to a pixel, and the scale factor that gives it on the windows' screen."""

    zoom: int
    factor: float

    @property
    def is_in_use(self) -> bool:
        return isclose(self.factor, scale_factor(), rel_tol=0.001)


def zoom_for(windows: Sequence[Window], chosen: int | None) -> Zoom:
    """A zoom that suits the last window, and fits them all."""
    return _zoom_on(list(map(Display.of, windows)), chosen)


def _zoom_on(displays: Sequence[Display], chosen: int | None) -> Zoom:
    *others, last = displays
    zoom = min([last.zoom_for(chosen), *(each.largest_zoom for each in others)])
    return Zoom(zoom, scale_factor() * zoom / last.ratio)


class ZoomWatcher(QObject):
    outdated = Signal()

    def __init__(
        self,
        parent: QObject,
        windows: Callable[[], Sequence[Window]],
        chosen: Callable[[], int | None],
    ) -> None:
        super().__init__(parent)
        self._windows, self._chosen = windows, chosen
        self._screen_changed = False
        self._settled = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settled.timeout.connect(self._check)
        for screen in QGuiApplication.screens():
            self._watch_screen(screen)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._watch_screen)

    def watch(self, window: Window) -> None:
        window.moved_to_other_scale.connect(self._settled.start)
        self._settled.start()

    def _watch_screen(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self._note_change)

    def _note_change(self) -> None:
        self._screen_changed = True
        self._settled.start()

    def _check(self) -> None:
        windows = self._windows()
        displays = list(map(Display.of, windows))
        # One factor cannot suit two scales, and trying would never end.
        if len({round(each.ratio, 2) for each in displays}) != 1:
            return
        zoom, ratio = _zoom_on(displays, self._chosen()), round(displays[0].ratio, 2)
        fits = all(ratio <= each.largest_zoom for each in displays)
        # A window that is only taken to another screen is left alone if it looks right there.
        if zoom.is_in_use or (ratio.is_integer() and fits and not self._screen_changed):
            self._screen_changed = False
        elif any(each.open_dialogs for each in windows) or QApplication.activePopupWidget():
            self._settled.start()
        else:
            self.outdated.emit()
