"""The battle of the day, through the window."""

from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QSettings
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel

from qtretro.core.daily import DayResult
from qtretro.core.scores import PLAYER, Player
from qtretro.core.task import complete
from qtretro.destroyer import Ship, entry
from qtretro.destroyer.ai.computer import admirals_shots
from qtretro.destroyer.daily.drawing import BACK_BUTTON, LONE_BUTTON
from qtretro.destroyer.daily.model import battle_of, day_of, fleet_of
from qtretro.destroyer.model.game import Game, counted_day
from qtretro.destroyer.model.notes import Notes
from qtretro.destroyer.model.results import ending
from qtretro.destroyer.model.rules import Side
from qtretro.destroyer.network import protocol
from qtretro.destroyer.play.put_aside import WAITING
from qtretro.destroyer.session import DestroyerSession, stored_notes
from qtretro.shell.game.accessibility import StandIn
from qtretro.shell.game.today import local_date
from qtretro.storage.store import Store
from tests.destroyer.captain import FLEET, until
from tests.destroyer.past import teach
from tests.ledger import add, endings
from tests.player import click, dialog, press, push
from tests.slow import first_quick

TODAY = date(2026, 12, 26)
PAR = 42


@pytest.fixture
def sail(board, monkeypatch):
    """With a par that is known at once."""

    def par(_fleet, _seed):
        yield
        return PAR

    monkeypatch.setattr("qtretro.destroyer.daily.feature.admirals_shots", par)
    return lambda day=TODAY, **flags: board(today=lambda: day, **flags)


def stored(captain):
    return captain.window.store.calendar("destroyer")


def texts(widget):
    return [each.text() for each in widget.findChildren(QLabel) if each.isVisible()]


def win(captain, misses=0):
    captain.fire(captain.water[:misses])
    return captain.win()


def sunk(day):
    game = battle_of(day, "elsewhere")
    for cell in (cell for berth in game.enemy.berths for cell in berth.cells):
        game = game.fire(cell)
    return game


def bring(captain, game):
    """Another machine's result, which is earlier than any here."""
    result = ending(game)._replace(date=str(game.day), origin="other", finished=1, sequence=1)
    add(captain.window.store, [result])


def test_a_days_fleet_never_changes():
    assert [str(fleet_of(day)) for day in (date(1991, 1, 1), TODAY, date(2040, 2, 29))] == [
        "carrier I5 west, battleship F10 west, cruiser J9 north, submarine C8 south, "
        "destroyer D5 south",
        "carrier I9 west, battleship C5 west, cruiser J7 east, submarine G1 east, "
        "destroyer B8 east",
        "carrier E6 east, battleship J9 north, cruiser G1 north, submarine C5 west, "
        "destroyer E2 east",
    ]


@settings(max_examples=25)
@given(st.dates(date(1000, 1, 2), date(8999, 12, 31)))
def test_any_days_battle_is_whole_and_can_be_saved(day):
    game = Game.resume(battle_of(day, "a").saved())
    assert (game.enemy.missing, game.day, day_of(game.battle)) == ([], day, day)


@pytest.mark.parametrize("day", [date.min, date.max])
def test_a_day_with_no_week_round_it_gets_no_card(day):
    assert day_of(battle_of(day, "a").battle) is None


def test_the_days_fleets_cover_the_grid_as_uniform_ones_do():
    fleets = [fleet_of(TODAY + timedelta(number)) for number in range(1000)]
    seen = Counter(str(cell) for fleet in fleets for ship in Ship for cell in fleet.cells(ship))
    assert sum(seen[cell] for cell in ("A1", "A10", "J1", "J10")) == pytest.approx(320, abs=50)
    assert sum(seen[cell] for cell in ("E5", "E6", "F5", "F6")) == pytest.approx(855, abs=80)


def test_what_earlier_releases_stored_can_be_read(sail, settings_file):
    text = '{"version":1,"months":{"2026-12":"25:41/44wh 26:9/42g"},"tries":{}}'
    settings = QSettings(str(settings_file), QSettings.Format.IniFormat)
    settings.setValue("destroyer/calendar", text)
    settings.sync()
    calendar = stored(sail())
    assert calendar.result(TODAY) == DayResult(9, 42, given_up=True)
    assert calendar.best_streak == 1
    assert WAITING.read('{"version":1,"games":["a","b"]}').games == ("a", "b")


def test_par_is_what_the_admiral_needs_whatever_he_remembers(board):
    captain = board(today=lambda: TODAY)
    teach(captain.window.store, [fleet_of(TODAY)] * 2)
    press(captain.window, "Ctrl+B")
    until(lambda: captain.window.daily.card.shown[1].par)
    par = complete(admirals_shots(fleet_of(TODAY), TODAY.toordinal()))
    assert captain.window.daily.card.shown[1].par == par > 25


def test_a_win_is_set_against_par_and_can_be_copied(sail):
    captain = sail()
    press(captain.window, "Ctrl+B")
    result = win(captain, misses=3)
    assert {shot.side for shot in captain.battle.shots} == {Side.PLAYER}
    assert {"20 shots", "22 under par (42)", "Streak: 1 day."} <= set(texts(result))
    assert stored(captain).result(TODAY) == DayResult(20, PAR, won=True)
    captain.window.store.save(PLAYER, Player("Ann"))
    push(result.form.copy)
    line = "Destroyer, 26 December 2026. 20 shots. 22 under par (42)."
    assert QGuiApplication.clipboard().text().startswith(line)
    push(result.form.calendar)
    legend = set(texts(dialog(captain.window)))
    assert {"Helped", "Given up"} <= legend and not {"Won", "With Undo"} & legend
    store = captain.window.session.store
    assert entry.daily_summary(store, TODAY) == "Today's battle is done. Streak: 1 day"
    assert stored_notes(store) == Notes()


def test_a_day_that_is_left_while_copy_is_still_down_is_not_copied(sail, qtbot):
    captain = sail()
    press(captain.window, "Ctrl+B")
    push(win(captain).form.calendar)
    calendar = dialog(captain.window)
    QGuiApplication.clipboard().setText("Something else")
    with qtbot.captureExceptions() as raised:
        # As its hot letter does: Qt shows the button down, and clicks it 100 ms later.
        calendar.form.copy.animateClick()
        press(captain.window, "Left")
        qtbot.wait(250)
    assert calendar.day < TODAY and raised == []
    assert QGuiApplication.clipboard().text() == "Something else"


def test_send_to_a_friend_says_when_there_is_none(sail):
    window = (captain := sail()).window
    press(window, "Ctrl+R")
    assert "nothing to send" in captain.told and not dialog(window)


def test_send_to_a_friend_takes_the_day_on_the_card_and_no_other(sail):
    window, clipboard = (captain := sail()).window, QGuiApplication.clipboard()
    window.store.save(PLAYER, Player("Ann"))
    bring(captain, sunk(date(2026, 12, 20)))
    press(window, "Ctrl+B")
    win(captain, misses=1).reject()
    press(window, "Ctrl+L", "Down", "v", "Ctrl+R")
    assert clipboard.text().startswith("Destroyer, 20 December 2026. 17 shots.")
    press(window, "Esc", "Ctrl+R")
    assert clipboard.text().startswith("Destroyer, 26 December 2026. 18 shots.")
    clipboard.setText("Something else")
    press(window, "Ctrl+D", "Left", "p", "Ctrl+R")
    assert "You have no result for 25 December 2026" in captain.told
    assert clipboard.text() == "Something else"


def test_a_clock_that_was_a_day_fast_does_not_make_today_late(sail):
    fast = sail(TODAY + timedelta(1))
    press(fast.window, "Ctrl+B")
    win(fast).reject()
    fast.window.close()
    captain = sail()
    press(captain.window, "Ctrl+B")
    assert captain.window.daily.card.shown[0].remark == ""
    assert "Streak: 2 days." in texts(win(captain))
    assert stored(captain).result(TODAY) == DayResult(17, PAR, won=True)


def test_two_machines_give_the_days_battle_different_ids(show, speaker, tmp_path):
    ids = set()
    for name in "one", "other":
        window = show(entry.open_window(Store(tmp_path / name), speaker, today=lambda: TODAY))
        press(window, "Ctrl+B")
        assert counted_day(window.game) == TODAY
        ids.add(window.game.id)
    assert len(ids) == 2


@pytest.mark.parametrize("keys", [["Ctrl+B"], ["Ctrl+D", "p"]], ids=["key", "calendar"])
@pytest.mark.parametrize("given_up", [False, True])
def test_another_machines_result_leaves_the_battle_under_way_to_be_finished(sail, keys, given_up):
    window = (captain := sail()).window
    press(window, "F8", "Ctrl+B")
    captain.fire(captain.water[:3])
    ours = window.game
    bring(captain, replace(battle_of(TODAY, "b"), given_up=True) if given_up else sunk(TODAY))
    press(window, "Ctrl+B")
    assert not window.game.day
    press(window, *keys)
    assert window.game == ours and not dialog(window)
    shown = captain.win()
    note = "Streak: 1 day." if given_up else "Your other computer's result counts"
    assert {"20 shots", note} <= set(texts(shown)) and shown.form.copy.isEnabled() == given_up
    assert [each.shots for each in endings(window.store)] == [0 if given_up else 17, 20]
    assert stored(captain).result(TODAY) == DayResult(20 if given_up else 17, PAR, won=True)


@pytest.mark.parametrize(("is_begun", "label"), [(True, "&Play"), (False, "&Practise")])
def test_the_calendars_button_says_whether_it_goes_on_or_practises(sail, is_begun, label):
    window = (captain := sail()).window
    if is_begun:
        press(window, "Ctrl+B")
        captain.fire(captain.water[:1])
    bring(captain, sunk(TODAY))
    press(window, "Ctrl+D")
    form = dialog(window).form
    assert form.play.text() == label and ("still finish" in form.about.text()) == is_begun
    push(form.play)
    assert window.game.day == TODAY and bool(counted_day(window.game)) == is_begun


def test_a_message_outlasts_a_resize_and_the_finding_of_par(sail):
    window = (captain := sail()).window
    press(window, "Ctrl+B", "Ctrl+R")
    told, size = captain.told, window.stage.size()
    assert "You have no result" in told and not window.daily.card.shown[1].par
    window.resize(window.size() * 0.8)
    until(lambda: window.stage.size() != size and window.daily.card.shown[1].par)
    assert captain.told == told


def test_back_to_a_battle_that_another_copy_has_ended_says_so(sail):
    window = (captain := sail()).window
    press(window, "Ctrl+B")
    window.store.update(WAITING, lambda old: old.then("gone"))
    window.activated()
    click(window, BACK_BUTTON.center())
    assert "already over" in captain.told and not window.daily.card.shown[0].has_way_back


def test_advice_marks_the_day_as_helped(sail):
    captain = sail()
    press(captain.window, "Ctrl+B", "F3", "y")
    win(captain)
    assert stored(captain).result(TODAY).helped


def test_after_giving_up_there_is_only_practice(sail):
    captain = sail()
    press(captain.window, "Ctrl+B")
    captain.fire(captain.ships[:2])
    press(captain.window, "F2", "y")
    assert "The fleet of 26 December 2026 got away." in texts(captain.score())
    press(captain.window, "Escape", "Ctrl+B")
    assert "Given up after 2 shots" in dialog(captain.window).form.text.text()
    press(captain.window, "y")
    result = win(captain)
    assert "Practice: your first result still counts" in texts(result)
    assert not result.form.copy.isEnabled()
    assert stored(captain).result(TODAY)[::6] == (2, True) and stored(captain).streak(TODAY) == 0


def test_it_resumes_after_quit_and_in_another_copy(sail):
    captain, other = sail(), sail()
    press(captain.window, "Ctrl+B")
    captain.fire(captain.water[:3])
    press(other.window, "Ctrl+B")
    assert len(other.battle.shots) == 3
    for each in captain, other:
        each.window.close()
    assert sail().window.daily.card.shown[1].hits == (False,) * 3


@pytest.mark.parametrize("way", first_quick(["button", "key", "dialog", "new game", "next run"]))
def test_a_battle_under_way_comes_back_whole(sail, way):
    captain = sail()
    captain.start()
    captain.fire(captain.water[:2])
    captain.wait_for_turn()
    battle = captain.window.game.saved()
    press(captain.window, "Ctrl+B")
    captain.fire(captain.water[:1])
    if way == "button":
        click(captain.window, BACK_BUTTON.center())
    elif way == "key":
        press(captain.window, "Ctrl+B")
    elif way == "dialog":
        push(captain.win().form.back)
    elif way == "new game":
        press(captain.window, "F2", "y")
        push(captain.score().form.ok)
        press(captain.window, "F2")
    else:
        push(captain.win().form.ok)
        captain.window.close()
        captain = sail()
    until(lambda: captain.window.game.id == battle.id)
    assert captain.window.game.saved() == battle and captain.window.game.fleet == FLEET
    assert "put aside" in captain.told
    if way in ("button", "key"):
        press(captain.window, "Ctrl+B")
        assert (captain.window.game.day, len(captain.battle.shots)) == (TODAY, 1)


def test_a_missed_day_is_played_late_from_the_cards_calendar(sail):
    captain = sail()
    press(captain.window, "Ctrl+B")
    click(captain.window, LONE_BUTTON.center())
    press(captain.window, "Left", "p")
    win(captain)
    yesterday = TODAY - timedelta(1)
    assert captain.battle.fleet(Side.ENEMY) == fleet_of(yesterday)
    assert stored(captain).result(yesterday).late and stored(captain).streak(TODAY) == 0


def test_a_win_just_before_a_kill_gets_its_par_at_the_next_start(sail, store):
    DestroyerSession(store, Random(), lambda: TODAY, protocol).begin(sunk(TODAY))
    captain = sail(TODAY + timedelta(3))
    until(lambda: stored(captain).result(TODAY) == DayResult(17, PAR, won=True))


def test_a_screen_reader_has_the_card(sail):
    captain = sail()
    press(captain.window, "Ctrl+B")
    captain.fire(captain.water[:2])
    said = "Saturday 26 December 2026. 2 shots. Par is 42. 40 shots left to stay within par."
    until(lambda: said in [each.name for each in captain.window.findChildren(StandIn)])


def test_a_seeded_game_offers_none_of_it(sail):
    captain = sail(seed=1)
    press(captain.window, "Ctrl+B", "Ctrl+D")
    assert not (captain.window.game.day or dialog(captain.window))


def test_it_is_in_neither_the_statistics_nor_the_top_10(sail):
    captain = sail()
    press(captain.window, "Ctrl+B")
    push(win(captain).form.ok)
    report = entry.report(captain.window.store, local_date())
    lists = *report["skills"].values(), *report["variants"].values()
    assert not any(each["played"] or each["top10"] for each in lists)
    assert not dialog(captain.window)
