"""The database of games."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from qtretro.storage.store import Store
from tests.desk import history, qtretro, records
from tests.golf.lines import LOSS_ON_1, WIN_ON_2
from tests.storage.disks import destroyer, fight, finish, golf, names


def sql(settings_file, statement, *values):
    with closing(sqlite3.connect(f"{settings_file}.sqlite")) as database, database:
        return database.execute(statement, values).fetchall()


def moves(session):
    return "".join(session.game.history.played)


def test_a_move_leaves_the_settings_alone(store, settings_file):
    session = golf(store, deal=2)
    for move in WIN_ON_2[:-1]:
        session.play(move)
    assert not settings_file.exists()
    assert moves(golf(Store(settings_file))) == WIN_ON_2[:-1]
    assert sql(settings_file, "PRAGMA journal_mode") == [("wal",)]


def test_a_result_is_safe_at_once_and_reaches_the_settings_after_the_frame(
    qtbot, store, settings_file
):
    session = golf(store, deal=2)
    for move in WIN_ON_2:
        session.play(move)
    assert not settings_file.exists()
    assert records(settings_file)["golf"]["classic"]["won"] == 1
    qtbot.waitUntil(lambda: not store.has_unsaved)
    assert names(Store(settings_file)) == ["Player"]


@pytest.mark.parametrize("then", ["zoom", "quit"])
def test_a_second_copy_does_not_take_the_place_of_a_game(store, settings_file, then):
    first = golf(store, deal=2)
    for move in WIN_ON_2[:30]:
        first.play(move)
    second = golf(Store(settings_file), deal=1)
    second.leave()
    second.store.close()
    first.leave()
    again = golf(store, game=first.game) if then == "zoom" else golf(Store(settings_file))
    assert moves(again) == WIN_ON_2[:30]


def test_a_copy_that_only_looked_does_not_hide_the_game_that_was_played(store, settings_file):
    idle, player = golf(store, deal=1), golf(Store(settings_file), deal=2)
    player.play("3")
    player.leave()
    idle.leave()
    assert moves(golf(Store(settings_file))) == "3"


@pytest.mark.slow
def test_history_lists_each_finished_game_oldest_first(store, settings_file):
    cards, ships = golf(store), destroyer(store)
    ids = [finish(cards, won=False), fight(ships, won=True), fight(ships, won=False)]
    finish(cards, won=False)
    cards.undo()
    ids.append(finish(cards, won=True))
    store.close()
    lines = history(settings_file)
    assert [line.pop("id") for line in lines] == ids
    assert {line.pop("date") for line in lines} == {"2026-12-26"}
    loss, victory, given_up, win = lines
    both = {"game": "golf", "rules": "classic", "pro": None, "day": None}
    both |= dict.fromkeys(("retry", "helped", "with_undo", "withdrawn"), False)
    assert loss == both | {"won": False, "score": 6, "moves": LOSS_ON_1, "deal": 1}
    assert win == both | {"won": True, "score": 0, "moves": WIN_ON_2, "deal": 2}
    assert (victory["won"], victory["score"], len(victory["moves"])) == (True, 249, 33)
    assert given_up.items() >= {"game": "destroyer", "won": False, "score": 0}.items()
    every = map(
        json.loads, qtretro("history", "--all", "--settings", settings_file).stdout.splitlines()
    )
    assert [line["withdrawn"] for line in every] == [False, False, False, True, False]
    assert {file.name for file in settings_file.parent.iterdir()} == {
        *("settings.ini", "settings.ini.sqlite")
    }


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        ("replace(saved, '\"3\"', '\"1\"')", "The 6 does not go on a 2"),
        ("substr(saved, 1, 20)", "cut off"),
        ("x'ff00'", "cut off"),
        ("7", "no version"),
    ],
)
def test_a_game_that_cannot_be_replayed_is_set_aside(store, settings_file, spoil, cause):
    golf(store, deal=2).play("3")
    sql(settings_file, f"UPDATE games SET saved = {spoil}")
    for notices in (1, 0):
        assert moves(golf(again := Store(settings_file))) == ""
        assert [cause in each for each in again.take_notices()] == [True] * notices
    assert sql(settings_file, "SELECT count(*) FROM games WHERE game LIKE 'unreadable/%'") == [(1,)]


def test_later_fields_stay_with_their_own_game(store, settings_file):
    golf(store, deal=2)
    sql(settings_file, "UPDATE games SET saved = json_set(saved, '$.mood', 1, '$.setup.wind', 2)")
    session = golf(Store(settings_file))
    session.play("3")
    finish(session, won=False)
    rows = sql(settings_file, "SELECT saved FROM games ORDER BY recency")
    old, new = (json.loads(text) for [text] in rows)
    assert (old["moves"], old["mood"], old["setup"]["wind"]) == ("3", 1, 2)
    assert "mood" not in new and "wind" not in new["setup"]


def test_a_game_from_a_later_version_is_left_as_it_is(store, settings_file):
    golf(store, deal=2)
    sql(settings_file, "UPDATE games SET saved = ?", later := '{"version":9}')
    golf(again := Store(settings_file)).play("d")
    assert (later,) in sql(settings_file, "SELECT saved FROM games WHERE game = 'golf'")
    assert ["later version" in each for each in again.take_notices()] == [True]


def test_a_database_from_a_later_version_is_left_as_it_is(store, settings_file):
    finish(golf(store), won=True)
    store.close()
    sql(settings_file, "PRAGMA user_version = 9")
    before = Path(f"{settings_file}.sqlite").read_bytes()
    for notices in (1, 0):
        finish(golf(again := Store(settings_file)), won=False)
        assert sum("later version" in each for each in again.take_notices()) == notices
        again.close()
    assert Path(f"{settings_file}.sqlite").read_bytes() == before
    assert [line["won"] for line in history(settings_file)] == [False, False]


@pytest.mark.parametrize("name", ["100% #1.ini", "Zoë's.ini", "a&mode=ro.ini"])
def test_the_database_lies_by_the_path_as_given(qapp, tmp_path, name):
    finish(golf(store := Store(tmp_path / "new" / name)), won=True)
    store.close()
    assert {file.name for file in (tmp_path / "new").iterdir()} == {name, f"{name}.sqlite"}


@pytest.mark.parametrize("spoil", ["score = 'six'", "par = 'six'", "rules = x'ff'", "won = NULL"])
def test_a_result_cannot_be_given_the_wrong_kind_of_value(store, settings_file, spoil):
    finish(golf(store), won=False)
    with pytest.raises(sqlite3.IntegrityError):
        sql(settings_file, f"UPDATE results SET {spoil}")
