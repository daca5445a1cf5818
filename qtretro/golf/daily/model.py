"""Which deal is a day's, and which game of it stands for the day."""

from collections.abc import Iterable
from datetime import date

from qtretro.core.sha256 import sha256
from qtretro.core.task import Task
from qtretro.golf.ai.solver import search
from qtretro.golf.model.cards import LAST_DEAL
from qtretro.golf.model.game import Game
from qtretro.golf.model.rules import Rules, Table


def deal_of_the_day(day: date) -> Task[int]:
    """A winnable deal, the same for everyone in every release: do not change its choice."""
    attempt = 0
    while True:
        digest = sha256(f"{day.isoformat()}/{attempt}".encode())
        deal = int.from_bytes(digest[:8]) % LAST_DEAL + 1
        if (yield from search(Table.deal(deal, Rules.CLASSIC))).score <= 0:
            return deal
        attempt += 1


def first_try(games: Iterable[Game]) -> Game | None:
    """Of the games of a day's deal, oldest first, the one that is to stand for the day.

    It may have been dealt by its number, or by a release that had no calendar.
    """
    begun = (each for each in games if each.history.moves and each.is_recorded)
    fit = (each for each in begun if each.setup.rules is Rules.CLASSIC and not each.setup.round)
    return min(fit, key=lambda each: each.setup.day is None, default=None)
