"""Slips of the finger cost no game, and the table says what is so."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtretro.golf import Rules, Table
from qtretro.golf.view import layout
from qtretro.storage.store import Store
from tests.golf.hands import said
from tests.golf.lines import LOSS_ON_1, WIN_ON_2
from tests.player import click, colours, dialog, on_stage, press

YELLOW = 0xFFFF00


def on_the_table(window):
    game = window.session.game
    return game.setup.deal, "".join(game.history.played)


def test_no_ampersand_is_drawn_on_a_lost_game(golf, monkeypatch):
    drawn, draw = [], QPainter.drawText
    monkeypatch.setattr(
        QPainter, "drawText", lambda *given: (drawn.append(given[-1]), draw(*given))
    )
    press(window := golf(1), *LOSS_ON_1)
    window.grab()
    assert drawn[drawn.index("Review") + 1] == "v" and not any("&" in text for text in drawn)


@pytest.mark.parametrize("keys", ["nu", "yu", "nnu", "nduu", "nddru"])
def test_one_key_brings_back_the_game_that_was_left(golf, keys):
    press(window := golf(2), *"3d22", *keys)
    assert on_the_table(window) == (2, "3d22")


def test_it_comes_back_after_a_restart_and_counts(golf, settings_file):
    press(golf(2), *WIN_ON_2[:-1], "n", "q")
    press(window := golf(store=Store(settings_file), title_screen=False), "u", WIN_ON_2[-1])
    assert window.session.tally(Rules.CLASSIC).won == 1


def test_a_game_that_has_ended_is_not_brought_back(golf):
    press(window := golf(1), *LOSS_ON_1, "n", "u")
    assert said(window) == "There is nothing to undo"


def test_todays_game_is_resumed(golf):
    press(window := golf(1), "y", "d", "d", "y", "d", "n", "d", "y", "d")
    assert on_the_table(window) == (1262637732, "dddd")


def test_an_untouched_deal_is_there_at_the_next_start(golf, settings_file):
    press(golf(1), "Ctrl+3", "y", "q")
    assert golf(store=Store(settings_file)).session.game.table == Table.deal(1262637732)


def test_undo_held_down_stops_at_the_deal(golf):
    press(window := golf(2), *"3d22ndd")
    deal = window.session.game.setup.deal
    for ms in range(0, 3000, 500):
        for kind in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress):
            event = QKeyEvent(kind, Qt.Key.Key_U, Qt.KeyboardModifier.NoModifier, "u", ms > 0)
            event.setTimestamp(ms)
            event.ignore()
            QApplication.sendEvent(window.stage, event)
            if kind == QEvent.Type.ShortcutOverride and not event.isAccepted():
                window.form.actionUndo.trigger()
    assert on_the_table(window) == (deal, "")


@pytest.mark.slow
def test_a_name_leads_to_its_row_and_a_repeat_only_equals_the_best(golf):
    window, praise = golf(2), []
    for name, row in (("a", 0), ("b", 1), ("b", 1)):
        press(window, *WIN_ON_2, "x")
        praise.append(dialog(window).form.praise.text())
        press(window, name, "Return")
        table = dialog(window).form.table
        assert (table.currentIndex().row(), table.currentItem().text(1)) == (row, name)
        assert table.headerItem().text(2) == "To spare"
        press(window, "Esc", "r")
    assert praise[0] == "Your win on deal 2 makes the Top 10!"
    assert praise[2] == "This equals your best on deal 2."


def test_a_game_that_ends_on_a_run_shows_its_result(golf):
    press(window := golf(3), *"d" * 16, "2", "2", "5")
    assert window.session.game.run == 3 and said(window) == "Game over: 32 cards left"


@pytest.mark.parametrize(
    ("before", "action", "key", "why"),
    [
        ("", "Undo", "u", "nothing to undo"),
        ("", "Redo", "Ctrl+Y", "nothing to redo"),
        ("", "Review", "v", "finished game"),
        ("", "NextHole", "x", "not playing a round"),
        ("d" * 16, "Draw", "Space", "pile is empty"),
    ],
)
def test_what_cannot_be_done_is_grey_and_its_key_says_why(golf, before, action, key, why):
    press(window := golf(2), *before, key)
    assert not getattr(window.form, f"action{action}").isEnabled() and why in said(window)


def test_a_card_that_is_chosen_after_a_loss_says_that_the_game_is_over(golf):
    press(window := golf(1), *LOSS_ON_1, "7")
    assert said(window).startswith("The game is over")


def test_a_grey_button_says_why_when_it_is_clicked(golf, speaker):
    click(window := golf(2), layout.button(1).center())
    assert (said(window), speaker.heard) == ("There is nothing to undo", ["refuse"])


def test_a_grey_button_has_no_yellow_letter(golf):
    window = golf(2)
    assert YELLOW not in colours(window.stage.grab(layout.button(1)))
    press(window, "d")
    assert YELLOW in colours(window.stage.grab(layout.button(1)))


def test_a_deal_that_starts_on_a_king_says_to_draw(golf):
    deal = next(deal for deal in range(1, 99) if Table.deal(deal).top.rank == 13)
    assert said(golf(deal)) == "Nothing plays on a king: draw a card"
    assert said(golf(2)) == "Play one rank up or down"


@pytest.mark.parametrize("then", ["deal", "leave"])
def test_the_charts_caption_clears(golf, then):
    window = golf(1)
    panel = window.scene.statistics
    for left in (3, 7):
        QTest.mouseMove(window.stage.viewport(), on_stage(window, panel.column(left).center()))
    assert "7 cards" in panel.caption
    if then == "deal":
        press(window, "Ctrl+3", "n")
    else:
        QApplication.sendEvent(window.stage.viewport(), QEvent(QEvent.Type.Leave))
    assert panel.caption == "Losses, by cards left"


def test_a_long_message_is_not_hidden_by_the_status_lines_button(golf, monkeypatch):
    window, ends, draw = golf(2**31 - 1, Rules.QUEENS), {}, QPainter.drawText

    def drawing(painter, x, y, text):
        ends[text] = x + painter.fontMetrics().horizontalAdvance(text)
        draw(painter, x, y, text)

    monkeypatch.setattr(QPainter, "drawText", drawing)
    press(window, "Ctrl+I")
    window.state.say(long := "Mistake 1 of 2: better to play the queen from stack 7")
    window.grab()
    assert ends[long] < layout.STATUS_BUTTON.left()
