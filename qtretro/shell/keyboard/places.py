"""Where the letters and digits lie on a US keyboard, in each system's codes."""

from PySide6.QtGui import QGuiApplication, QKeyEvent

# By the scan code of each row's first key.
_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
WINDOWS = {first + at: name for first, row in _ROWS.items() for at, name in enumerate(row)}
# X11 and Wayland share these.
XKB = {code + 8: name for code, name in WINDOWS.items()}
# In the order of Carbon's kVK_ANSI codes, with a space for any other key.
_VIRTUAL_KEYS = "ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"
MACOS = {code: name for code, name in enumerate(_VIRTUAL_KEYS) if name != " "}

TYPING_KEYS = range(62)
"""On X11, Wayland and macOS, the codes of every key that may hold a letter."""


def name_of_place(event: QKeyEvent) -> str | None:
    """The letter or digit that a US keyboard has where this key is."""
    system = QGuiApplication.platformName()
    if system == "cocoa":
        # An event that no keyboard made has code 0 too, which is the place of A.
        made_up = not event.nativeVirtualKey() and event.text().isascii() and event.key() < 128
        return None if made_up else MACOS.get(event.nativeVirtualKey())
    return (WINDOWS if system == "windows" else XKB).get(event.nativeScanCode())
