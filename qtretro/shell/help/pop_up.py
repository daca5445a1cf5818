"""A definition, in a small shadowed box by its word."""

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QApplication, QLabel, QVBoxLayout, QWidget

from qtretro.shell.announcer import Announcer, in_sentences
from qtretro.shell.geometry.sizing import kept_inside
from qtretro.shell.help.pages import Definition
from qtretro.shell.style.assets import Face, font
from qtretro.shell.style.pixels import box
from qtretro.shell.style.schemes import Role

Event = QEvent.Type

_WIDTH, _MARGIN, _SHADOW, _GAP = 280, 8, 6, 3
_DISTURBANCES = Event.WindowDeactivate, Event.Move, Event.Resize, Event.Hide


class PopUp(QWidget):
    """The focus stays on the page, where a screen reader is listening. Any click or key ends it."""

    def __init__(self, page: QWidget, definition: Definition) -> None:
        super().__init__(page, Qt.WindowType.ToolTip | Qt.WindowType.NoDropShadowWindowHint)
        self.setWindowFlag(Qt.WindowType.FramelessWindowHint)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # Wayland sees through the shadow by this, and a desktop with no compositor by the mask.
        self.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)
        self.setAccessibleName(in_sentences(*definition))
        self._page, self._app = page, QApplication.instance() or page
        layout = QVBoxLayout(self)
        layout.setContentsMargins(_MARGIN, _MARGIN, _MARGIN + _SHADOW, _MARGIN + _SHADOW)
        layout.setSpacing(3)
        for text, face in zip(definition, (Face.DIALOG, Face.SMALL), strict=True):
            label = QLabel(text, self, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
            label.setFont(font(face))
            layout.addWidget(label)
        self.setFixedSize(_WIDTH, layout.totalHeightForWidth(_WIDTH))
        self._sheet = self.rect().adjusted(0, 0, -_SHADOW, -_SHADOW)
        self.setMask(self._shape())

    def show_by(self, word: QRect) -> None:
        """Under that part of the screen, or over it if there is no room."""
        screen = self._page.screen()
        room, rect = screen.availableGeometry(), self.rect()
        rect.moveTo(word.left() - _MARGIN, word.bottom() + _GAP)
        if rect.bottom() > room.bottom():
            rect.moveBottom(word.top() - _GAP)
        self.setScreen(screen)
        self.move(kept_inside(rect, room).topLeft())
        self.show()
        self._app.installEventFilter(self)
        Announcer.of(self._page).say(self.accessibleName(), passing=True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        # At the release, which would otherwise follow a link under the pointer.
        if kind in (Event.KeyPress, Event.MouseButtonRelease):
            self.close()
            return True
        if kind == Event.Wheel or (kind in _DISTURBANCES and watched is self._page.window()):
            self.close()
        elif kind in (Event.ShortcutOverride, Event.MouseButtonPress, Event.MouseButtonDblClick):
            event.accept()
            return True
        return False

    def hideEvent(self, event: QHideEvent) -> None:
        self._app.removeEventFilter(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        ink = self.palette().color(Role.Shadow)
        with QPainter(self) as painter:
            painter.setClipRegion(self.mask())
            painter.fillRect(self.rect(), ink)
            painter.fillRect(self._sheet, self.palette().color(Role.Window))
            box(painter, self._sheet, ink)

    def _shape(self) -> QRegion:
        """The sheet, and every other pixel of its shadow."""
        shape, sheet = QRegion(), self._sheet
        for y in range(_SHADOW, self.height()):
            left = _SHADOW if y > sheet.bottom() else sheet.width()
            for x in range(left + (left + y) % 2, self.width(), 2):
                shape += QRect(x, y, 1, 1)
        return shape.united(sheet)
