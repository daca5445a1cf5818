"""What is said of the deal of the day."""

from datetime import date

from PySide6.QtCore import QLocale

from qtretro.core.messages import tr


def deal_of_the_day(day: date) -> str:
    #: The code of this language, which gives the names of the months.
    locale = QLocale(tr("en"))
    #: A pattern for QDate, where d is the day, MMMM the month and yyyy the year.
    written = locale.toString(day, tr("d MMMM yyyy"))  # type: ignore[call-overload]
    return tr("The deal of {date}. It can be won", date=written)
