"""Game Manager's line for the game of the day, in both games."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from qtretro.app.desktop import MANAGER, Desktop
from qtretro.shell.game.today import local_date
from tests.player import dialog, press

LINES = {"golf": "Today's deal is waiting", "destroyer": "Today's battle is waiting"}


@pytest.fixture
def desktop(store, speaker, monkeypatch):
    def at_once(_day):
        yield
        return 1

    monkeypatch.setattr("qtretro.golf.daily.feature.deal_of_the_day", at_once)
    desktop = Desktop(store, speaker)
    yield desktop
    desktop.close()


def double_click_line(desktop, name):
    labels = desktop.open(MANAGER).findChildren(QLabel)
    [line] = (each for each in labels if each.text() == LINES[name])
    QTest.mouseDClick(line, Qt.MouseButton.LeftButton)
    return desktop.windows[name]


def day_in_hand(window):
    game = window.session.game
    return getattr(game, "setup", game).day


@pytest.mark.parametrize("is_open", [False, True])
@pytest.mark.parametrize("name", LINES)
def test_a_double_click_plays_todays_game(desktop, qtbot, name, is_open):
    if is_open:
        assert not day_in_hand(desktop.open(name))
    window = double_click_line(desktop, name)
    qtbot.waitUntil(lambda: day_in_hand(window) == local_date())
    assert not dialog(window)


def test_a_second_double_click_does_not_go_back_to_the_battle_put_aside(desktop):
    press(desktop.open("destroyer"), "F8")
    todays = double_click_line(desktop, "destroyer").game
    assert todays.day and double_click_line(desktop, "destroyer").game == todays


def test_a_seeded_destroyer_keeps_its_game(desktop):
    desktop.open("destroyer", seed=1)
    assert not day_in_hand(double_click_line(desktop, "destroyer"))
