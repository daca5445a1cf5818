"""The Records window that both games share, through Golf's."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from qtretro.golf.model.results import round_result
from qtretro.golf.model.round import Hole, Round
from qtretro.golf.model.rules import Rules
from qtretro.golf.window import GolfWindow
from qtretro.shell.records.trend_plot import Series
from tests.golf.past import past
from tests.ledger import add
from tests.player import dialog, press, push


@pytest.fixture
def window(qtbot, store, speaker):
    add(store, [past(1), past(2, score=9)])
    qtbot.addWidget(window := GolfWindow(store, speaker, 2))
    window.background.stop()
    window.come_forward()
    press(window, "Ctrl+L")
    return window


def title(window):
    tabs = dialog(window).tabs
    return tabs.tabText(tabs.currentIndex())


def cells(table):
    rows = map(table.topLevelItem, range(table.topLevelItemCount()))
    return [[row.text(at).strip() for at in range(table.columnCount())] for row in rows]


def test_pages_are_chosen_by_keys_and_clicks_and_built_when_first_shown(window):
    shown = dialog(window)
    assert (title(window), shown.form.pages.count()) == ("History", 1)
    turns = {"3": "Progress", "Ctrl+Tab": "Best Rounds", "Alt+2": "Statistics"}
    for key, page in (*turns.items(), ("Ctrl+Shift+Tab", "History")):
        press(window, key)
        assert title(window) == page
    press(window, "Shift+Tab", "Right")
    assert title(window) == "Statistics" and shown.tabs.hasFocus()
    QTest.mouseClick(shown.tabs, Qt.MouseButton.LeftButton, pos=shown.tabs.tabRect(2).center())
    assert (title(window), shown.form.pages.count()) == ("Progress", 4)


def test_tab_goes_through_the_page_and_then_the_buttons(window):
    press(window, "3", "1")
    reached = []
    for _ in range(6):
        press(window, "Tab")
        reached.append(dialog(window).focusWidget())
    assert list(map(QPushButton.text, reached)) == [
        *("&Replay", "Re&view", "Play &Again", "C&lear...", "Close", "Help")
    ]


def test_the_keys_of_a_page_sleep_while_another_is_on_show(window):
    game = window.session.game
    press(window, "2", "a", "r")
    assert title(window) == "Statistics"
    press(window, "Return")
    assert dialog(window) is None and window.session.game == game


def test_every_page_follows_clear(window):
    press(window, "3")
    assert dialog(window).page.plot.isVisible()
    press(window, "2")
    assert cells(dialog(window).page.table)[0][:2] == ["Played", "2"]
    push(dialog(window).form.clear)
    press(window, "h", "y")
    assert cells(dialog(window).page.table)[0][:2] == ["Played", "0"]
    press(window, "3")
    assert dialog(window).page.empty.isVisible() and not dialog(window).page.plot.isVisible()
    press(window, "1")
    assert dialog(window).page.count.text() == "0 games"


def test_a_best_round_shows_its_code_and_card_until_it_is_erased(window, store):
    for id, code, first in ("a", "37BY-12SV", 1), ("b", "0000-12SV", 2):
        holes = tuple(Hole(deal, 0, first + deal, pro=4) for deal in range(1, 10))
        result = round_result(Round(id, Rules.CLASSIC, holes, code))
        add(store, [result._replace(date="1991-11-27", name="Ann")])
    press(window, "4", "Down")
    page = dialog(window).page
    assert [row[2:6] for row in cells(page.table)] == [
        ["+18", "54", "0", "37BY-12SV"],
        ["+27", "63", "0", "0000-12SV"],
    ]
    assert cells(page.card) == [["Score", *map(str, range(3, 12)), "63"], ["Par", *"4" * 9, "36"]]
    press(window, "q")
    assert page.empty.isVisible()
    press(window, "c", "a", "y")
    assert page.empty.isVisible() and not page.card.isVisible()


def test_a_flat_line_has_no_scale_below_it():
    assert Series("Longest run", [0, 0]).scale == (0, 1)
    assert Series("Percentage won", [100, 100], ends=(0, 100)).scale == (0, 100)
