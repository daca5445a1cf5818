"""What is said of the battle of the day."""

from datetime import date

from qtretro.core.daily import DayResult
from qtretro.core.messages import tr
from qtretro.shell.announcer import in_sentences
from qtretro.shell.daily import words as daily_words
from qtretro.shell.figures import long_date


def shots(count: int) -> str:
    return tr("{n} shot|{n} shots", "", count)


def standing(count: int, par: int | None, *, is_over: bool = True) -> str:
    """
    >>> [standing(count, 44) for count in (41, 44, 45)]
    ['3 under par (44)', 'Level par (44)', '1 over par (44)']
    """
    if par is None:
        return tr("Working out par...")
    if count == par and not is_over:
        return tr("The next shot goes over par")
    if (left := par - count) > 0 and not is_over:
        #: On the day's card, which holds about 50 letters.
        return tr("{n} shot left to stay within par|{n} shots left to stay within par", "", left)
    if count == par:
        #: Exactly as many shots as par.
        return tr("Level par ({par})", par=par)
    if count < par:
        #: {n} is a number of shots, and {par} is par itself.
        return tr("{n} under par ({par})|{n} under par ({par})", "", left, par=par)
    #: {n} is a number of shots, and {par} is par itself.
    return tr("{n} over par ({par})|{n} over par ({par})", "", count - par, par=par)


def result(result: DayResult) -> str:
    """
    >>> result(DayResult(41, 44, won=True, helped=True)), result(DayResult(1, given_up=True))
    ('41 shots. 3 under par (44). Helped.', 'Given up after 1 shot.')
    """
    count, marks = result.score, daily_words.marks(result)
    if result.given_up:
        return in_sentences(
            tr("Given up after {n} shot|Given up after {n} shots", "", count), *marks
        )
    par = "" if result.par is None else standing(count, result.par)
    return in_sentences(shots(count), par, *marks)


def streak(days: int) -> str:
    #: Days in a row. It shares a line of about 50 letters with the best streak.
    return tr("Streak: {n} day|Streak: {n} days", "", days)


def heading(day: date) -> str:
    return tr("Destroyer, {date}", date=long_date(day))
