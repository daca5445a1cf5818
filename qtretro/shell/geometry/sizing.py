"""Moving and sizing a frameless window, by mouse and by keys."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

Edge = Qt.Edge

_KEY_STEP = 8
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


def cursor_for(edges: Edge) -> Qt.CursorShape:
    across = edges & (Edge.LeftEdge | Edge.RightEdge)
    down = edges & (Edge.TopEdge | Edge.BottomEdge)
    if across and down:
        falling = (across == Edge.LeftEdge) == (down == Edge.TopEdge)
        return Qt.CursorShape.SizeFDiagCursor if falling else Qt.CursorShape.SizeBDiagCursor
    if across:
        return Qt.CursorShape.SizeHorCursor
    return Qt.CursorShape.SizeVerCursor if down else Qt.CursorShape.ArrowCursor


def _reshape(host: QWidget, start: QRect, edges: Edge, by: QPoint) -> None:
    """Move the given edges, or with none the whole window."""
    rect = QRect(start) if edges else start.translated(by)
    least = host.minimumSize().expandedTo(host.minimumSizeHint())
    if edges & Edge.LeftEdge:
        rect.setLeft(min(start.left() + by.x(), start.right() + 1 - least.width()))
    if edges & Edge.TopEdge:
        rect.setTop(min(start.top() + by.y(), start.bottom() + 1 - least.height()))
    if edges & Edge.RightEdge:
        rect.setWidth(max(start.width() + by.x(), least.width()))
    if edges & Edge.BottomEdge:
        rect.setHeight(max(start.height() + by.y(), least.height()))
    if not host.isWindow() and (parent := host.parentWidget()):
        room = parent.contentsRect()
        rect = rect.intersected(room) if edges else kept_inside(rect, room)
    host.setGeometry(rect)


def kept_inside(rect: QRect, room: QRect) -> QRect:
    """The rectangle, moved as little as brings it into the room. Its top left has priority."""
    x = max(room.left(), min(rect.x(), room.right() + 1 - rect.width()))
    y = max(room.top(), min(rect.y(), room.bottom() + 1 - rect.height()))
    return QRect(QPoint(x, y), rect.size())


class Drag:
    """A drag of the caption or the border, done by the desktop wherever it offers to."""

    def __init__(self, host: QWidget, edges: Edge, origin: QPoint) -> None:
        self._host, self._edges, self._origin = host, edges, origin
        self._start = host.geometry()
        self._by_desktop: bool | None = None

    def follow(self, pointer: QPoint) -> None:
        if self._by_desktop is None:
            # Not before the pointer moves: the desktop would swallow a double click.
            if (pointer - self._origin).manhattanLength() < 2:
                return
            self._by_desktop = self._host.isWindow() and self._hand_over()
        if not self._by_desktop:
            _reshape(self._host, self._start, self._edges, pointer - self._origin)

    def _hand_over(self) -> bool:
        window = self._host.windowHandle()
        return window.startSystemResize(self._edges) if self._edges else window.startSystemMove()


class KeyDrag(QObject):
    """The system menu's Move and Size: arrows act, Esc goes back, another key or a click ends."""

    def __init__(self, host: QWidget, edges: Edge) -> None:
        super().__init__(host)
        self._host, self._edges = host, edges
        self._start, self._moved = host.geometry(), QPoint()
        self._app = QApplication.instance() or host
        self._app.installEventFilter(self)
        host.setCursor(cursor_for(edges) if edges else Qt.CursorShape.SizeAllCursor)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        if event.type() == QEvent.Type.MouseButtonPress:
            self._end()
        elif event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            if event.key() in _ARROWS:
                self._moved += QPoint(*_ARROWS[event.key()]) * _KEY_STEP
                _reshape(self._host, self._start, self._edges, self._moved)
                return True
            if event.key() == Qt.Key.Key_Escape:
                self._host.setGeometry(self._start)
            self._end()
            return True
        return False

    def _end(self) -> None:
        self._app.removeEventFilter(self)
        self._host.unsetCursor()
        self.deleteLater()
