"""Games in any order, and the indexes behind that."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from qtretro.storage.archive import Archive, SortedRows

from qtretro.golf import history as orders
from qtretro.golf.results import GOLF
from qtretro.storage.store import Store
from tests.desk import history
from tests.golf.past import career, past
from tests.storage.disks import copy_sample, finish, golf


def ids(store, order, *, descending=False):
    rows = SortedRows(Archive(store.games), order, descending=descending)
    return [rows.at(number).id for number in range(len(rows))]


KEYS = {
    "BY_DATE": lambda row, game: 0,
    "BY_DEAL": lambda row, game: game["setup"]["deal"],
    "BY_RULES": lambda row, game: game["setup"]["rules"],
    "BY_SCORE": lambda row, game: row.score,
    "BY_PAR": lambda row, game: game["pro"],
    "BY_AGAINST_PAR": lambda row, game: None if game["pro"] is None else row.score - game["pro"],
    "BY_MARKS": lambda row, game: (game["helped"], game["mulligan"]),
}


@pytest.mark.parametrize("name", KEYS)
def test_every_page_is_as_a_plain_sort_has_it(store, name):
    store.games.merge(rows := list(career(300)))
    keys = {row.id: KEYS[name](row, json.loads(row.saved)) for row in rows}
    keyless = [id for id, key in keys.items() if key is None]
    rising = sorted((id for id in keys if id not in keyless), key=keys.get)
    order = getattr(orders, name)
    for descending, wanted in ((False, rising + keyless), (True, rising[::-1] + keyless[::-1])):
        assert ids(store, order, descending=descending) == wanted
        listed = SortedRows(Archive(store.games), order, descending=descending)
        assert [listed.find(row) for row in rows] == [wanted.index(row.id) for row in rows]


def test_indexes_leave_the_format_alone_and_follow_a_released_copy(qapp, settings_file):
    copy_sample("games-1.ini", settings_file)
    file = copy_sample("games-1.sqlite", Path(f"{settings_file}.sqlite"))
    before, store = history(settings_file), Store(settings_file)
    with closing(sqlite3.connect(file, isolation_level=None)) as released:
        assert released.execute("SELECT count(*) FROM games").fetchone()[0]
        Archive(store.games).make_indexes(GOLF.selections)
        assert history(settings_file) == before
        released.execute("INSERT INTO games VALUES (?,?,?,?,?,?,?,?,?,99)", past(1, score=-7))
        assert released.execute("PRAGMA user_version").fetchone() == (1,)
        assert released.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        indexes = "SELECT count(*) FROM sqlite_master WHERE name LIKE 'selection%'"
        assert released.execute(indexes).fetchone() == (len(GOLF.selections),)
    assert ids(store, orders.BY_SCORE)[0] == "g1"
    store.close()


def test_while_another_copy_holds_the_file_all_is_listed(store, settings_file):
    store.games.merge([past(1)])
    with closing(sqlite3.connect(f"{settings_file}.sqlite", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert ids(store, orders.BY_DATE) == ["g1"]
        held = finish(golf(store), won=False)
        assert store.games.has_unsaved and ids(store, orders.BY_DATE) == ["g1", held]
        Archive(store.games).strike_out(orders.BY_RULES, "classic")
        store.games.put(past(10**7))
        assert ids(store, orders.BY_DATE) == [row.id for row in store.games.finished()]
    store.refresh()
    assert not store.games.has_unsaved and ids(store, orders.BY_DATE) == [f"g{10**7}"]


def test_a_game_damaged_on_the_disk_does_not_take_the_file_with_it(store, settings_file):
    finish(session := golf(store), won=True)
    finish(session, won=False)
    Archive(store.games).make_indexes(GOLF.selections)
    store.close()
    file = Path(f"{settings_file}.sqlite")
    file.write_bytes(file.read_bytes().replace(b'"deal":1,', b'"deal":3,'))
    golf(again := Store(settings_file))
    [notice] = again.take_notices()
    assert "damaged" not in notice and len(ids(again, orders.BY_DEAL)) == 1
    again.close()
