"""Putting menus, tool tips and dialogs in their places on Wayland.

Qt tells the compositor where a pop-up's owner is without allowing for the scale factor. It also
takes a place from these properties, which are not public: `tests/shell/test_wayland.py` watches
them.
"""

import os
import struct
from contextlib import suppress
from functools import cache
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, Qt
from PySide6.QtGui import QGuiApplication, QWindow
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from qtretro.shell.geometry.screens import scale_factor

Edge = Qt.Edge

# From xdg_positioner: how the compositor may move a pop-up to keep it on the screen.
_SLIDE_X, _SLIDE_Y, _FLIP_X = 1, 2, 4
_SUBMENU_OVERLAP = 2


def is_wayland() -> bool:
    return QGuiApplication.platformName().startswith("wayland")


@cache
def misplaces_dialogs() -> bool:
    """Whether this is GNOME's compositor from before it had a protocol for dialogs.

    That one puts a dialog over its window only for GTK, and a program cannot place its own.
    """
    offered = _interfaces() if is_wayland() else b""
    return b"gtk_shell1" in offered and b"xdg_wm_dialog_v1" not in offered


def _interfaces() -> bytes:
    """The compositor's list of what it offers, which Qt does not pass on."""
    # Not needed at start-up, nor anywhere but on Wayland.
    import socket

    address = Path(os.getenv("XDG_RUNTIME_DIR", ""), os.getenv("WAYLAND_DISPLAY", "wayland-0"))
    # wl_display.get_registry, and then wl_display.sync, whose answer ends the list.
    questions = struct.pack("=6I", 1, 12 << 16 | 1, 2, 1, 12 << 16, 3)
    done = struct.pack("=2I", 3, 12 << 16)
    answer = b""
    with suppress(OSError), socket.socket(socket.AF_UNIX) as compositor:
        compositor.settimeout(1)
        compositor.connect(str(address))
        compositor.sendall(questions)
        while done not in answer and (more := compositor.recv(4096)):
            answer += more
    return answer


class PopUpPlacer(QObject):
    """Anchors each pop-up that it watches, as it is shown."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show and isinstance(watched, QWidget):
            window = watched.windowHandle() if watched.isWindow() else None
            if window and window.type() in (Qt.WindowType.Popup, Qt.WindowType.ToolTip):
                _place(watched, window)
        return False


def _place(pop_up: QWidget, window: QWindow) -> None:
    if isinstance(pop_up, QMenu):
        item = pop_up.menuAction()
        for owner in item.associatedObjects():
            if isinstance(owner, QMenuBar) and not owner.actionGeometry(item).isEmpty():
                title = owner.actionGeometry(item).translated(owner.pos())
                _anchor(window, title, Edge.BottomEdge | Edge.LeftEdge, _SLIDE_X | _SLIDE_Y)
                return
            if isinstance(owner, QMenu) and owner.isVisible():
                row = owner.actionGeometry(item).adjusted(1, -1, 1 - _SUBMENU_OVERLAP, 0)
                _anchor(window, row, Edge.TopEdge | Edge.RightEdge, _FLIP_X | _SLIDE_X | _SLIDE_Y)
                return
    if parent := window.transientParent():
        corner = pop_up.pos() - parent.position()
        where = QRect(corner.x(), corner.y(), 1, 1)
        _anchor(window, where, Edge.TopEdge | Edge.LeftEdge, _SLIDE_X | _SLIDE_Y)


def _anchor(window: QWindow, rect: QRect, corner: Edge, freedom: int) -> None:
    """Hang the window from that corner of a rectangle in its parent."""
    scaled = QRectF(rect.topLeft() * scale_factor(), rect.size() * scale_factor()).toAlignedRect()
    window.setProperty("_q_waylandPopupAnchorRect", scaled)
    window.setProperty("_q_waylandPopupAnchor", corner.value)
    window.setProperty("_q_waylandPopupGravity", (Edge.BottomEdge | Edge.RightEdge).value)
    window.setProperty("_q_waylandPopupConstraintAdjustment", freedom)
