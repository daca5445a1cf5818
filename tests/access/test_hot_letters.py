"""The program in one language and the keyboard in another, with real keys on a real X server."""

from contextlib import closing
from functools import partial

import pytest

from qtretro.destroyer import Fleet
from qtretro.destroyer.model.options import OPTIONS, Options, Pace
from qtretro.storage.store import Store
from tests.access.test_keyboards import ALT, CTRL, ENTER, strike, use_layout
from tests.desk import Desk, history, records, saved_game, until
from tests.golf.lines import WIN_ON_2

# X's key codes by row, as ГОСТ 6431 and a US keyboard lay them out.
ROWS = {
    10: ("1234567890", "1234567890"),
    24: ("йцукенгшщзхъ", "qwertyuiop[]"),
    38: ("фывапролджэ", "asdfghjkl;'"),
    52: ("ячсмитьбю", "zxcvbnm,."),
}
CODES = {
    key: first + at for first, rows in ROWS.items() for row in rows for at, key in enumerate(row)
}
GOLF, DESTROYER = "Пасьянс «Гольф»", "Destroyer"


def tap(desk, keys):
    desk.xdotool("key", "--delay", 30, *(f"{CODES[key]:03}" for key in keys))


def start_destroyer(desk, **options):
    with closing(Store(desk.settings)) as store:
        store.save(OPTIONS, Options(**options))
    return desk.start(DESTROYER, "destroyer", "--language", "ru")


def leave(desk, process, *chords):
    strike(desk, *chords)
    assert (process.wait(10), process.stderr.read()) == (0, "")


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["ru", "ru,us"])
def test_a_whole_game_of_golf_in_russian(tmp_path, layout):
    with Desk(tmp_path) as desk:
        use_layout(desk, layout)
        golf = desk.start(GOLF, "golf", "--deal", 2, "--language", "ru")
        # Взять and Отменить ход. Т lies where N does, and opens the Top 10 in place of a new deal.
        tap(desk, "ввоо3т")
        desk.wait_for("Топ-10")
        desk.press("Escape")
        desk.wait_for(GOLF)
        tap(desk, "о" + WIN_ON_2.replace("d", "в") + "1")
        desk.wait_for("Топ-10")
        asking = desk.xdotool("getactivewindow")
        tap(desk, "вера")
        strike(desk, [ENTER])
        until(lambda: desk.xdotool("getactivewindow") != asking, "the list")
        desk.wait_for("Топ-10")
        desk.press("Escape")
        desk.wait_for(GOLF)
        # Игра, Выход.
        leave(desk, golf, [ALT, CODES["и"]], [CODES["х"]])
    [game] = history(desk.settings)
    assert (game["won"], game["moves"]) == (True, WIN_ON_2)
    assert records(desk.settings)["golf"]["classic"]["top10"][0]["name"] == "вера"


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["ru", "ru,us"])
def test_a_cyrillic_letter_fires_only_at_the_row_that_it_looks_like(tmp_path, layout):
    with Desk(tmp_path) as desk:
        use_layout(desk, layout)
        # Two players on the open sea, so that every shot is ours.
        destroyer = start_destroyer(desk, open_sea=True)
        strike(desk, [CTRL, CODES["5"]])
        desk.press("F6", "F5")
        tap(desk, "r")
        desk.press("F6", "F5")
        for cell in "а1", "б1", "в2", "ф3", "и3", "с4", "г5", "е6", "у7", "н8", "д9":
            tap(desk, cell)
            strike(desk, [ENTER])
        leave(desk, destroyer, [ENTER], [CTRL, CODES["q"]])
    assert list(saved_game(desk.settings, "destroyer").moves) == [
        "A1",
        "B2",
        "C4",
        "E6",
        "H8",
        "D9",
    ]


@pytest.mark.slow
def test_a_whole_battle_in_russian_on_a_russian_layout(tmp_path):
    with Desk(tmp_path) as desk:
        use_layout(desk, "ru")
        destroyer = start_destroyer(desk, pace=Pace.AT_ONCE)
        desk.press("F6", "F5")
        saved = partial(saved_game, desk.settings, "destroyer")
        enemy = until(lambda: saved() and saved().setup.enemy, "the battle")
        cells = [str(cell) for berth in Fleet.parse(enemy).berths for cell in berth.cells]
        for cell in cells:
            row = "авсдефпншо"["ABCDEFGHIJ".index(cell[0])]
            tap(desk, row + cell[1:])
            strike(desk, *[[ENTER]] * (1 if row in "авсен" else 2))
            until(lambda c=cell: c in saved().moves[::2], cell)
        until(lambda: history(desk.settings), "the result")
        destroyer.terminate()
    [game] = history(desk.settings)
    assert game["won"] and game["moves"][::2] == cells


@pytest.mark.parametrize(
    ("language", "title", "layout"),
    [("ru", GOLF, "us"), pytest.param("de", "Golf-Patience", "gr", marks=pytest.mark.slow)],
)
def test_the_english_keys_work_where_the_layout_lacks_the_letters(
    tmp_path, language, title, layout
):
    with Desk(tmp_path) as desk:
        use_layout(desk, layout)
        golf = desk.start(title, "golf", "--deal", 2, "--language", language)
        # Clear asks, and N in that box is No. Then Quit, from the Game menu.
        tap(desk, "3d22uc")
        until(lambda: desk.xdotool("getactivewindow", "getwindowname") != title, "the question")
        desk.wait_for(desk.xdotool("getactivewindow", "getwindowname"))
        tap(desk, "n")
        desk.wait_for(title)
        leave(desk, golf, [ALT, CODES["g"]], [CODES["q"]])
        saved = saved_game(desk.settings, "golf")
        assert (saved.moves, saved.cursor) == ("3d22", 3)


@pytest.mark.slow
def test_german_draws_with_z_on_its_own_layout(tmp_path):
    with Desk(tmp_path) as desk:
        use_layout(desk, "de")
        golf = desk.start("Golf-Patience", "golf", "--deal", 2, "--language", "de")
        tap(desk, "3y")
        leave(desk, golf, [CTRL, CODES["q"]])
        assert saved_game(desk.settings, "golf").moves == "3d"
