"""What a game of Golf is worth in the calendar."""

from collections.abc import Iterable, Sequence

from qtretro.core.daily import Calendar, DayResult
from qtretro.core.messages import tr
from qtretro.core.record import Record
from qtretro.golf.game import Game
from qtretro.golf.rules import DRAW, Rules

CALENDAR = Record("golf/calendar", lambda: tr("Golf's calendar"), Calendar, check=Calendar.check)


def day_result(game: Game, others: Sequence[Game]) -> DayResult:
    """To have drawn a card in one of the `others` of its deal is as good as a mulligan."""
    seen = any(each.mulligan or DRAW in each.history.moves for each in others)
    return DayResult(
        game.table.score,
        game.pro,
        won=game.table.is_won,
        mulligan=bool(game.mulligan) or seen,
        helped=any(each.helped for each in (game, *others)),
    )


def first_try(games: Iterable[Game]) -> Game | None:
    """Of the games of a day's deal, oldest first, the one that is to stand for the day.

    It may have been dealt by its number, or by a release that had no calendar.
    """
    begun = (each for each in games if each.history.moves and each.is_recorded)
    fit = (each for each in begun if each.setup.rules is Rules.CLASSIC and not each.setup.round)
    return min(fit, key=lambda each: each.setup.day is None, default=None)
