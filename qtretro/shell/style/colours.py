"""The sixteen VGA colours. Everything is drawn in these and no others."""

from PySide6.QtGui import QColor

BLACK = QColor(0x000000)
MAROON = QColor(0x800000)
GREEN = QColor(0x008000)
OLIVE = QColor(0x808000)
NAVY = QColor(0x000080)
PURPLE = QColor(0x800080)
TEAL = QColor(0x008080)
GREY = QColor(0x808080)
SILVER = QColor(0xC0C0C0)
RED = QColor(0xFF0000)
LIME = QColor(0x00FF00)
YELLOW = QColor(0xFFFF00)
BLUE = QColor(0x0000FF)
MAGENTA = QColor(0xFF00FF)
CYAN = QColor(0x00FFFF)
WHITE = QColor(0xFFFFFF)
