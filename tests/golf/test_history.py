"""History and Clear, through real keys and clicks."""

import json
import sqlite3
from contextlib import closing, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from qtretro.app import transfer
from qtretro.golf import Rules
from qtretro.golf.game import Setup
from qtretro.storage.store import Store
from tests.golf.lines import LOSS_ON_1, WIN_ON_2
from tests.golf.past import past
from tests.player import dialog, press, push
from tests.slow import first_quick
from tests.storage.disks import classic, copy_sample, finish, posix_only, read_only

LEFT = Qt.MouseButton.LeftButton
DATE, DEAL, RULES, SCORE, PAR, OVER, MARKS = range(7)


def lines(window, role=Qt.ItemDataRole.DisplayRole):
    model = dialog(window).list.model()
    return [[model.index(r, c).data(role) for c in range(7)] for r in range(model.rowCount())]


def column(window, number):
    return [line[number] for line in lines(window)]


def listed(window, number=DEAL):
    press(window, "Ctrl+L")
    found = column(window, number)
    press(window, "Esc")
    return found


def sql(settings_file, statement, *values):
    with closing(sqlite3.connect(f"{settings_file}.sqlite")) as database, database:
        return database.execute(statement, values).fetchall()


@pytest.fixture
def four(golf, store):
    store.games.merge(
        [
            past(1, deal=30, score=9, pro=4, helped=True, mulligan=True),
            past(2, deal=200, score=-2, pro=3, rules="wrap"),
            past(3, deal=1, score=6, pro=6, mulligan=True),
            past(4, deal=4, score=12, pro=None, rules="queens", helped=True, mulligan=None),
        ]
    )
    window = golf(2)
    window.background.stop()
    press(window, "Ctrl+L")
    return window


def test_it_lists_each_game_with_the_latest_first(four):
    assert lines(four) == [
        ["27/11/1991", "4", "queens", "12", "", "", "helped"],
        ["27/11/1991", "1", "classic", "6", "6", "0", "mulligan"],
        ["27/11/1991", "200", "wrap", "won -2", "3", "-5", ""],
        ["27/11/1991", "30", "classic", "9", "4", "+5", "helped, mulligan"],
    ]
    assert lines(four, Qt.ItemDataRole.AccessibleTextRole)[1] == [
        *("Date: 27/11/1991", "Deal: 1", "Rules: classic", "Score: 6", "Par: 6", "Over par: 0"),
        "Marks: mulligan",
    ]
    press(four, "s")
    first = lines(four, Qt.ItemDataRole.AccessibleTextRole)[0][0]
    assert first == "Sorted by Score, ascending. Date: 27/11/1991"
    assert dialog(four).form.count.text() == "4 games"


@pytest.mark.parametrize("by", ["key", "click"])
def test_each_heading_sorts_and_then_turns_the_order(four, by):
    orders = {
        (DEAL, "d"): ("1 4 30 200", "200 30 4 1"),
        (RULES, "u"): ("30 1 4 200", "200 4 1 30"),
        (SCORE, "s"): ("200 1 30 4", "4 30 1 200"),
        (PAR, "p"): ("200 30 1 4", "1 30 200 4"),
        (OVER, "o"): ("200 1 30 4", "30 1 200 4"),
        (MARKS, "m"): ("30 4 1 200", "200 1 4 30"),
        (DATE, "t"): ("4 1 200 30", "30 200 1 4"),
    }
    headings = dialog(four).list.horizontalHeader()
    for (number, key), both in orders.items():
        for order in both:
            spot = QPoint(headings.sectionPosition(number) + 9, 9)
            press(four, key) if by == "key" else QTest.mouseClick(
                headings.viewport(), LEFT, pos=spot
            )
            assert column(four, DEAL) == order.split(), key


def test_a_withdrawn_loss_leaves_it(golf):
    press(window := golf(1), *LOSS_ON_1)
    assert listed(window, SCORE) == ["6"]
    press(window, "u", "Ctrl+L")
    assert lines(window) == [] and dialog(window).form.empty.isVisible()
    press(window, "r", "s", "Return")
    assert dialog(window) is None


@pytest.mark.parametrize("how", first_quick(["r", "v", "Return", "double click", "button"]))
def test_replay_and_review_show_the_chosen_game_and_leave_ours(four, qtbot, how):
    ours, table = four.session.game, dialog(four).list
    press(four, "End", "Home", "Down")
    if how == "double click":
        spot = table.visualRect(table.currentIndex()).center()
        QTest.mouseClick(table.viewport(), LEFT, pos=spot)
        QTest.mouseDClick(table.viewport(), LEFT, pos=spot)
    else:
        push(dialog(four).buttons[0]) if how == "button" else press(four, how)
    qtbot.waitUntil(lambda: four.presenter.position.id == "g3", timeout=60_000)
    assert dialog(four) is None and four.session.game == ours


def test_play_again_deals_it_afresh_under_its_own_rules(golf, store):
    store.games.merge([past(1, deal=1, rules="queens", moves="d" * 16), past(2, deal=1)])
    press(window := golf(2), "Ctrl+L", "Down", "a")
    game = window.session.game
    assert (game.setup, game.history.moves) == (Setup(1, Rules.QUEENS), ())
    assert listed(window) == ["1", "1"]


def test_a_game_that_cannot_be_replayed_is_set_aside_and_the_list_stays_open(four):
    press(four, "Home", "r")
    assert column(four, DEAL) == ["1", "200", "30"] and len(four.store.take_notices()) == 1


@pytest.mark.parametrize(
    ("spoil", "marks"),
    first_quick(
        [
            ("saved = substr(saved, 1, 20)", []),
            ("saved = x'ff00'", []),
            ("saved = '[]'", []),
            ("saved = json_set(saved, '$.version', 9)", []),
            ("saved = json_set(saved, '$.pro', 'three')", []),
            ("saved = json_set(saved, '$.moves', 7)", []),
            ("score = 'six'", []),
            ("score = 9223372036854775807", []),
            ("date = NULL", []),
            ("saved = json_set(saved, '$.setup.rules', 'spades')", ["damaged"]),
            ("saved = json_set(saved, '$.setup.deal', json('[1]'))", ["damaged"]),
            ("saved = json_set(saved, '$.mood', 1)", [""]),
        ]
    ),
)
def test_a_damaged_or_later_row_spoils_no_other(golf, store, settings_file, spoil, marks):
    store.games.merge([past(1), past(2, deal=1), past(3)])
    press(window := golf(2), "Ctrl+L", "d", "Esc")
    sql(settings_file, f"UPDATE games SET {spoil} WHERE id = 'g2'")
    press(window, "Ctrl+L")
    assert column(window, MARKS) == ["", *marks, ""]
    for key in "duspom":
        press(window, key)
        assert {"1001", "1003"} <= set(column(window, DEAL))
    press(window, "Esc", "Ctrl+K")
    assert dialog(window).form.headline.text() == "Your provisional handicap is 1.0"
    assert store.take_notices() == []


@posix_only
@pytest.mark.parametrize("how", ["store", "folder"])
def test_it_shows_a_released_file_that_cannot_be_written_and_what_is_held(golf, how):
    with TemporaryDirectory() as name:
        (folder := Path(name)).chmod(0o755)
        file = copy_sample("games-1.ini", folder / "settings.ini")
        before = copy_sample("games-1.sqlite", Path(f"{file}.sqlite")).read_bytes()
        # Imported while its files can still be read.
        press(other := golf(2), "Ctrl+L", "Esc")
        other.close()
        with read_only(folder) if how == "folder" else nullcontext():
            window = golf(2, store=(store := Store(file, read_only=how == "store")))
            assert listed(window) == ["1", "2"]
            finish(window.session, won=False)
            assert sorted(listed(window)) == ["1", "1", "2"]
            press(window, "c", "h", "y")
            assert listed(window) == [] and store.games.finished()[0].game == "destroyer"
            assert len(store.games.finished()) == 1
            window.close()
            assert Path(f"{file}.sqlite").read_bytes() == before


@pytest.mark.parametrize(
    ("keys", "played", "deals"),
    [("Return", 1, ["1", "7"]), ("h n", 1, ["1", "7"]), ("y", 0, ["1", "7"]), ("h y", 0, ["7"])],
)
def test_clear_empties_the_history_of_those_rules_only_if_asked(golf, store, keys, played, deals):
    store.games.merge([past(1, deal=7, rules="wrap")])
    finish((window := golf(1)).session, won=False)
    press(window, "c", *keys.split())
    assert (classic(store)["played"], listed(window)) == (played, deals)


def test_the_game_in_hand_is_sound_after_the_history_is_emptied(golf, store, settings_file):
    press(window := golf(1), *LOSS_ON_1, "c", "h", "y")
    window.close()
    window = golf(store=Store(settings_file), title_screen=False)
    assert window.session.game.table.is_lost and listed(window) == []
    press(window, "u", LOSS_ON_1[-1])
    assert (listed(window), classic(window.store)["played"]) == (["1"], 1)
    press(window, "r", *"dd", "c", "h", "y")
    assert golf(store=Store(settings_file)).session.game.history.played == ("d", "d")


@pytest.mark.slow
def test_an_export_carries_par_and_mulligan_and_brings_back_an_emptied_history(
    golf, store, tmp_path
):
    session = (window := golf(2)).session
    press(window, "d", "u")
    window.background.finish()
    for move in WIN_ON_2:
        session.play(move)
    window.presenter.show()
    press(window, "Ctrl+L")
    [line] = lines(window)
    assert (line[PAR], line[MARKS]) == (str(session.par), "mulligan")
    (file := tmp_path / "mine.json").write_bytes(transfer.pack(store))
    [game] = json.loads(file.read_text())["games"]
    assert (game["saved"]["pro"], game["saved"]["mulligan"]) == (session.par, True)
    press(window, "Esc", "c", "h", "y")
    assert json.loads(transfer.pack(store))["games"] == []
    for each in (store, Store(tmp_path / "other.ini")):
        transfer.take_in(each, transfer.read(file))
        press(there := golf(1, store=each), "Ctrl+L")
        assert lines(there) == [line]
        there.close()


@pytest.mark.slow
def test_an_open_list_shows_a_par_as_it_comes_and_keeps_its_choice(golf, store, qtbot):
    store.games.merge([past(1, pro=-16), past(2, pro=35), past(3, deal=1, pro=None)])
    press(window := golf(1), "Ctrl+L", "p", "End")
    qtbot.waitUntil(lambda: "" not in column(window, PAR), timeout=60_000)
    assert column(window, DEAL) == ["1001", "1", "1002"] and dialog(window).list.chosen.id == "g3"
