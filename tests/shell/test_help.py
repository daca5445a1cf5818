import re

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest

from qtretro.catalog import GAMES
from qtretro.core.resources import RESOURCES
from qtretro.shell.help import PAGES, HelpWindow
from tests.player import colours, press

TEXTS = {file.name: file.read_text(encoding="utf-8") for file in sorted(PAGES.glob("*.html"))}


def test_contents_leads_to_every_page_and_nothing_is_missing():
    assert set(re.findall('href="(.*?)"', TEXTS["contents.html"])) == set(TEXTS) - {"contents.html"}
    for text in TEXTS.values():
        assert set(re.findall('href="(.*?)"', text)) <= set(TEXTS)
        assert all((RESOURCES / name).is_file() for name in re.findall('src="(.*?)"', text))


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_every_key_is_in_the_help(game, show, store, speaker):
    window = show(game.entry().open_window(store, speaker))
    pages = " ".join(
        text for name, text in TEXTS.items() if name.startswith((game.name, "manager"))
    )
    words = set(re.findall(r"[\w+]+", re.sub("<.*?>", " ", pages))) | set("23456")
    keys = {key.toString() for action in window.findChildren(QAction) for key in action.shortcuts()}
    assert {key for key in keys if not re.fullmatch(r"Shift\+\w", key)} <= words


def test_links_are_green_and_are_followed_by_click_and_by_keys(show, store):
    window = show(HelpWindow(store))
    page = window.form.page
    window.turn_to("golf")
    press(window, "c")
    assert page.source().toString() == "contents.html" and 0x008000 in colours(page.grab())
    spot = next(p for y in range(200) if page.anchorAt(p := QPoint(80, y)) == "golf-records.html")
    QTest.mouseClick(page.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert page.source().toString() == "golf-records.html"
    press(window, "b")
    assert page.source().toString() == "contents.html"
    press(window, "Home", "Tab", "Return")
    assert page.source().toString() != "contents.html"
    press(window, "Esc")
    assert not window.isVisible()
