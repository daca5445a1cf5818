"""The menus, what they do after a battle, and what a screen reader hears of them."""

import re
from dataclasses import replace

import pytest

from qtretro.destroyer import Skill
from qtretro.destroyer.model.rules import Against, Rules
from qtretro.destroyer.play.state import Phase
from tests.destroyer.captain import NEVER, until
from tests.destroyer.past import played
from tests.player import dialog, press


def commands(menu):
    items = [each for each in menu.actions() if not each.isSeparator()]
    return sum(commands(each.menu()) if each.menu() else 1 for each in items)


def listen(window):
    heard = []
    window.stage.announced.connect(heard.append)
    return heard


def test_there_are_at_most_42_commands(captain):
    assert 20 < commands(captain.window.menuBar()) <= 42


@pytest.mark.parametrize("keys", [["F8"], ["F9", "F8"], ["F5", "F6", "F5"]])
def test_after_a_defeat_the_next_battle_has_the_skill_chosen_since(board, keys):
    captain = board(NEVER, game=replace(played(stop_at=2), given_up=True))
    press(captain.window, "Ctrl+3", *keys)
    assert captain.battle.rules == Rules(Skill.EXPERT) and not captain.battle.shots


def test_quick_start_leaves_a_battle_alone(captain):
    press(captain.window, "F8")
    game = captain.window.game
    press(captain.window, "F8", "F5")
    assert captain.window.game == game and not dialog(captain.window)


def test_two_at_one_screen_place_their_own_ships_for_a_rematch(board):
    window = board(game=played(Rules(against=Against.SAME_SCREEN))).window
    press(window, "Ctrl+5", "F8")
    assert window.state.is_in(Phase.PLACING) and not window.game.fleet.berths
    form = window.placing.dialog.form
    assert form.players.isVisible() and not form.last.isVisible()


def test_each_change_of_option_is_spoken_once(captain):
    heard = listen(captain.window)
    press(captain.window, "Ctrl+3", "Ctrl+O", "i", "Return")
    captain.choose("Options/Sound/Off", "Friends/Two at This Screen")
    said = "Skill: Expert.", "Four Ships: Hidden hits.", "Sound: Off.", "Two play at this screen."
    assert [heard.count(each) for each in said] == [1] * 4


def test_down_and_up_move_among_the_presets_and_no_description_comes_twice(captain):
    press(captain.window, "Ctrl+O", "Down")
    shown = dialog(captain.window)
    assert shown.form.paper.isChecked() and shown.form.paper.hasFocus()
    assert "Top 10 of their own" in shown.accessibleDescription()
    assert shown.form.paper.accessibleDescription() not in shown.accessibleDescription()
    press(captain.window, "Up", "Up")
    assert shown.form.fourShips.isChecked() and shown.form.four.isChecked()


def test_advice_says_on_with_the_best_cell_and_off(captain):
    heard = listen(window := captain.window)
    press(window, "F8", "F3")
    until(lambda: window.state.odds)
    best = re.fullmatch(r"Advice is on. The best cell is (\w+), at \d+%.", heard[-1])[1]
    odds = {str(cell): chance for cell, chance in window.state.odds.items()}
    assert odds[best] == max(odds.values()) and "helped" in window.scene.right.grid.sight.remark
    assert "chance of a hit" in captain.told
    press(window, "F3")
    assert heard[-1] == "Advice is off."


def test_advice_asks_before_it_marks_the_days_counted_try(captain):
    press(window := captain.window, "Ctrl+B", "F3", "n")
    assert not (window.game.helped or window.form.actionAdvice.isChecked())
    press(window, "F3", "y")
    assert window.game.helped
    press(window, "F3", "F3")
    assert window.state.advised and not dialog(window)
