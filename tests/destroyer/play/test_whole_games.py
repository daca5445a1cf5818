from dataclasses import replace
from datetime import date
from functools import partial

import pytest
from PySide6.QtWidgets import QRadioButton

from qtretro.destroyer import entry
from qtretro.destroyer.model.options import OPTIONS, Pace
from qtretro.destroyer.model.rules import Side
from qtretro.destroyer.session import stored_notes
from qtretro.shell.game.today import local_date
from tests.destroyer.captain import FLEET, until
from tests.player import dialog, press, push

LETTERS = {"north": "n", "east": "e", "south": "t", "west": "w"}


def rows(shown):
    table = shown.form.table
    items = [table.topLevelItem(row) for row in range(table.topLevelItemCount())]
    return [[item.text(n).strip() for n in range(table.columnCount())] for item in items]


def top10(captain):
    return [
        (each["name"], each["score"])
        for each in entry.report(captain.window.store, local_date())["top10"]
    ]


def win_as(captain, name, *options, misses=0):
    captain.start(*options)
    captain.fire(captain.water[:misses])
    push(captain.win().form.again)
    press(captain.window, *name, "Return", "Return")


def test_a_whole_game_by_keyboard_alone(board):
    captain = board(today=lambda: date(1992, 3, 4))
    window = captain.window
    press(window, "Ctrl+4", "F4")
    for berth in FLEET.berths:
        press(window, f"Alt+{LETTERS[str(berth.direction)]}")
        until(lambda: not any(each.isDown() for each in window.placing.dialog.directions.values()))
        captain.type(berth.stern)
    assert window.game.fleet == FLEET
    press(window, "F5", "Down")
    at = window.scene.pointed.cell
    for cell in captain.ships:
        captain.wait_for_turn()
        steps = ["Down"] * ((cell.row - at.row) % 10) + ["Left"] * ((at.column - cell.column) % 10)
        press(window, *steps, "Space")
        at = cell
    assert captain.score().windowTitle() == "Victory"
    press(window, "Return", *"ann", "Return")
    assert rows(dialog(window)) == [["1.", "ann", "830", "Admiral", "Standard", "04/03/1992", ""]]


def test_a_whole_game_by_mouse_alone(captain):
    captain.choose("Game/Set Up")
    push(captain.window.placing.dialog.form.random)
    push(captain.window.placing.dialog.form.start)
    push(captain.win().form.ok)
    push(dialog(captain.window).form.ok)
    push(dialog(captain.window).form.ok)
    captain.choose("Game/Top 10...")
    assert rows(dialog(captain.window))[0][:4] == ["1.", "Player", "249", "Beginner"]


@pytest.mark.parametrize("typed", ["k1", "a11", "a0", "7"])
def test_what_is_not_a_cell_is_refused(captain, typed):
    captain.start()
    captain.type(typed)
    assert f"{typed.upper()} is not a cell" in captain.told and not captain.battle.shots
    press(captain.window, "b", "8", "Backspace", "1", "0", "Enter")
    assert str(captain.battle.shots[0].cell) == "B10"


@pytest.mark.slow
def test_the_top_10_for_all_skills_and_for_one(captain):
    window = captain.window
    win_as(captain, "al", misses=1)
    win_as(captain, "bo", "Skill/Intermediate")
    win_as(captain, "cy", "Skill/Beginner")
    assert top10(captain) == [("bo", 415), ("cy", 249), ("al", 246)]
    press(window, "Ctrl+T")
    shown = dialog(window)
    push(shown.findChildren(QRadioButton)[1])
    assert [row[1] for row in rows(shown)] == ["cy", "al"]
    push(shown.form.erase)
    push(dialog(window).form.yes)
    assert top10(captain) == [("bo", 415)]


def test_statistics_and_clearing_them(captain):
    window = captain.window
    win_as(captain, "al", misses=3)
    press(window, "Ctrl+L", "2")
    table = dialog(window).page.table
    line = [table.topLevelItem(0).text(n) for n in range(5)]
    assert line == ["1992 rules, Beginner", "1", "1", "240 points", "85%"]
    push(dialog(window).form.clear)
    push(dialog(window).form.yes)
    assert table.topLevelItem(0).text(1) == "0"
    press(window, "Esc")
    assert top10(captain) == [("al", 240)]


@pytest.mark.slow
def test_the_admiral_learns_only_from_finished_games_and_only_if_allowed(captain):
    captain.start()
    press(captain.window, "F2", "y", "F2")
    press(captain.window, "Ctrl+E", "m", "Return")
    win_as(captain, "al")
    assert stored_notes(captain.window.store).fleets == ()
    press(captain.window, "Ctrl+E", "m", "Return")
    win_as(captain, "al")
    assert stored_notes(captain.window.store).fleets == (str(FLEET),)


def test_the_pace_is_read_afresh_for_each_shot(board):
    waits = []
    for pace in Pace:
        captain = board(pace_ms=None, seed=1)
        captain.start()
        captain.window.store.update(OPTIONS, partial(replace, pace=pace))
        captain.click(Side.ENEMY, captain.water[0])
        waits.append(captain.window.firing.pause.interval())
    assert waits[0] > waits[1] > waits[2] == 0
