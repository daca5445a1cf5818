from datetime import date
from random import Random

import pytest

from qtretro.golf.window import GolfWindow


@pytest.fixture
def golf(show, store, speaker):
    """Opens Golf on Christmas Day 2026. Each window has dice of its own."""
    seeds = iter(range(1000))

    def golf(deal=None, rules=None, store=store, **more):
        more = {"rng": Random(next(seeds)), "today": lambda: date(2026, 12, 25)} | more
        return show(GolfWindow(store, speaker, deal, rules, **more))

    return golf
