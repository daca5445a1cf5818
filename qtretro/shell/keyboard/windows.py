"""Alt+Space on Windows, where Qt keeps it for a system menu that a frameless window lacks."""

import struct
from typing import Any

from PySide6.QtCore import QAbstractNativeEventFilter, QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication
from shiboken6 import VoidPtr

# The start of a MSG: its window, its kind and its first parameter.
MESSAGE = struct.Struct("PIN")
WM_SYSKEYDOWN, VK_SPACE = 0x104, 0x20


class _Messages(QAbstractNativeEventFilter):
    def nativeEventFilter(self, kind: Any, message: int, /) -> tuple[bool, int]:
        memory: Any = VoidPtr(int(message), MESSAGE.size)  # type: ignore[call-arg]
        _, what, key = MESSAGE.unpack(memory.toBytes())
        if (what, key) != (WM_SYSKEYDOWN, VK_SPACE):
            return False, 0
        window = QApplication.activeWindow()
        if window and not QApplication.activePopupWidget():
            alt = Qt.KeyboardModifier.AltModifier
            QApplication.postEvent(window, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Space, alt))
        return True, 0


class AltSpace(QObject):
    """Hands the key to the active window as any other, for as long as the application lives."""

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self.messages = _Messages()
        app.installNativeEventFilter(self.messages)
