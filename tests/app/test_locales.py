"""The real program in locales that have other capitals, or another encoding."""

import os

import pytest

from tests.desk import Desk, history, qtretro, records, saved_game, until
from tests.golf.lines import WIN_ON_2
from tests.locales import in_locale


@pytest.mark.slow
@pytest.mark.parametrize("name", ["tr_TR.UTF-8", "ru_RU.KOI8-R", "ja_JP.EUC-JP"])
def test_both_games_are_played_and_kept(tmp_path, name):
    locale = in_locale(name, tmp_path)
    (folder := tmp_path / "Işık и Вера").mkdir()
    with Desk(tmp_path) as desk:
        desk.settings = folder / "größe.ini"
        golf = desk.start("Golf Solitaire", "golf", "--deal", 2, **locale)
        desk.type(WIN_ON_2 + "1")
        desk.give_name("Iris")
        desk.wait_for("Golf Solitaire")
        desk.quit(golf)
        destroyer = desk.start("Destroyer", "destroyer", **locale)
        desk.press("F6", "F5", "i", "7", "Return")
        until(lambda: (game := saved_game(desk.settings, "destroyer")) and game.moves, "the shot")
        desk.quit(destroyer)
    assert saved_game(desk.settings, "destroyer").moves[0] == "I7"
    assert [game["won"] for game in history(desk.settings)] == [True]
    assert records(desk.settings)["golf"]["classic"]["top10"][0]["name"] == "Iris"


def test_a_file_that_qt_cannot_name_is_refused(tmp_path):
    locale = in_locale("ru_RU.KOI8-R", tmp_path)
    file = tmp_path / os.fsdecode("вера.png".encode("koi8-r"))
    result = qtretro("golf", "--screenshot", file, **locale)
    assert result.returncode == 2 and "not in UTF-8" in result.stderr
    assert not list(tmp_path.glob("*.png"))
