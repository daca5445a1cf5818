"""Numbers as the player's language writes them."""

from math import floor

from PySide6.QtCore import QLocale

from qtretro.core.messages import tr


def locale() -> QLocale:
    #: The code of this language, which gives its decimal point and the names of its months.
    return QLocale(tr("en"))


def figure(value: float, decimals: int = 0) -> str:
    """Halves go away from zero, as people round them.

    >>> figure(2.25, 1), figure(-2.25, 1), figure(-0.04, 1), figure(12345)
    ('2.3', '-2.3', '0.0', '12,345')
    """
    scale = 10**decimals
    rounded = floor(abs(value) * scale + 0.5) * (-1 if value < 0 else 1) / scale
    return locale().toString(rounded, "f", decimals)
