"""Which deals New gives."""

import csv
import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtretro.core.task import complete
from qtretro.golf import Rules, Table, pro_score, solve
from qtretro.golf.model.difficulty import Dealt, Difficulty, grades, grades_file, listed
from qtretro.golf.model.options import OPTIONS
from qtretro.storage.store import Store
from qtretro_dev.generate.grades import grade
from tests.golf.hands import moves
from tests.player import press
from tests.slow import first_quick


def ticked(window):
    form = window.form
    levels = form.actionAny, form.actionWinnable, form.actionEasy, form.actionHard
    return [action.objectName() for action in levels if action.isChecked()]


@pytest.mark.parametrize("key", ["Ctrl+6", "Ctrl+E"])
def test_winnable_deals_and_a_key_right_after_new_acts_on_the_new_deal(golf, key):
    window = golf(1)
    assert ticked(window) == ["actionAny"]
    press(window, key)
    for _ in range(6):
        press(window, "n", "d")
        assert moves(window) == "d" and solve(window.session.game.setup.table()).score <= 0
    assert ticked(window) == ["actionWinnable"]


@pytest.mark.slow
@pytest.mark.parametrize(("key", "pars"), [("Ctrl+7", range(-16, 1)), ("Ctrl+8", range(3, 36))])
def test_the_pro_wins_an_easy_deal_and_falls_well_short_on_a_hard_one(golf, key, pars):
    window = golf(1)
    press(window, "Ctrl+2", key, "n")
    table = window.session.game.table
    assert table.rules is Rules.QUEENS and solve(table).score <= 0
    assert complete(pro_score(table)) in pars


def test_the_difficulty_is_kept_and_no_deal_comes_twice_across_runs(golf, settings_file):
    seen = []
    for run in range(3):
        # The same dice each time, which alone would give the same deals.
        window = golf(1, store=(store := Store(settings_file)), rng=Random(1))
        press(window, *["Ctrl+8"] * (run == 0))
        for _ in range(12):
            press(window, "n")
            seen.append(window.session.game.setup.deal)
        assert ticked(window) == ["actionHard"]
        window.close()
        store.close()
    assert len(set(seen)) == 36 and set(seen) <= set(listed(Rules.CLASSIC, Difficulty.HARD))


def test_the_released_switch_opens_as_winnable_and_is_still_written(golf, store):
    store.save(OPTIONS, OPTIONS.read('{"version": 1, "winnable_only": true}'))
    window = golf(title_screen=False)
    assert ticked(window) == ["actionWinnable"] and solve(window.session.game.table).score <= 0
    for key, switch in (("Ctrl+5", False), ("Ctrl+7", True)):
        press(window, key)
        assert json.loads(store.text(OPTIONS))["winnable_only"] is switch


@given(st.integers(2, 40), st.randoms(use_true_random=False))
def test_a_list_is_gone_through_before_any_deal_returns_and_none_returns_soon(size, rng):
    had, order = Dealt(), []
    for _ in range(3 * size):
        order.append(rng.choice(had.due(range(size))))
        had = had.including(order[-1:])
    assert sorted(order[:size]) == list(range(size))
    assert all(deal not in order[max(0, at - size // 2) : at] for at, deal in enumerate(order))


@pytest.mark.parametrize("rules", Rules)
def test_the_lists_hold_just_the_winnable_deals_of_the_reference(rules):
    with (Path(__file__).parents[1] / "best_scores.csv").open() as file:
        best = {int(row["deal"]): int(row[rules.value]) for row in csv.DictReader(file)}
    ours = {deal: grade.best for deal, grade in grades(rules).items() if deal in best}
    assert ours == {deal: score for deal, score in best.items() if score <= 0}
    assert all(len(listed(rules, difficulty)) >= 150 for difficulty in Difficulty)


@pytest.mark.parametrize("rules", first_quick(Rules))
@pytest.mark.parametrize("difficulty", first_quick([Difficulty.HARD, Difficulty.EASY]))
def test_the_grades_are_those_of_todays_pro(rules, difficulty):
    """If this fails after new weights, grade the deals anew: see docs/deals.md."""
    deal = listed(rules, difficulty)[-1]
    table = Table.deal(deal, rules)
    assert grades(rules)[deal] == (solve(table).score, complete(pro_score(table)))


@pytest.mark.slow
def test_grading_goes_on_from_a_line_that_was_cut_short(tmp_path):
    shipped = grades_file(Rules.CLASSIC).read_text().splitlines(keepends=True)
    easy, hard = (listed(Rules.CLASSIC, each)[0] for each in (Difficulty.EASY, Difficulty.HARD))
    wanted = "".join(line for line in shipped if int(line.split()[0]) <= max(easy, hard))
    file = tmp_path / "grades.txt"
    file.write_text(wanted[:-3], newline="\n")
    grade(Rules.CLASSIC, file, 1)
    assert file.read_text() == wanted
