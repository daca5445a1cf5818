"""Makes a key work whatever the layout and the language.

A hot letter that the layout types stays as it is. Any other key stands for the English one in its
place, where the layout has no Latin letter or no digit for it or the hot letters are not Latin.
"""

from typing import Protocol, runtime_checkable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QMenu, QMenuBar, QWidget

from qtretro.shell.keyboard import hot_letters
from qtretro.shell.keyboard.layout import stand_in
from qtretro.shell.keyboard.macos import on_a_mac

Modifier = Qt.KeyboardModifier

_COMMAND = Modifier.ControlModifier | Modifier.MetaModifier


@runtime_checkable
class ReadsLetters(Protocol):
    def reads_letter(self, event: QKeyEvent) -> bool:
        """Whether the window wants this key as it was typed, and no shortcut is to have it."""


class KeysByPlace(QObject):
    """For a window or a menu, with the menus in it. Make it once the widget is being shown.

    It filters the system's window, which gets each key before any shortcut or widget does. A filter
    on the application would be simpler, but PySide would wrap every object for it.
    """

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._sending = False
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
        if not isinstance(event, QKeyEvent) or self._sending or _is_text(event):
            return False
        if self._is_for_window(event):
            event.accept()
            return event.type() == QEvent.Type.ShortcutOverride
        if not (name := _meant_by(event)):
            return False
        # Accepting the override keeps the key from the shortcuts. Its stand-in goes to them.
        event.accept()
        if event.type() != QEvent.Type.ShortcutOverride:
            self._sending = True
            QApplication.sendEvent(watched, _as_key(name, event))
            self._sending = False
        return True

    def _is_for_window(self, event: QKeyEvent) -> bool:
        if QApplication.activePopupWidget() or isinstance(QApplication.focusWidget(), QMenuBar):
            return False
        window = self.parent()
        return isinstance(window, ReadsLetters) and window.reads_letter(event)

    def _await_menu(self) -> None:
        # It has no window of its own yet.
        self.sender().installEventFilter(self)


def _meant_by(event: QKeyEvent) -> str | None:
    """The letter or digit to send in the key's stead, if any."""
    by_place, key, held = stand_in(event), event.key(), event.modifiers()
    typed = chr(key) if key < Qt.Key.Key_Escape else ""
    if held & _COMMAND or not (hot_letters.any_translated() and (by_place or typed.isalpha())):
        return by_place
    focus = QApplication.focusWidget()
    bar = focus if isinstance(focus, QMenuBar) else None
    if not (top := QApplication.activePopupWidget() or bar or QApplication.activeWindow()):
        return by_place
    reach = hot_letters.in_reach(top, alt=bool(held & Modifier.AltModifier))
    if any(letter == typed for letter, _ in reach):
        # Sent anew, or Qt would match the Latin letter on the same key as well.
        return typed if by_place else None
    for letter, english in reach:
        if (by_place or typed) in english and (by_place or not letter.isascii()):
            return letter
    return by_place


def _is_text(event: QKeyEvent) -> bool:
    """Whether the key is being typed into a field that takes any script."""
    # A Mac types with its Option key.
    chords = _COMMAND if on_a_mac() else _COMMAND | Modifier.AltModifier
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
