"""Numbers and dates as the player's language and country write them."""

import re
from datetime import date
from math import floor

from PySide6.QtCore import QDate, QLocale, Qt

from qtretro.core.messages import tr

_SHORT = QLocale.FormatType.ShortFormat


def locale() -> QLocale:
    """The system's if that is of the language in use, and otherwise the language's own."""
    #: The code of this language, such as de. It gives the form of numbers and dates.
    code = tr("en")
    # Our English is British, and Qt's is American.
    own, system = QLocale("en_GB" if code == "en" else code), QLocale.system()
    # Not by `language()`, which on Linux is LANGUAGE's while the dates are still LC_TIME's.
    speaks_it = system.dayName(1).lower() == own.dayName(1).lower()
    is_unset = system.dateFormat(_SHORT) == QLocale.c().dateFormat(_SHORT)
    return system if speaks_it and not is_unset else own


def short_date(day: date | str) -> str:
    """For a column, so all are of one length. A stored date that is damaged is left as it is.

    >>> short_date("1992-04-06"), short_date("?")
    ('06/04/1992', '?')
    """
    stored, place = str(day)[:10], locale()
    pattern = re.sub("y+", "yyyy", place.dateFormat(_SHORT))
    pattern = re.sub(r"\b[dM]\b", r"\g<0>\g<0>", pattern)
    return place.toString(QDate.fromString(stored, Qt.DateFormat.ISODate), pattern) or stored


def long_date(day: date) -> str:
    """For a sentence, so without the weekday, or the "г." that would double a full stop.

    >>> long_date(date(1992, 4, 6))
    '6 April 1992'
    """
    place = locale()
    pattern = re.sub(r"dddd\W*|\W*dddd$|(?<=yyyy)[^dM]*$", "", place.dateFormat())
    return place.toString(QDate(day.year, day.month, day.day), pattern.replace("dd", "d"))


def figure(value: float, decimals: int = 0) -> str:
    """Halves go away from zero, as people round them.

    >>> figure(2.25, 1), figure(-2.25, 1), figure(-0.04, 1), figure(12345)
    ('2.3', '-2.3', '0.0', '12,345')
    """
    scale = 10**decimals
    rounded = floor(abs(value) * scale + 0.5) * (-1 if value < 0 else 1) / scale
    return locale().toString(rounded, "f", decimals)
