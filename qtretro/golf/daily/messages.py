"""What is said of the deal of the day."""

from datetime import date

from qtretro.core.daily import DayResult
from qtretro.core.messages import tr
from qtretro.golf.view.messages import against_par
from qtretro.shell.announcer import in_sentences
from qtretro.shell.daily import words as daily_words
from qtretro.shell.figures import long_date


def deal_of_the_day(day: date, *, late: bool = False) -> str:
    if late:
        #: {date} is always such as "6 April 1992", in the form that follows "of".
        return tr("The deal of {date}, played late", date=long_date(day))
    return tr("The deal of {date}. It can be won", date=long_date(day))


def resumed(day: date, today: date) -> str:
    if day == today:
        return tr("Today's game is as you left it")
    return tr("Your game of {date} is as you left it", date=long_date(day))


def result(result: DayResult) -> str:
    """
    >>> result(DayResult(4, 5, with_undo=True)), result(DayResult(-1, won=True))
    ('Birdie: score 4, par 5. With Undo.', 'Won. Score -1.')
    """
    score, par = result.score, result.par
    if par is None:
        figures = tr("Score {score}", score=score)
    else:
        word = against_par(score, par)
        #: The word is a golfer's, such as "Birdie" or "4 under par".
        figures = tr("{word}: score {score}, par {par}", word=word, score=score, par=par)
    return in_sentences(tr("Won") if result.won else "", figures, *daily_words.marks(result))


def heading(day: date) -> str:
    return tr("Golf Solitaire, {date}", date=long_date(day))
