from datetime import date
from random import Random

import pytest

from qtretro.golf import session
from qtretro.golf.play.part import Work
from qtretro.golf.window import GolfWindow
from qtretro.storage.store import Store
from tests.player import press


@pytest.fixture
def golf(show, store, speaker):
    """Opens Golf on Christmas Day 2026. Each window has dice of its own."""
    seeds = iter(range(1000))

    def golf(deal=None, rules=None, store=store, **more):
        more = {"rng": Random(next(seeds)), "today": lambda: date(2026, 12, 25)} | more
        return show(GolfWindow(store, speaker, deal, rules, **more))

    return golf


@pytest.fixture
def ask(qtbot):
    """Press keys, waiting after each until the coach has answered."""

    def ask(window, *keys):
        for key in keys:
            press(window, key)
            while any(map(window.background.is_running, Work)):
                qtbot.wait(1)

    return ask


@pytest.fixture
def another(settings_file):
    """The store of another run of the program."""
    stores = []
    yield lambda: stores.append(Store(settings_file)) or stores[-1]
    for store in stores:
        store.close()


@pytest.fixture
def quick_pro(monkeypatch):
    """One who always leaves four cards, in place of seconds of thought."""

    def pro_score(table):
        yield
        return 4

    monkeypatch.setattr(session, "pro_score", pro_score)
