"""Every part of the suite has the same day, also after the time zone has changed under it."""

import sys
import time
from datetime import UTC, datetime, timedelta

import pytest

from qtretro.catalog import GAMES
from tests.player import dialog, press


@pytest.mark.skipif(sys.platform == "win32", reason="the time zone is not in the environment")
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_the_calendar_opens_on_the_day_of_the_new_zone(show, store, speaker, game):
    try:
        with pytest.MonkeyPatch.context() as patch:
            # These two are never on the same day.
            patch.setenv("TZ", "EAST-14")
            time.tzset()
            window = show(game.entry().open_window(store, speaker))
            press(window, "Escape")
            patch.setenv("TZ", "WEST+12")
            before = datetime.now(UTC)
            press(window, "Ctrl+D")
            days = {(each - timedelta(hours=12)).date() for each in (before, datetime.now(UTC))}
            assert dialog(window).day in days
    finally:
        time.tzset()
