"""What a key stands for in the player's layout, by its place on a US keyboard."""

import unicodedata

from PySide6 import QtWidgets
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent

Key, Modifier = Qt.Key, Qt.KeyboardModifier

# Where the letters and digits lie, by the scan code of each row's first key.
_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
WINDOWS = {first + at: name for first, row in _ROWS.items() for at, name in enumerate(row)}
# X11 and Wayland share these.
XKB = {code + 8: name for code, name in WINDOWS.items()}
# In the order of Carbon's kVK_ANSI codes, with a space for any other key.
_VIRTUAL_KEYS = "ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"
MACOS = {code: name for code, name in enumerate(_VIRTUAL_KEYS) if name != " "}

TYPING_KEYS = range(62)
"""On X11, Wayland and macOS, the codes of every key that may hold a letter."""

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


def name_of_place(event: QKeyEvent) -> str | None:
    """The letter or digit that a US keyboard has where this key is."""
    system = QGuiApplication.platformName()
    if system == "cocoa":
        # An event that no keyboard made has code 0 too, which is the place of A.
        made_up = not event.nativeVirtualKey() and event.text().isascii() and event.key() < 128
        return None if made_up else MACOS.get(event.nativeVirtualKey())
    return (WINDOWS if system == "windows" else XKB).get(event.nativeScanCode())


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
