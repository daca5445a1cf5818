"""From the last shot to the next first one."""

from dataclasses import replace

import pytest

from qtretro.core.scores import PLAYER, Player
from qtretro.destroyer import Skill, Variant, entry
from qtretro.destroyer.model.rules import Against, Hits, Mode, Rules, Side
from qtretro.destroyer.play.state import Phase
from qtretro.destroyer.records.dialogs.score import ScoreDialog
from qtretro.destroyer.records.dialogs.top10 import ScoresDialog, VariantsDialog
from qtretro.shell.dialogs import NameDialog
from tests.destroyer.captain import NEVER
from tests.destroyer.past import count, played
from tests.destroyer.play.test_whole_games import rows
from tests.player import dialog, press, push

HIDDEN = Rules(variant=Variant(named_hits=False))
TWO = Rules(against=Against.SAME_SCREEN)


def ending(captain, game):
    """The score dialog, as if the game's last shot had just been fired."""
    window = captain.window
    window.session.begin(replace(game, history=None))
    window.session.move_to(game)
    window.state.end_battle()
    return captain.score()


def test_two_clicks_from_a_defeat_to_the_next_first_shot(captain):
    rules = Rules(Skill.EXPERT, hits=Hits.RANDOM, mode=Mode.SALVO)
    captain.window.session.choose(skill=rules.skill, hits=rules.hits, mode=rules.mode)
    shown = ending(captain, old := played(rules, misses=99, won=False, seed=5))
    push(shown.form.rematch)
    captain.click(Side.ENEMY, "E5")
    assert captain.battle.rules == rules and str(captain.battle.shots[0].cell) == "E5"
    assert captain.window.game.fleet != old.fleet and captain.window.game.enemy != old.enemy


@pytest.mark.parametrize(
    ("button", "phase"),
    [("again", Phase.WAITING), ("review", Phase.REVIEWING), ("rematch", Phase.FIRING)],
)
def test_the_name_then_the_list_then_what_was_chosen(captain, button, phase):
    window = captain.window
    count(window.session, played())
    push(getattr(ending(captain, played(misses=2)).form, button))
    assert isinstance(dialog(window), NameDialog) and window.state.is_in(Phase.OVER)
    press(window, *"ann", "Return")
    shown = dialog(window)
    assert isinstance(shown, ScoresDialog) and window.state.is_in(Phase.OVER)
    assert [shown.form.table.currentItem().text(n) for n in range(3)] == ["2.", "ann", "243"]
    press(window, "o")
    assert isinstance(dialog(window), VariantsDialog) and window.state.is_in(Phase.OVER)
    press(window, "Return")
    assert dialog(window) is None and window.state.phase is phase


def test_a_win_that_is_only_in_its_own_skills_list_is_shown_there(captain):
    for _ in range(10):
        count(captain.window.session, played(Rules(Skill.EXPERT)))
    ending(captain, played())
    press(captain.window, "Return", "Return")
    assert dialog(captain.window).form.table.currentItem().text(2) == "249"


def test_a_defeat_shows_the_ships_sunk_and_no_sum(captain):
    form = ending(captain, played(misses=99, won=False)).form
    shown = form.unshotName, form.unshot, form.totalName, form.total
    assert [label.text() for label in shown] == ["Ships sunk", "0 of 5", "Score", "0"]
    assert form.unshot.isVisible() and not (form.skill.isVisible() or form.hits.isVisible())
    assert form.record.font() == form.verdict.font()


def test_giving_up_ends_as_a_defeat_does(captain):
    window = captain.window
    captain.start()
    captain.fire(captain.water[:3])
    press(window, "F2", "y")
    form = captain.score().form
    assert (form.verdict.text(), form.total.text()) == ("You gave up after 3 shots.", "0")
    assert "You gave up" in captain.told
    press(window, "F9")
    assert window.state.is_in(Phase.REVIEWING)
    press(window, "F2")
    assert captain.battle is None and entry.summary(window.store) == "1 played, 0 won"


@pytest.mark.parametrize(("pace", "key"), [(0, "Return"), (0, "F2"), (NEVER, "F2")])
def test_after_giving_up_the_next_game_is_one_key_away(board, pace, key):
    captain = board(pace)
    captain.start()
    press(captain.window, "F2", "y")
    assert pace or isinstance(captain.score(), ScoreDialog)
    press(captain.window, key)
    assert captain.window.state.is_in(Phase.WAITING) and dialog(captain.window) is None


def test_other_rules_are_judged_by_shots(captain):
    window = captain.window
    count(window.session, played(HIDDEN, misses=9))
    form = ending(captain, played(HIDDEN, misses=4)).form
    assert (form.totalName.text(), form.total.text()) == ("Shots", "21")
    assert "won 2 of 2" in form.record.text() and "fewer shots" in form.record.text()
    assert not form.unshot.isVisible()
    press(window, "Return", *"bo", "Return")
    assert [row[1:3] for row in rows(dialog(window))] == [["bo", "21"], ["Player", "26"]]
    press(window, "h")
    assert rows(dialog(window)) == []
    press(window, "r")
    assert isinstance(dialog(window), ScoresDialog) and rows(dialog(window)) == []
    press(window, "Esc")
    form = ending(captain, played(HIDDEN, misses=99, won=False, seed=2)).form
    assert form.total.text() == "0 of 5" and "Your best is 21 shots." in form.record.text()
    press(window, "Esc", "Ctrl+L", "2")
    line = dialog(window).page.table.topLevelItem(4)
    assert [line.text(n) for n in range(4)] == ["Hidden hits", "3", "2", "21 shots"]


def test_the_longest_line_fits_a_small_screen(captain):
    captain.window.store.save(PLAYER, Player("W" * 20))
    rules = Rules(Skill.INTERMEDIATE, Side.ENEMY, Hits.RANDOM, Mode.SALVO)
    count(captain.window.session, played(rules, helped=True))
    press(captain.window, "Ctrl+T")
    assert 550 < dialog(captain.window).width() <= 600


def test_a_helped_win_is_not_praised_as_the_best(captain):
    count(captain.window.session, played(misses=30))
    note = ending(captain, played(helped=True)).form.record.text()
    assert "sets no record" in note and "best" not in note


def test_two_players_are_named_and_go_to_their_set_up(captain):
    window = captain.window
    press(window, "Ctrl+5")
    form = ending(captain, played(TWO, misses=99, won=False, names=("Ann", "Bo"))).form
    assert form.verdict.text().startswith("Bo won in 17 shots") and form.total.text() == "17"
    assert form.record.text() == "Bo leads by 1 to 0."
    push(form.rematch)
    assert window.state.is_in(Phase.PLACING) and window.session.rules == TWO
