"""The caddie and new games, by real keys. Best scores are from tests/golf/best_scores.csv."""

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from qtretro.core.task import complete
from qtretro.golf import Rules, solve
from qtretro.golf.ai.hindsight import judge
from qtretro.golf.entry import report
from qtretro.golf.play.part import Work
from qtretro.golf.view import layout
from qtretro.storage.store import Store
from tests.golf.hands import lose, moves
from tests.golf.lines import DEAL_1, LOSS_ON_1, WIN_ON_2
from tests.player import click, dialog, press


def helped(store):
    return [win["helped"] for win in report(store)["classic"]["top10"]]


@pytest.mark.parametrize(
    ("deal", "rules", "par"), [(1, "classic", 6), (2, "queens", -5), (4, "wrap", -6)]
)
def test_clicking_each_peek_makes_the_best_score(golf, ask, deal, rules, par):
    window = golf(deal, Rules(rules))
    while not window.session.game.table.is_over:
        ask(window, "e")
        assert window.scene.plaque.lines[0] == f"Best score from here: {par}"
        [mark] = window.scene.marks.shown
        click(window, mark.card.center())
    assert window.session.game.table.score == par


@pytest.mark.parametrize("question", "he")
def test_an_answer_for_an_earlier_position_is_dropped(golf, question):
    window = golf(2)
    for key in question + "d":
        QTest.keyClick(window.stage, key)
    for work in Work:
        window.background.finish(work)
    assert (moves(window), window.scene.marks.shown) == ("d", ())


def test_can_i_still_win_is_off_at_first_and_right_after_every_move(golf, ask):
    window = golf(2)
    assert window.scene.status.now.outlook == ""
    for key in "w" + WIN_ON_2[:8]:
        ask(window, key)
        assert window.scene.status.now.outlook == "Can be won"
    ask(window, *"d" * 13)
    assert window.scene.status.now.outlook == "Cannot be won"


def test_can_i_still_win_makes_a_game_helped(golf, ask):
    window = golf(2)
    ask(window, "w", "d")
    assert window.session.game.helped


def test_the_turning_point_is_the_last_winnable_position(golf, ask, store):
    window = golf(2)
    press(window, *WIN_ON_2[:20])
    lose(window)
    ask(window, "p")
    history = window.session.game.history
    assert history.cursor >= 20 and report(store)["classic"]["played"] == 0
    assert solve(history.now).score <= 0 < solve(history.positions[history.cursor + 1]).score
    press(window, *solve(history.now).moves)
    assert helped(store) == [True]


def test_a_deal_that_cannot_be_won_has_no_turning_point(golf, ask):
    window = golf(1)
    ask(window, *LOSS_ON_1, "p")
    assert moves(window) == LOSS_ON_1 and "the best is 6" in window.scene.status.now.message


def test_hindsight_steps_through_every_slip_and_leaves_the_game_alone(golf, ask, store):
    window = golf(3)
    lose(window)
    game = window.session.game
    best = [solve(table).score for table in game.history.positions]
    mistakes = [n for n in range(len(best) - 1) if best[n + 1] > best[n]]
    ask(window, "z")
    assert window.scene.plaque.lines[0] == f"You scored {game.table.score}, the best is 1"
    for cursor in mistakes:
        press(window, "Right")
        table = game.history.positions[cursor]
        played, better = window.scene.marks.shown
        assert window.scene.game.table == table
        assert played.card == layout.source(table, game.history.moves[cursor])
        [move] = [each for each in table.moves() if layout.source(table, each) == better.card]
        assert solve(table.play(move)).score == best[cursor]
    press(window, "Esc")
    assert window.scene.game == window.session.game == game
    assert report(store)["classic"]["played"] == 1
    assert (
        sum(mistake.strokes for mistake in complete(judge(game.history)).mistakes)
        == game.table.score - 1
    )


def test_a_replay_of_a_reviewed_deal_is_helped_and_ranks_behind(golf, ask, store):
    window = golf(2)
    lose(window)
    press(window, "u", "Ctrl+Y", "u", "Ctrl+Shift+Z", "r", *WIN_ON_2, "x", "Return", "Esc")
    assert helped(store) == [False]
    ask(window, "v", "r", *WIN_ON_2, "x", "b", "Return")
    assert helped(store) == [False, True]


def test_show_me_plays_the_best_line_stops_at_a_key_and_is_not_recorded(golf, ask, store, qtbot):
    window = golf(2)
    window.perfect_play.pace.setInterval(5)
    press(window, "m")
    qtbot.waitUntil(lambda: len(moves(window)) > 2)
    press(window, "n")
    stopped = moves(window)
    qtbot.wait(40)
    assert moves(window) == stopped and not window.session.game.table.is_over
    press(window, "m")
    qtbot.waitUntil(lambda: window.session.game.table.is_won)
    assert report(store)["classic"]["played"] == 0 and not window.scene.interlude.is_on
    press(window, "r", *WIN_ON_2)
    assert helped(store) == [True]


def test_select_deal(golf):
    window = golf(2)
    press(window, "l")
    assert dialog(window).form.number.selectedText() == "2"
    press(window, "0", "Return")
    assert "from 1 to 2147483647" in dialog(window).form.text.text()
    press(window, "Return", "1", "Return")
    assert str(window.session.game.table) == DEAL_1


def test_a_position_with_empty_stacks_survives_copy_paste_and_quit(golf, store, settings_file):
    window = golf(2)
    press(window, *WIN_ON_2[:45], "Ctrl+C")
    table = window.session.game.table
    assert () in table.stacks
    press(window, "n", "Ctrl+V", "q")
    window = golf(store=Store(settings_file), title_screen=False)
    assert window.session.game.table == table
    press(window, *WIN_ON_2[45:], "x")
    assert window.session.game.table.is_won and report(store)["classic"]["played"] == 0


def test_a_bad_paste_says_why_and_changes_nothing(golf):
    window = golf(2)
    QGuiApplication.clipboard().setText(DEAL_1.replace("4S", "4H"))
    press(window, "3", "Ctrl+V")
    assert "Line 9: 4H is repeated" in dialog(window).form.text.text() and moves(window) == "3"
