"""Paste opens the right game, from any window."""

import pytest
from PySide6.QtGui import QGuiApplication

from qtretro.app.desktop import MANAGER, Desktop
from qtretro.core.token import Token
from qtretro.golf import Rules
from qtretro.golf.challenge.model import Kind, body_of
from qtretro.golf.model.outing import Outing, Play
from tests.golf.lines import DEAL_1, LOSS_ON_1
from tests.player import dialog, press

BODY = body_of(Outing(Rules.CLASSIC, (Play(1, 6, LOSS_ON_1),)))
ANNS = str(Token("golf", Kind.DEAL, "1" * 16, "Ann", "a" * 12, BODY))


@pytest.fixture
def desktop(store, speaker):
    yield (desktop := Desktop(store, speaker))
    desktop.close()


def paste(window, text):
    QGuiApplication.clipboard().setText(text)
    press(window, "Ctrl+V")


@pytest.mark.parametrize("name", [MANAGER, "destroyer", "golf"])
def test_a_deal_is_played_in_golf_even_from_its_title(desktop, name):
    paste(desktop.open(name), ANNS)
    press(golf := desktop.windows["golf"], "Return", "d")
    assert (golf.session.game.setup.deal, golf.session.game.history.moves) == (1, ("d",))


def test_board_text_opens_golf_and_other_text_opens_nothing(desktop):
    manager = desktop.open(MANAGER)
    for text in ("Hello", "well done", ANNS[:-9]):
        paste(manager, text)
        assert dialog(manager) and list(desktop.windows) == [MANAGER]
        press(manager, "Return")
    paste(manager, DEAL_1)
    assert desktop.windows["golf"].session.game.setup.board == DEAL_1


def test_a_game_with_a_dialog_open_says_so(desktop):
    press(golf := desktop.open("golf", deal=5), "Ctrl+G")
    paste(desktop.open(MANAGER), ANNS)
    assert "Close this game's dialog" in dialog(golf).accessibleDescription()


@pytest.mark.parametrize("name", [MANAGER, "golf"])
def test_an_invitation_opens_join(desktop, name):
    paste(desktop.open(name), "7-comet-sunset")
    assert dialog(desktop.windows["destroyer"]).objectName() == "Join"
