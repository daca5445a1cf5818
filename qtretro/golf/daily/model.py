"""Which deal is a day's."""

from datetime import date

from qtretro.core.sha256 import sha256
from qtretro.core.task import Task
from qtretro.golf.ai.solver import search
from qtretro.golf.model.cards import LAST_DEAL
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
