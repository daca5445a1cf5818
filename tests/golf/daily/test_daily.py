"""The deal of the day, its calendar, and Send to a Friend."""

import os
import sys
import time
from datetime import UTC, date, datetime, timedelta
from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from qtretro.catalog import kinds
from qtretro.core.daily import Begun, DayResult, begun_record
from qtretro.core.task import complete, unwatched
from qtretro.golf import Rules, Table, entry
from qtretro.golf.ai.pro.player import pro_score
from qtretro.golf.daily.model import deal_of_the_day
from qtretro.golf.model.game import Setup
from qtretro.golf.play.part import Work
from qtretro.shell.game.today import DateWatcher, local_date
from qtretro.storage.store import Store
from qtretro.storage.transfer import Transfer
from tests.golf.hands import be_shown, moves, said
from tests.golf.lines import DAILY_WIN as WIN
from tests.golf.past import days, take_in
from tests.ledger import add
from tests.player import dialog, press, push
from tests.slow import first_quick

# As version 1.0 gave them.
RELEASED = {
    date(1992, 4, 6): 2079352631,
    date(2026, 12, 24): 1828610176,
    date(2026, 12, 25): 1262637732,
    date(2026, 12, 26): 1695073857,
    date(2027, 1, 1): 1588654778,
    date(2028, 2, 29): 94283800,
}
EVE, DAY, MORROW = (date(2026, 12, each) for each in (24, 25, 26))
DEAL = RELEASED[DAY]


class Clock:
    def __init__(self):
        self.day = DAY

    def __call__(self):
        return self.day


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def start(golf, clock, monkeypatch):
    """Starts Golf, with the days' deals known, and the Pro idle unless he is wanted."""

    def released(day):
        yield
        return RELEASED[day]

    monkeypatch.setattr("qtretro.golf.daily.feature.deal_of_the_day", released)

    def start(deal=None, *, pro=False, **more):
        window = golf(deal, today=clock, title_screen=False, **more)
        if not pro:
            window.background.stop()
        return window

    return start


def finish(window, line=None):
    """Play a line, or else lose by drawing every card. Returns the score."""
    session = window.session
    for move in line or ():
        session.play(move)
    while not session.game.table.is_over:
        session.play(session.game.table.moves()[-1])
    window.state.show_game()
    session.store.refresh()
    return session.game.table.score


def calendar(window):
    window.store.refresh()
    return window.store.calendar("golf")


def spoken(window):
    return dialog(window).focusWidget().accessibleName()


def test_the_deal_of_the_day_is_classic_and_as_it_was_released(golf, ask):
    window = golf(1, Rules.WRAP)
    ask(window, "y")
    assert window.session.game.table == Table.deal(DEAL, Rules.CLASSIC)
    assert {day: complete(deal_of_the_day(day)) for day in RELEASED} == RELEASED


def test_a_win_is_final_and_y_then_offers_practice(start, ask):
    window = start(1)
    ask(window, "y")
    press(window, *WIN, "x", "Esc")
    assert calendar(window).result(DAY) == DayResult(-3, won=True)
    press(window, "r")
    finish(window)
    ask(window, "y")
    assert (
        "You have already played today's game.\nWon. Score -3." in dialog(window).form.text.text()
    )
    press(window, "y")
    assert window.session.game.table == Table.deal(DEAL) and "Practice" in said(window)
    finish(window)
    assert (calendar(window).played, calendar(window).result(DAY)) == (1, DayResult(-3, won=True))


@pytest.mark.parametrize(
    "way", first_quick(["at once", "kill", "another deal", "quit", "kill and zoom"])
)
def test_a_loss_stands(start, ask, another, way):
    window = start(1)
    ask(window, "y")
    score, game = finish(window), window.session.game
    if way == "another deal":
        press(window, "n")
        window.session.return_to(game)
    elif way != "at once":
        if way == "quit":
            window.close()
        window = start(store=another())
    if way == "kill and zoom":
        window.will_reopen = True
        window.close()
        window = start(store=window.store, game=game)
    assert window.session.game.id == game.id
    press(window, "r")
    finish(window, WIN)
    assert calendar(window).result(DAY) == DayResult(score)


@pytest.mark.slow
def test_a_result_and_its_par_arrive_after_a_kill_at_the_last_move(start, ask, another):
    window = start(1)
    ask(window, "y")
    for move in WIN:
        window.session.play(move)
    window = start(7, store=another(), pro=True)
    window.background.finish()
    par = complete(pro_score(Table.deal(DEAL)))
    assert calendar(window).result(DAY) == DayResult(-3, par, won=True)


@pytest.mark.slow
def test_y_goes_back_to_a_game_that_was_abandoned_long_ago(start, ask):
    window = start(1)
    ask(window, "y", "2", "7")
    for deal in range(1, 30):
        window.session.deal(Setup(deal, Rules.CLASSIC))
    ask(window, "y")
    assert moves(window) == "27" and said(window) == "Today's game is as you left it"
    finish(window, WIN[2:])
    assert calendar(window).result(DAY) == DayResult(-3, won=True)


@pytest.mark.parametrize("rules", first_quick([Rules.CLASSIC, Rules.WRAP]))
def test_cards_seen_in_another_game_of_the_deal_count_as_with_undo(start, ask, rules):
    window = start(1)
    ask(window, "y", "2")
    window.session.deal(Setup(DEAL, rules))
    finish(window)
    assert calendar(window).result(DAY) is None
    ask(window, "y")
    finish(window, WIN[1:])
    assert calendar(window).result(DAY) == DayResult(-3, won=True, with_undo=True)


@pytest.mark.slow
def test_show_me_gives_no_result_and_the_next_try_is_marked(start, ask):
    window = start(1)
    ask(window, "y")
    be_shown(window)
    assert calendar(window).result(DAY) is None
    ask(window, "y")
    finish(window, WIN)
    assert calendar(window).result(DAY) == DayResult(-3, won=True, with_undo=True, helped=True)


def test_a_game_from_before_the_calendar_goes_on_and_counts(start, ask):
    window = start(DEAL)
    ask(window, "2", "7", "n", "y")
    assert moves(window) == "27"
    finish(window, WIN[2:])
    assert calendar(window).result(DAY) == DayResult(-3, won=True)


@pytest.mark.slow
def test_a_first_try_by_number_is_the_days_result(start, ask):
    score = finish(window := start(DEAL))
    ask(window, "y")
    assert dialog(window) and calendar(window).result(DAY) == DayResult(score)


def test_across_midnight(start, ask, clock):
    window = start(1)
    ask(window, "y", "d")
    clock.day = MORROW
    score = finish(window)
    ask(window, "y")
    assert window.session.game.setup.deal == RELEASED[MORROW]
    finish(window)
    assert calendar(window).result(DAY) == DayResult(score) and calendar(window).streak(MORROW) == 2


def test_an_open_calendar_sees_midnight(start, clock):
    window = start(1)
    press(window, "Ctrl+D", "Right", "Return")
    box = dialog(window)
    assert spoken(window) == "Saturday 26 December 2026. This day has yet to come."
    assert not box.form.play.isEnabled() and window.session.game.setup.deal == 1
    clock.day = MORROW
    box.findChild(DateWatcher).timeout.emit()
    assert spoken(window) == "Today, Saturday 26 December 2026. Not played yet."
    assert box.form.play.isEnabled() and box.findChild(DateWatcher).isActive()


def test_a_clock_set_back_loses_nothing(start, ask, clock, store):
    add(store, days("22:1/1 23:1/1 25:4/5 26:6/5"))
    window = start(1)
    ask(window, "y", "n")
    assert calendar(window).result(DAY) == DayResult(4, 5) and calendar(window).streak(DAY) == 2
    clock.day = EVE
    ask(window, "y")
    score = finish(window)
    assert calendar(window).result(EVE) == DayResult(score)
    assert calendar(window).best_streak == 5
    clock.day = date(2026, 10, 1)
    press(window, "n", "Ctrl+D", *["PgDown"] * 3, *["Down"] * 3, "Right", "Right", "Right")
    assert spoken(window) == "Friday 25 December 2026. Birdie: score 4, par 5."
    assert not dialog(window).form.play.isEnabled()


@pytest.mark.skipif(sys.platform == "win32", reason="the time zone is not in the environment")
def test_the_date_follows_a_change_of_time_zone(qapp):
    try:
        with pytest.MonkeyPatch.context() as patch:
            for zone, hours in {"EAST-14": 14, "WEST+12": -12}.items():
                patch.setitem(os.environ, "TZ", zone)
                before, found = datetime.now(UTC), local_date()
                moments = before, datetime.now(UTC)
                assert found in {(each + timedelta(hours=hours)).date() for each in moments}
    finally:
        time.tzset()


@pytest.mark.slow
def test_a_flight_west_in_the_middle_of_a_game(start, ask, clock, store):
    add(store, days("24:4/5"))
    window = start(1)
    ask(window, "y", "d")
    clock.day = EVE
    finish(window)
    assert not calendar(window).result(DAY).late and calendar(window).streak(EVE) == 2


def test_a_missed_day_is_played_late_by_mouse(start, store):
    add(store, days("23:1/1 25:4/5"))
    window = start(1)
    press(window, "Ctrl+D")
    form, eve = dialog(window).form, dialog(window).page.buttons[23]
    push(form.earlier)
    assert form.month.text() == "November 2026"
    push(form.later)
    push(eve)
    assert form.play.text() == "&Play Late" and not form.copy.isEnabled()
    QTest.mouseDClick(eve, Qt.MouseButton.LeftButton)
    window.background.finish(Work.DEALING)
    assert window.session.game.setup.deal == RELEASED[EVE] and "played late" in said(window)
    score = finish(window)
    press(window, "Ctrl+D")
    assert spoken(window) == f"Thursday 24 December 2026. Score {score}. Played late."
    assert dialog(window).form.streak.text() == dialog(window).form.best.text() == "1 day"


def test_the_keys_of_the_calendar(start):
    press(window := start(1), "Ctrl+D")
    for keys, day in {
        "Up Left": "Thursday 17 December 2026",
        "Down Down Down Right PgDown": "Thursday 31 December 2026",
        "PgUp": "Monday 30 November 2026",
        "Right": "Tuesday 1 December 2026",
        "Ctrl+PgUp PgDown": "Thursday 1 January 2026",
        "Ctrl+PgDown": "Tuesday 1 December 2026",
        "Tab Shift+Tab": "Tuesday 1 December 2026",
        "Home": "Today, Friday 25 December 2026",
    }.items():
        press(window, *keys.split())
        assert spoken(window).startswith(f"{day}. ")
    press(window, "Return")
    window.background.finish(Work.DEALING)
    assert not dialog(window) and window.session.game.setup.day == DAY


def test_every_kind_of_day_has_a_shape_of_its_own(start, store):
    kinds = ["5/6", "5/5", "5/4", "5/5w", "5/5l", "5/5m", "5/5h"]
    month = " ".join(f"{day:02}:{kind}" for day, kind in enumerate(kinds, 1))
    add(store, days(month))
    store.save(begun_record("golf"), Begun({date(2026, 12, 8): True}))
    press(window := start(1), "Ctrl+D")
    # Below the day's number, and without colour.
    looks = [each.grab().toImage().copy(0, 14, 54, 30) for each in dialog(window).page.buttons[:9]]
    masks = [each.createMaskFromColor(0xFFFFFFFF) for each in looks]
    assert all(one != other for one, other in combinations(masks, 2))


def test_send_to_a_friend(start, store):
    window, clipboard = start(1), QGuiApplication.clipboard()
    clipboard.setText("mine")
    press(window, "Ctrl+R")
    assert (clipboard.text(), said(window)) == (
        "mine",
        "Finish the game, and then send it",
    )
    add(store, days("23:9/5lh 24:4/5 25:-1/1wm"))
    press(window, "Ctrl+R")
    assert clipboard.text() == (
        "Golf Solitaire, 25 December 2026. Won. Eagle: score -1, par 1. With Undo. 2 days in a row."
    )
    assert said(window) == "Your result of 25 December 2026 is ready to paste."
    press(window, "Ctrl+D", "Left", "Left", "s")
    assert clipboard.text().endswith("2026. 4 over par: score 9, par 5. Played late. Helped.")
    assert dialog(window).form.about.text() == f"Ready to paste: {clipboard.text()}"


def test_two_copies_with_a_game_each(start, ask, another):
    first, second = start(1), start(2, store=another())
    for window in (first, second):
        ask(window, "y")
    score = finish(first)
    finish(second, WIN)
    assert calendar(first).result(DAY) == calendar(second).result(DAY) == DayResult(score)


@pytest.mark.slow
def test_two_copies_in_one_game(start, ask, another):
    first = start(1)
    ask(first, "y", "2")
    second = start(store=another())
    score = finish(first)
    second.activated()
    press(second, "r")
    finish(second)
    second.close()
    second.store.refresh()
    first.activated()
    press(first, "r")
    finish(first, WIN)
    assert calendar(first).result(DAY) == DayResult(score)


def test_the_calendar_outlasts_clear_and_is_exported(start, ask, tmp_path):
    window = start(1)
    ask(window, "y")
    score = finish(window)
    press(window, "n", "c", "y")
    assert window.session.tally(Rules.CLASSIC).played == 0
    Transfer(window.store, kinds()).export(file := tmp_path / "records.json", unwatched)
    take_in(other := Store(tmp_path / "other.ini"), file)
    assert other.calendar("golf").result(DAY) == DayResult(score)
    assert entry.report(other, local_date())["classic"]["daily"]["best_streak"] == 1
    other.close()
