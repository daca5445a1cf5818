"""A modal dialog inside its window, for a desktop that would put one in the screen's corner."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from qtretro.shell.frame import Frame
from qtretro.shell.geometry.sizing import kept_inside


class Inset(QWidget):
    """Lies over the whole window, whose other parts are disabled for as long as it does."""

    def __init__(self, window: QWidget, dialog: QDialog, centre: QPoint | None) -> None:
        super().__init__(window)
        self._dialog, self._had_focus = dialog, window.focusWidget()
        self._offset = centre - window.contentsRect().center() if centre else QPoint()
        parts = window.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        self._blocked = [
            part
            for part in parts
            if part.isEnabled() and not (part.isWindow() or part is self or isinstance(part, Frame))
        ]
        self._is_first = not any(isinstance(e, Inset) and e.isVisible() for e in self._blocked)
        wanted = dialog.focusWidget()
        dialog.setParent(self, Qt.WindowType.Widget)
        dialog.finished.connect(self._lift)
        self.setGeometry(window.contentsRect())
        window.installEventFilter(self)
        self.show()
        dialog.show()
        # First, or disabling the part that has the focus would act as Tab.
        (wanted or dialog).setFocus()
        for part in self._blocked:
            part.setEnabled(False)
        self._tell(QEvent.Type.WindowBlocked)

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self.window().contentsRect())
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        rect = self._dialog.rect()
        rect.moveCenter(self.rect().center() + self._offset)
        self._dialog.move(kept_inside(rect, self.rect()).topLeft())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """What the dialog has no use for must not reach the game."""

    def _lift(self) -> None:
        insets = self.window().findChildren(Inset)
        # The dialog's answer may have opened another, for which the window must stay blocked.
        if heir := next((each for each in insets if self in each._blocked), None):
            heir._blocked.remove(self)
            heir._blocked += self._blocked
            heir._had_focus, heir._is_first = self._had_focus, self._is_first
        else:
            for part in self._blocked:
                part.setEnabled(True)
            if self._had_focus:
                self._had_focus.setFocus()
            self._tell(QEvent.Type.WindowUnblocked)
        self._blocked = []
        self.hide()
        self.deleteLater()

    def _tell(self, kind: QEvent.Type) -> None:
        if self._is_first:
            QApplication.sendEvent(self.window(), QEvent(kind))
