"""What is said of dates, marks and streaks, in any game's calendar."""

from collections.abc import Callable, Collection
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QLocale

from qtretro.core.daily import DayResult
from qtretro.core.messages import capitalised, tr
from qtretro.shell.figures import locale, long_date


class DailyGame(NamedTuple):
    """What one game calls its game of the day, and how it puts a result into words."""

    title: str
    heading: Callable[[date], str]
    """The start of the line that is sent to a friend."""
    describe: Callable[[DayResult], str]
    """A result in whole sentences, marks included."""
    help_page: str
    marks: tuple[str, ...]
    """The fields of a result that have a sign in this game's calendar."""


def with_weekday(day: date) -> str:
    #: Such as "Monday" and "6 April 1992". Add a comma if your language has one.
    return tr("{weekday} {date}", weekday=locale().dayName(day.isoweekday()), date=long_date(day))


def month(day: date) -> str:
    """The month and the year, as a heading."""
    name = locale().standaloneMonthName(day.month)
    return capitalised(tr("{month} {year}", month=name, year=day.year))


def short_weekday(day: date) -> str:
    return locale().standaloneDayName(day.isoweekday(), QLocale.FormatType.ShortFormat)


def mark_names() -> dict[str, str]:
    """The name of each mark, by the field of `DayResult` that holds it."""
    #: A mark on a game: a hidden card was seen, and the draw taken back with the Undo command.
    with_undo = tr("With Undo")
    return {"late": tr("Played late"), "with_undo": with_undo, "helped": tr("Helped")}


def legend(own: Collection[str]) -> dict[str, str]:
    """What each sign means, for a game whose results have the marks that `own` names."""
    #: Of one game. In the calendar's key, and as a sentence of its own.
    fields = {"won": tr("Won"), **mark_names(), "given_up": tr("Given up")}
    return {
        #: The calendar's key, whose lines hold about 18 letters each.
        "under": tr("Under par"),
        "over": tr("Over par"),
        **{field: name for field, name in fields.items() if field in own},
        "begun": tr("Not finished"),
    }


def marks(result: DayResult) -> list[str]:
    return [name for field, name in mark_names().items() if getattr(result, field)]


def days(count: int) -> str:
    return tr("{n} day|{n} days", "", count)


def in_a_row(count: int) -> str:
    return tr("{n} day in a row|{n} days in a row", "", count) if count > 1 else ""


def copied(line: str) -> str:
    return tr("Ready to paste: {line}", line=line)
