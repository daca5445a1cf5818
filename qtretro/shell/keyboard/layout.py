"""What a key stands for in the player's layout."""

import unicodedata

from PySide6 import QtWidgets
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent

from qtretro.shell.keyboard.places import TYPING_KEYS, XKB, name_of_place

Key, Modifier = Qt.Key, Qt.KeyboardModifier

# Among the modifiers of X11 and Wayland. Qt's own leave it out.
_ALT_GR = 0x80
_OURS = set(map(ord, XKB.values()))


def stand_in(event: QKeyEvent) -> str | None:
    """The letter or digit to take this key for, or None if it is to stay as it is."""
    key, name = event.key(), name_of_place(event)
    if name is None or key in _OURS or not _is_for_typing(key):
        return None
    system = QGuiApplication.platformName()
    if system not in ("windows", "cocoa") and event.nativeModifiers() & _ALT_GR:
        return None
    if name.isdigit():
        # Shift gives signs that are no digits anywhere, and French Alt+Hyphen is on the 6.
        return None if event.modifiers() & (Modifier.ShiftModifier | Modifier.AltModifier) else name
    return name if _is_of_another_script(key) or _layout_lacks(name, event) else None


def _is_for_typing(key: int) -> bool:
    dead = Key.Key_Dead_Grave <= key <= Key.Key_Dead_Longsolidusoverlay
    return dead or key == Key.Key_unknown or (key < Key.Key_Escape and key != Key.Key_Space)


def _is_of_another_script(key: int) -> bool:
    # Below Greek, and from Vietnamese up to the arrows, is what Latin layouts hold.
    return (0x370 <= key < 0x1E00 or 0x3000 <= key < 0x10000) and (
        unicodedata.category(chr(key))[0] in "LM"
    )


def _layout_lacks(letter: str, event: QKeyEvent) -> bool:
    """Greek and Dvorak both have punctuation in the place of Q, but Dvorak has a Q elsewhere."""
    if QGuiApplication.platformName() == "windows":
        # Such a layout gives the key the letter's own virtual code.
        return event.nativeVirtualKey() == ord(letter)
    keys = keys_of_layout()
    return bool(keys) and ord(letter) not in keys


def keys_of_layout() -> set[int]:
    """Qt's key for each place in the layout of the moment. Empty if the system will not say."""
    # Qt has no call for this, but the editor looks up a shifted key by its code. It is named only
    # here, since PySide builds each class that is imported.
    editor, keys, no_key = QtWidgets.QKeySequenceEdit(), set(), Key.Key_F35
    for code in TYPING_KEYS:
        editor.clear()
        press = QKeyEvent(QEvent.Type.KeyPress, no_key, Modifier.ShiftModifier, code, code, 0)
        editor.keyPressEvent(press)
        if not (found := editor.keySequence()).isEmpty():
            keys.add(found[0].key().value)  # type: ignore[index]
    return keys - {no_key.value}
