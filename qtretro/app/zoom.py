"""Keeping the zoom right while the program runs, as screens and their scales change."""

from collections.abc import Callable, Sequence
from math import isclose

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QApplication

from qtretro.shell.geometry.screens import Display, scale_factor
from qtretro.shell.window import Window

# A desktop tells of one change in several steps, and a window may be in the middle of a drag.
_SETTLE_MS = 500


def factor_for(displays: Sequence[Display], chosen: int | None) -> float:
    """The scale factor for a zoom that suits the last display, and fits them all."""
    *others, last = displays
    zoom = min([last.zoom_for(chosen), *(each.largest_zoom for each in others)])
    return scale_factor() * zoom / last.ratio


def is_in_use(factor: float) -> bool:
    return isclose(factor, scale_factor(), rel_tol=0.001)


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
        factor, ratio = factor_for(displays, self._chosen()), round(displays[0].ratio, 2)
        fits = all(ratio <= each.largest_zoom for each in displays)
        # A window that is only taken to another screen is left alone if it looks right there.
        if is_in_use(factor) or (ratio.is_integer() and fits and not self._screen_changed):
            self._screen_changed = False
        elif any(each.open_dialogs for each in windows) or QApplication.activePopupWidget():
            self._settled.start()
        else:
            self.outdated.emit()
