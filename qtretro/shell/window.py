"""A framed top-level window that remembers its place."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QIcon, QKeySequence, QResizeEvent, QScreen, QShortcut
from PySide6.QtWidgets import QDialog, QMainWindow, QMenu

from qtretro.core.game import GameKind
from qtretro.shell.frame import Border, Frame
from qtretro.shell.geometry.placement import Placement, placement_record
from qtretro.shell.geometry.screens import from_desktop, to_desktop
from qtretro.shell.geometry.sizing import kept_inside
from qtretro.shell.style.assets import picture
from qtretro.storage.store import Store


class Window(QMainWindow):
    """`name` picks the window's icon, its help page and its stored place."""

    closed = Signal()
    language_chosen = Signal(object)
    """In Control Panel: its code, or None for the system's."""
    moved_to_other_scale = Signal()
    """It is on another screen, or the desktop has given it another ratio."""
    help_wanted = Signal(object)
    """The name of a page, or None for the window's own."""

    def __init__(self, store: Store, name: str) -> None:
        super().__init__()
        self.store = store
        self.name = name
        self.frame = Frame(self, Border.SIZING)
        self.placement = placement_record(name)
        self.may_close: Callable[[], bool] = lambda: True
        """Is asked before anything is done to close it."""
        self.game_kinds: Callable[[], Sequence[GameKind[Any]]] | None = None
        """Lists every game of the suite, for Export, Import and Restore."""
        self._appeared_at = QRect()
        self._sized_for = 0
        """The screen's height when the window got its size, before any change of scale since."""
        # Without these hints Windows will not minimize a frameless window from its task bar.
        self.setWindowFlag(Qt.WindowType.WindowMinMaxButtonsHint)
        # Less than any tile: what is inside shrinks or scrolls.
        self.setMinimumSize(140, 140)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        art = picture(f"icons/{name}")
        icon = QIcon(art)
        icon.addPixmap(art.scaled(art.size() * 2))
        self.setWindowIcon(icon)
        QShortcut(QKeySequence("F10"), self, self._open_first_menu)

    def appear(self, screen: QScreen | None = None) -> None:
        """Show it where it last was, unless another screen is asked for; always wholly on one."""
        for menu in self.findChildren(QMenu):
            menu.setWindowFlag(Qt.WindowType.NoDropShadowWindowHint)
        stored = self.store.find(self.placement)
        screen = screen or (stored and stored.screen) or self.screen()
        room = screen.availableGeometry()
        size = self._kept_size(stored, screen) if stored else self._first_size(screen)
        rect = QRect(room.topLeft(), self._size_within(size, room.size()))
        # Or Qt would hide the last menus behind a chevron.
        menus = self.menuBar().sizeHint().width() + 2 * Border.SIZING.value
        rect.setWidth(min(max(rect.width(), menus), room.width()))
        if stored and stored.screen is screen:
            rect.moveTopLeft(from_desktop(QPoint(stored.x, stored.y), screen))
        else:
            rect.moveCenter(room.center())
        self.setWindowState(Qt.WindowState.WindowNoState)
        self.setScreen(screen)
        self.setGeometry(kept_inside(rect, room))
        self._appeared_at = self.geometry()
        self.show()
        # Only now, so that the system has a size to restore it to.
        if stored and stored.maximized:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.windowHandle().screenChanged.connect(self.moved_to_other_scale)

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def reopening(self) -> dict[str, Any]:
        """Arguments that open this window again as it is now. A change of zoom needs that."""
        return {}

    def why_not_reopen(self) -> str:
        """What to tell the player, if such a change must be put off."""
        return ""

    @property
    def open_dialogs(self) -> list[QDialog]:
        """The modal ones, with the one in front last."""
        return [
            each
            for each in self.findChildren(QDialog)
            if each.property("popsUp") and each.isVisible()
        ]

    def closeEvent(self, event: QCloseEvent) -> None:
        # Closing one dialog may open the next, such as the one that asks for a name.
        while shown := self.open_dialogs:
            shown[-1].reject()
        if self.isVisible() and self.normalGeometry().isValid():
            self._remember_place()
        super().closeEvent(event)
        self.closed.emit()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.moved_to_other_scale.emit()
        elif event.type() == QEvent.Type.Close and not self.may_close():
            event.ignore()
            return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size() != event.oldSize():
            self._sized_for = self.screen().size().height()
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.store.refresh()
            self.activated()
        super().changeEvent(event)

    def warm_up(self) -> None:
        """Just after the first frame, make what the first move would otherwise wait for."""

    def activated(self) -> None:
        """The player has come back to this window, perhaps from another copy of the program."""

    def _open_first_menu(self) -> None:
        if (bar := self.menuBar()).isEnabled() and bar.actions():
            bar.setActiveAction(bar.actions()[0])

    def _remember_place(self) -> None:
        rect, stored = self.normalGeometry(), self.store.find(self.placement)
        corner = to_desktop(rect.topLeft(), self.screen())
        size = rect.width(), rect.height()
        place = Placement(corner.x(), corner.y(), *size, self.isMaximized(), self._sized_for)
        if stored and stored.screen_height and rect.size() == self._appeared_at.size():
            # The size that it was given to fit is not one that the player chose.
            place = replace(stored, x=place.x, y=place.y, maximized=place.maximized)
        self.store.save(self.placement, place)

    def _first_size(self, screen: QScreen) -> QSize:
        return self.sizeHint()

    def _kept_size(self, stored: Placement, screen: QScreen) -> QSize:
        """Its share of the screen, or more if a larger zoom would crowd what it holds."""
        size, height = QSize(stored.width, stored.height), screen.size().height()
        share = size * (height / stored.screen_height if stored.screen_height > 0 else 1)
        return share.expandedTo(size.boundedTo(self._uncrowded_size()))

    def _uncrowded_size(self) -> QSize:
        return self.sizeHint()

    def _size_within(self, wanted: QSize, room: QSize) -> QSize:
        return wanted.boundedTo(room)
