"""The 1991 game, by real keys and clicks."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from qtretro.golf import Rules
from qtretro.golf.entry import report
from qtretro.golf.model.options import Back
from qtretro.golf.view import layout
from qtretro.shell.game.stage import Animation
from qtretro.shell.game.today import local_date
from qtretro.storage.store import Store
from tests.golf.lines import LOSS_ON_1, WIN_ON_2
from tests.player import VGA, click, colours, dialog, on_stage, press, push

LEFT = Qt.MouseButton.LeftButton


def card_of(window, move):
    if move == "d":
        return layout.DRAW_PILE.center()
    stack = int(move) - 1
    return layout.stack_card(stack, len(window.session.game.table.stacks[stack]) - 1).center()


def click_button(window, label):
    [button] = [each for each in window.scene.buttons if each.label.replace("&", "") == label]
    click(window, button.rect.center())


def moves(window):
    return "".join(window.session.game.history.played)


def classic(store):
    return report(store, local_date())["classic"]


def counts(store):
    return tuple(classic(store)[key] for key in ("played", "won", "losses"))


def win(window, name=None):
    press(window, *WIN_ON_2, "x")
    if name:
        QTest.keyClicks(dialog(window).focusWidget(), name)
    press(window, *["Return"] * bool(name), "Esc")


def by_keys(window, line):
    press(window, *line)


def by_cards(window, line):
    for move in line:
        click(window, card_of(window, move))


def by_buttons(window, line):
    for move in line:
        click_button(window, "Draw" if move == "d" else move)


def by_menus(window, line):
    for move in line:
        press(window, *["Alt+P"] * (move == "d"), move)


@pytest.mark.parametrize("play", [by_keys, by_cards, by_buttons, by_menus])
def test_both_known_games(golf, store, speaker, play):
    lost = golf(1)
    play(lost, LOSS_ON_1)
    assert counts(store) == (1, 0, {"6": 1})
    assert "Game over" in lost.scene.status.now.message and speaker.playing == "perfect"

    won = golf(2)
    play(won, WIN_ON_2)
    assert counts(store) == (2, 1, {"6": 1})
    assert won.scene.interlude.is_on and speaker.playing == "golf-song" and not dialog(won)
    entry = {"name": "Player", "cards_left": 0, "deal": 2, "date": "2026-12-25", "helped": False}
    assert classic(store)["top10"] == [entry]


def test_keys_work_in_either_case_and_from_the_keypad(golf):
    window = golf(2)
    press(window, "Num+3", "Shift+D", "Space", "Shift+U", "Ctrl+Z", "2")
    assert moves(window) == "3"
    assert window.scene.status.now.message == "The 4 does not go on an ace"


def test_a_card_that_does_not_fit_beeps_and_stays(golf, speaker):
    window = golf(2)
    click(window, card_of(window, "1"))
    assert (moves(window), speaker.heard) == ("", ["refuse"])
    assert window.scene.status.now.message == "The 6 does not go on a 2"
    click(window, layout.stack_card(2, 0).topLeft() + QPoint(30, 8))
    assert (moves(window), window.scene.status.now.message) == ("", "The king is covered")


@pytest.mark.parametrize(("to", "made"), [((320, 270), "3"), ((60, 300), "")])
def test_dragging_plays_only_on_the_pile(golf, to, made):
    window = golf(2)
    view = window.stage.viewport()
    QTest.mousePress(view, LEFT, pos=on_stage(window, card_of(window, "3")))
    QTest.mouseMove(view, on_stage(window, to))
    QTest.mouseRelease(view, LEFT, pos=on_stage(window, to), delay=80)
    window.scene.settle()
    assert moves(window) == made
    for card, place in layout.places(window.session.game).items():
        assert window.scene.pack.sprites[card].pos().toPoint() == place.corner


@pytest.mark.parametrize(("pause", "made"), [(80, "3d2"), (300, "3d22")])
def test_a_double_click_plays_one_card_and_a_slower_pair_two(golf, pause, made):
    window = golf(2)
    press(window, "3", "d")
    spot = window.stage.viewport().mapTo(window, on_stage(window, card_of(window, "2")))
    for delay in (600, pause):
        QTest.mousePress(window.windowHandle(), LEFT, pos=spot, delay=delay)
        QTest.mouseRelease(window.windowHandle(), LEFT, pos=spot, delay=1)
    assert moves(window) == made


def test_a_run_rises_in_pitch_and_is_fanned(golf, speaker):
    window = golf(2)
    press(window, *"3d221")
    assert speaker.pitches[-3] < speaker.pitches[-2] < speaker.pitches[-1]
    game = window.session.game
    lefts = [layout.places(game)[card].corner.x() for card in game.pile]
    assert [left - lefts[0] for left in lefts] == [0, 0, 0, 13, 26, 39]


@pytest.mark.parametrize(("key", "stands"), [("u", False), ("r", False), ("n", True), ("q", True)])
def test_undo_and_restart_withdraw_a_loss_and_nothing_else_does(golf, store, key, stands):
    press(golf(1), *LOSS_ON_1, key)
    assert counts(store) == ((1, 0, {"6": 1}) if stands else (0, 0, {}))


def test_a_game_lost_taken_back_and_won_counts_once(golf, store):
    window = golf(2)
    while not window.session.game.table.is_over:
        press(window, window.session.game.table.moves()[-1])
    assert counts(store)[:2] == (1, 0)
    press(window, *"u" * 60)
    assert window.scene.status.now.message == "There is nothing to undo"
    win(window)
    press(window, "u")
    assert (counts(store), moves(window)) == ((1, 1, {}), WIN_ON_2)


@pytest.mark.parametrize("key", ["n", "F2"])
def test_new_does_not_record_an_unfinished_game(golf, store, key):
    window = golf(2)
    press(window, "3", key)
    assert (moves(window), counts(store)) == ("", (0, 0, {}))
    assert window.session.game.setup.deal != 2


def test_the_game_is_there_after_quit_and_can_be_undone(golf, settings_file):
    window = golf(2)
    press(window, *"3d22", "q")
    assert not window.isVisible()
    window = golf(store=Store(settings_file))
    press(window, "x", "u")
    assert (window.session.game.setup.deal, moves(window)) == (2, "3d2")


def test_two_copies_that_resumed_one_game_count_it_once(golf, settings_file):
    press(golf(2), *WIN_ON_2[:-1], "q")
    copies = [golf(store=Store(settings_file), title_screen=False) for _ in range(2)]
    for copy in copies:
        press(copy, WIN_ON_2[-1])
    for copy in copies:
        copy.store.close()
    kept = classic(Store(settings_file))
    assert (kept["played"], len(kept["top10"])) == (1, 1)


def test_the_title_screen_gives_way_to_any_key_or_click_and_can_be_turned_off(golf):
    for skip in (lambda window: press(window, "d"), lambda window: click(window, (320, 380))):
        window = golf()
        assert window.scene.interlude.is_on
        skip(window)
        assert not window.scene.interlude.is_on and moves(window) == ""
    window.session.choose(title_screen=False)
    assert not golf().scene.interlude.is_on


def test_the_title_screen_waits_for_its_key(golf):
    window = golf()
    window.scene.settle()
    assert window.scene.interlude.is_on and window.scene.curtain


def test_the_menus_are_short_and_bare_keys_few(golf):
    window = golf(2)
    items = [each for menu in window.findChildren(QMenu) for each in menu.actions()]
    assert 30 < sum(not (each.isSeparator() or each.menu()) for each in items) <= 42
    keys = {key.toString() for each in window.findChildren(QAction) for key in each.shortcuts()}
    assert {key for key in keys if len(key) == 1} == set("1234567DNURASBTCQHVYX")


@pytest.mark.parametrize(
    ("keys", "news"),
    [
        (["b", "f", "Return"], "The cards have their new look."),
        (["F11"], "Full screen: switched on."),
        (["Ctrl+C"], "This game is marked as helped."),
    ],
)
def test_a_screen_reader_is_told_of_a_change(golf, qtbot, keys, news):
    window, heard = golf(2), []
    window.stage.announced.connect(heard.append)
    press(window, *keys)
    qtbot.waitUntil(lambda: news in " ".join(heard))
    assert " ".join(heard).count(news) == 1


def test_sound_goes_off_at_once_even_in_the_song(golf, speaker):
    window = golf(2)
    press(window, *WIN_ON_2, "s")
    assert speaker.playing is None
    speaker.heard.clear()
    press(window, "Esc", "n", "d", "u", "u")
    assert speaker.heard == [] and not golf(2).sound.is_on()


@pytest.mark.slow
def test_a_name_holds_one_place_for_a_deal_and_the_last_name_is_offered(golf, store):
    window = golf(2)
    for name in ("Ann", "Bob", "Ann", None):
        win(window, name)
        press(window, "r")
    assert [entry["name"] for entry in classic(store)["top10"]] == ["Ann", "Bob"]
    assert counts(store) == (4, 4, {})


def test_clear_asks_and_leaves_the_top_10_and_erase_asks_and_empties_it(golf, store):
    window = golf(2)
    win(window, "Ann")
    press(window, "c", "n")
    assert counts(store) == (1, 1, {})
    press(window, "c", "y", "t")
    assert counts(store) == (0, 0, {})
    top10 = dialog(window)
    row = top10.form.table.topLevelItem(0)
    assert [row.text(column) for column in range(5)] == ["1.", "Ann", "0", "2", "25/12/2026"]
    press(window, "e", "Esc")
    assert len(classic(store)["top10"]) == 1
    press(window, "e", "y")
    assert classic(store)["top10"] == [] and top10.form.empty.isVisible()


def test_the_count_of_each_kind_of_loss_is_there_for_mouse_and_keyboard(golf):
    window = golf(1)
    press(window, *LOSS_ON_1)
    panel = window.scene.statistics
    QTest.mouseMove(window.stage.viewport(), on_stage(window, panel.column(6).center()))
    assert panel.caption == "1 loss with 6 cards left"
    press(window, "Ctrl+L", "2")
    [row] = dialog(window).page.table.findItems("Lost with 6 cards left", Qt.MatchFlag.MatchExactly)
    assert row.text(1) == "1"


def test_a_back_is_picked_and_kept(golf, settings_file):
    window = golf(2)
    before = window.grab().toImage()
    click_button(window, "Back")
    assert dialog(window).form.backs.count() == 4
    press(window, "Right", "Right")
    push(dialog(window).form.ok)
    assert window.grab().toImage() != before
    assert golf(2, store=Store(settings_file)).session.options.back is Back.PARROT


def test_about_credits_the_author_and_leads_to_the_rules(golf, qapp):
    window = golf(2)
    press(window, "a")
    assert "Charles A. Hardy" in dialog(window).form.credit.text()
    press(window, "r")
    [rules] = [w for w in qapp.topLevelWidgets() if w.isVisible() and "Help" in w.windowTitle()]
    assert "nothing goes on a king" in rules.form.page.toPlainText()


def test_a_change_of_rules_waits_for_the_next_deal_and_the_flag_is_not_kept(golf):
    window = golf(2)
    press(window, "3", "Ctrl+2")
    assert window.session.game.table.rules is Rules.CLASSIC
    press(window, "n")
    assert window.session.game.table.rules is Rules.QUEENS
    assert golf(2, Rules.WRAP).session.game.table.rules is Rules.WRAP
    assert golf(2).session.game.table.rules is Rules.QUEENS


@pytest.mark.slow
def test_title_cards_in_flight_and_victory_keep_to_sixteen_colours(golf, qtbot):
    title, table = golf(), golf(2)
    for keys in ("3d", WIN_ON_2[2:]):
        press(table, *keys)
        qtbot.wait(60)
        assert colours(table.grab()) | colours(title.grab()) <= VGA


def test_a_card_lands_on_time_however_quickly_the_next_is_played(golf):
    window = golf(2)
    window.scene.settle()
    first = window.scene.pack.sprites[window.session.game.table.talon[0]]
    for ms in (100, 60):
        press(window, "d")
        [slide] = [a for a in window.scene.findChildren(Animation) if a.state() == a.State.Running]
        slide.setCurrentTime(ms)
    assert (first.pos().toPoint(), first.turn) == (layout.PLAYED_PILE.topLeft(), 1)
