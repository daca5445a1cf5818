"""Which game of Golf stands for a day."""

from collections.abc import Iterable

from qtretro.golf.model.game import Game
from qtretro.golf.model.rules import Rules


def first_try(games: Iterable[Game]) -> Game | None:
    """Of the games of a day's deal, oldest first, the one that is to stand for the day.

    It may have been dealt by its number, or by a release that had no calendar.
    """
    begun = (each for each in games if each.history.moves and each.is_recorded)
    fit = (each for each in begun if each.setup.rules is Rules.CLASSIC and not each.setup.round)
    return min(fit, key=lambda each: each.setup.day is None, default=None)
