"""Makes a key work by its place, where the layout has no Latin letter or no digit for it."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from qtretro.shell.keyboard.layout import stand_in
from qtretro.shell.keyboard.macos import on_a_mac

Modifier = Qt.KeyboardModifier


class KeysByPlace(QObject):
    """For a window or a menu, with the menus in it. Make it once the widget is being shown.

    It filters the system's window, which gets each key before any shortcut or widget does. A filter
    on the application would be simpler, but PySide would wrap every object for it.
    """

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.cover(widget)
        for menu in widget.findChildren(QMenu):
            menu.aboutToShow.connect(self._await_menu)

    def cover(self, widget: QWidget) -> None:
        """To be called at each showing, since Qt may have made the system's window anew."""
        if window := widget.windowHandle():
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, QMenu):
            if event.type() == QEvent.Type.Show:
                self.cover(watched)
                watched.removeEventFilter(self)
            return False
        if not isinstance(event, QKeyEvent) or _is_text(event) or not (name := stand_in(event)):
            return False
        # Accepting the override keeps the key from the shortcuts. Its stand-in goes to them.
        event.accept()
        if event.type() != QEvent.Type.ShortcutOverride:
            QApplication.sendEvent(watched, _as_key(name, event))
        return True

    def _await_menu(self) -> None:
        # It has no window of its own yet.
        self.sender().installEventFilter(self)


def _is_text(event: QKeyEvent) -> bool:
    """Whether the key is being typed into a field that takes any script."""
    chords = Modifier.ControlModifier | Modifier.MetaModifier
    # A Mac types with its Option key.
    if not on_a_mac():
        chords |= Modifier.AltModifier
    if event.modifiers() & chords or QApplication.activePopupWidget():
        return False
    field = QApplication.focusWidget()
    return (
        field is not None
        and field.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        and not field.inputMethodHints() & Qt.InputMethodHint.ImhDigitsOnly
    )


def _as_key(name: str, event: QKeyEvent) -> QKeyEvent:
    # With no scan code, or Qt would look the key up in the layout again.
    modifiers = event.modifiers()
    text = name if modifiers & Modifier.ShiftModifier else name.lower()
    key = QKeyEvent(event.type(), ord(name), modifiers, text, event.isAutoRepeat())
    # A held key is told by its times.
    key.setTimestamp(event.timestamp())
    return key
