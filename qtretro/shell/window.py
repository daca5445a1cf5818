"""A framed top-level window that remembers its place."""

from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QEvent, QRect, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QIcon
from PySide6.QtWidgets import QDialog, QMainWindow, QMenu

from qtretro.core.messages import InputError, tr
from qtretro.core.record import Record
from qtretro.shell.frame import Border, Frame
from qtretro.shell.sizing import kept_inside
from qtretro.shell.style.assets import picture
from qtretro.storage.store import Store


@dataclass(frozen=True)
class Placement:
    """A window's corner in device pixels, and its size at zoom 1, to grow with the zoom."""

    x: int
    y: int
    width: int
    height: int
    maximized: bool = False

    def __post_init__(self) -> None:
        if max(map(abs, (self.x, self.y, self.width, self.height))) > 10**6:
            raise InputError(tr("it lies off any screen"))


class Window(QMainWindow):
    """`name` picks the window's icon, its help page and its stored place."""

    closed = Signal()
    help_wanted = Signal(object)
    """The name of a page, or None for the window's own."""

    def __init__(self, store: Store, name: str) -> None:
        super().__init__()
        self.store = store
        self.name = name
        self.frame = Frame(self, Border.SIZING)
        self.placement = Record(f"windows/{name}", lambda: tr("a window's place"), Placement)
        # Without these hints Windows will not minimize a frameless window from its task bar.
        self.setWindowFlag(Qt.WindowType.WindowMinMaxButtonsHint)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        art = picture(f"icons/{name}")
        icon = QIcon(art)
        icon.addPixmap(art.scaled(art.size() * 2))
        self.setWindowIcon(icon)

    def appear(self) -> None:
        """Show the window where it last was, or else in the middle; always wholly on a screen."""
        for menu in self.findChildren(QMenu):
            menu.setWindowFlag(Qt.WindowType.NoDropShadowWindowHint)
        stored, zoom = self.store.find(self.placement), self.devicePixelRatio()
        room = self.screen().availableGeometry()
        if stored:
            rect = QRect(int(stored.x / zoom), int(stored.y / zoom), stored.width, stored.height)
            screen = QGuiApplication.screenAt(rect.center()) or self.screen()
            room = screen.availableGeometry()
            rect.setSize(self._size_within(rect.size(), room.size()))
        else:
            rect = QRect(room.topLeft(), self._size_within(self.sizeHint(), room.size()))
            rect.moveCenter(room.center())
        self.setGeometry(kept_inside(rect, room))
        if stored and stored.maximized:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.show()

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def reopening(self) -> dict[str, Any]:
        """Arguments that open this window again as it is now. A change of zoom needs that."""
        return {}

    def closeEvent(self, event: QCloseEvent) -> None:
        # Closing one dialog may open the next, such as the one that asks for a name.
        while shown := [d for d in self.findChildren(QDialog) if d.isWindow() and d.isVisible()]:
            shown[-1].reject()
        rect, zoom = self.normalGeometry(), self.devicePixelRatio()
        if self.isVisible() and rect.isValid():
            corner = round(rect.x() * zoom), round(rect.y() * zoom)
            place = Placement(*corner, rect.width(), rect.height(), self.isMaximized())
            self.store.save(self.placement, place)
        super().closeEvent(event)
        self.closed.emit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.store.refresh()
            self.activated()
        super().changeEvent(event)

    def warm_up(self) -> None:
        """Just after the first frame, make what the first move would otherwise wait for."""

    def activated(self) -> None:
        """The player has come back to this window, perhaps from another copy of the program."""

    def _size_within(self, wanted: QSize, room: QSize) -> QSize:
        return wanted.boundedTo(room)
