"""A database that is damaged, emptied or lost, and settings that are."""

import os
import shutil
import sqlite3
import stat
import subprocess
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from qtretro.golf.model.results import GOLF
from qtretro.storage.ledger.jobs import Mark
from qtretro.storage.sqlite.backups import Reason
from qtretro.storage.store import Store
from tests.desk import history, qtretro, records
from tests.golf.past import career
from tests.ledger import add, endings, export, import_, mark, report
from tests.storage.disks import classic, copy_sample, destroyer, fight, finish, golf, posix_only

PAGE = 4096


def database(settings):
    return Path(f"{settings}.sqlite")


def zero(file, page):
    with file.open("r+b") as data:
        data.seek(page * PAGE)
        data.write(bytes(PAGE))


def ids(store):
    return {each.id for each in endings(store)}


def played(settings, games=12):
    cards = golf(store := Store(settings), Random(str(settings)))
    for number in range(games):
        finish(cards, won=number % 4 == 0, name=f"Ann {number}" if number % 4 == 0 else None)
    fight(destroyer(store), won=True)
    return store


@pytest.mark.parametrize("step", [9, pytest.param(1, marks=pytest.mark.slow)])
def test_each_page_zeroed_in_turn_loses_only_its_own_games_and_says_how_many(qapp, tmp_path, step):
    store, games = Store(tmp_path / "whole" / "s.ini"), list(career(240))
    add(store, games[:120])
    store.jobs().back_up(Reason.DAY)
    add(store, games[120:])
    golf(store, deal=2).play("3")
    every, backed_up, before = ids(store), {each.id for each in games[:120]}, report(store)
    store.close()
    data, losses = database(tmp_path / "whole" / "s.ini").read_bytes(), []
    for page in range(0, len(data) // PAGE, step):
        settings = Path(shutil.copytree(tmp_path / "whole", tmp_path / str(page)), "s.ini")
        zero(database(settings), page)
        again, content = Store(settings), data[page * PAGE : (page + 1) * PAGE]
        assert report(again) == before
        # A backup reads every page, as on each day of play.
        again.jobs().back_up(Reason.DAY)
        lost, notices = every - ids(again), " ".join(again.take_notices())
        assert not lost & backed_up and report(again) == before
        # A leaf of a table starts with 13.
        if here := content[0] == 13 and {id for id in every if id.encode() in content}:
            assert lost == here - backed_up
        # Without a page of the schema, nothing can be read or counted.
        if b"CREATE " in content or not page:
            assert not lost or "newer than the last backup may be lost" in notices
        elif notices:
            assert f"{len(lost) or 'No'} finished game" in notices
        losses.append(len(lost))
        again.close()
        with closing(sqlite3.connect(database(settings))) as repaired:
            assert repaired.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        shutil.rmtree(settings.parent)
    assert any(losses) and not all(losses)


@pytest.mark.slow
def test_an_export_from_a_damaged_database_has_all_that_can_be_read(qapp, settings_file, tmp_path):
    add(store := Store(settings_file), career(300))
    store.close()
    data = database(settings_file).read_bytes()
    pages = [data[at : at + PAGE] for at in range(0, len(data), PAGE)]
    page = next(at for at, it in enumerate(pages) if it[0] == 13 and b'"id":"g150"' in it)
    zero(database(settings_file), page)
    lost = pages[page].count(b'{"version":1,"id":"g')
    done = qtretro("export", file := tmp_path / "out.json", "--settings", settings_file)
    assert done.returncode == 0 and f"{lost} finished games are lost" in done.stderr
    listed = qtretro("history", "--settings", settings_file)
    assert len(listed.stdout.splitlines()) == 300 - lost and "is damaged" in listed.stderr
    assert import_(other := Store(tmp_path / "other.ini"), file).games == 300 - lost
    assert classic(other) == classic(Store(settings_file))


@pytest.mark.slow
def test_a_damaged_database_of_the_last_release_keeps_its_other_games(qapp, settings_file):
    copy_sample("desk.ini", settings_file)
    data = copy_sample("desk.sqlite", database(settings_file)).read_bytes()
    before, games = records(settings_file), [each["id"] for each in history(settings_file)]
    pages = [data[at : at + PAGE] for at in range(0, len(data), PAGE)]
    page = next(at for at, it in enumerate(pages) if it[0] == 13 and games[40].encode() in it)
    zero(database(settings_file), page)
    store = Store(settings_file)
    assert report(store) == before and "finished games are lost" in store.take_notices()[0]
    store.close()
    kept = [id for id in games if f'"id":"{id}"'.encode() not in pages[page]]
    assert [each["id"] for each in history(settings_file)] == kept


def overwrite(data, at):
    return data[:at] + Random(1).randbytes(len(data) - at)


DAMAGE = {
    "rubbish": lambda data: overwrite(data, 0),
    "schema": lambda data: overwrite(data, 100),
    "pages": lambda data: overwrite(data, 4096),
    "cut off": lambda data: data[:5000],
    "renamed table": lambda data: data.replace(b"games", b"gamez"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_the_damaged_file_is_kept_and_told_of_once(store, settings_file, damage):
    finish(golf(store), won=True, name="Ann")
    store.close()
    file = database(settings_file)
    file.write_bytes(data := DAMAGE[damage](file.read_bytes()))
    assert records_despite(settings_file)["won"] == 1 and file.read_bytes() == data
    for games, notices in ((2, 1), (3, 0)):
        finish(golf(again := Store(settings_file)), won=False)
        assert ["sqlite.damaged-1" in each for each in again.take_notices()] == [True] * notices
        assert (classic(again)["played"], classic(again)["top10"][0]["name"]) == (games, "Ann")
        again.close()
    assert Path(f"{file}.damaged-1").read_bytes() == data


def records_despite(settings):
    return classic(Store(settings, read_only=True))


def test_lost_settings_are_rebuilt_from_the_ledger(qapp, settings_file):
    before = report(store := played(settings_file))
    store.close()
    settings_file.unlink()
    assert records(settings_file) == before and before["golf"]["classic"]["played"] == 12
    assert report(Store(settings_file)) == before and "Ann 8" in settings_file.read_text()


@pytest.mark.parametrize("loss", [Path.unlink, lambda file: file.write_bytes(b"")], ids=["gone", 0])
def test_a_lost_database_leaves_the_records_and_its_games_come_back_once(
    qapp, settings_file, tmp_path, loss
):
    store = played(settings_file, 8)
    early = export(store, tmp_path / "early.json")
    for won in (True, False, False):
        finish(golf(store), won=won, name="Bo" * won)
    whole, before = export(store, tmp_path / "whole.json"), report(store)
    store.close()
    loss(database(settings_file))
    again = Store(settings_file)
    assert report(again) == before and endings(again) == []
    assert ["missing or empty" in each for each in again.take_notices()] == [True]
    finish(golf(again), won=False)
    after = report(again)
    assert (after["golf"]["classic"]["played"], after["golf"]["classic"]["streak"]) == (12, -3)
    for file, games in ((early, 10), (whole, 13)):
        import_(again, file)
        assert (report(again), len(endings(again))) == (after, games)
    # Nor do they double on a machine that has both the base and the games.
    import_(other := Store(tmp_path / "other.ini"), early)
    import_(other, export(again, tmp_path / "last.json"))
    assert report(other) == after
    again.close()
    assert report(last := Store(settings_file)) == after and last.take_notices() == []


def test_two_machines_that_both_lose_their_databases_do_not_double(qapp, tmp_path):
    desk, laptop = played(tmp_path / "desk.ini", 5), played(tmp_path / "laptop.ini", 3)
    import_(laptop, export(desk, tmp_path / "a.json"))
    finish(golf(desk), won=False)
    for store, name in (desk, "desk.ini"), (laptop, "laptop.ini"):
        store.close()
        database(tmp_path / name).unlink()
        shutil.rmtree(store.backups.folder, ignore_errors=True)
    desk, laptop = Store(tmp_path / "desk.ini"), Store(tmp_path / "laptop.ini")
    import_(desk, export(laptop, tmp_path / "b.json"))
    import_(laptop, export(desk, tmp_path / "c.json"))
    assert report(desk) == report(laptop) and classic(desk)["played"] == 9


def test_clear_empties_a_base_and_an_earlier_export_brings_it_back(qapp, settings_file, tmp_path):
    store = Store(copy_sample("settings-1.ini", settings_file))
    before = export(store, tmp_path / "before.json")
    mark(store, GOLF, Mark("cleared", "league", ["classic"]))
    assert classic(store)["played"] == 0 and len(classic(store)["top10"]) == 3
    import_(store, before)
    assert classic(store)["played"] == 27


@pytest.mark.parametrize("read_only", [False, True])
def test_a_lost_database_is_filled_from_the_last_backup(qapp, settings_file, read_only):
    store = played(settings_file)
    store.jobs().back_up(Reason.DAY)
    backed_up = ids(store)
    finish(golf(store), won=False)
    before = report(store)
    store.close()
    database(settings_file).write_bytes(b"")
    again = Store(settings_file, read_only=read_only)
    assert (report(again), ids(again)) == (before, backed_up)
    assert ["brought back" in each for each in again.take_notices()] == [True]


def test_an_older_copy_of_the_database_does_not_take_the_statistics_back(qapp, settings_file):
    played(settings_file).close()
    older = database(settings_file).read_bytes()
    finish(golf(store := Store(settings_file)), won=True, name="Bo")
    before = report(store)
    store.close()
    database(settings_file).write_bytes(older)
    assert report(Store(settings_file)) == before


@posix_only
def test_nothing_that_is_stored_can_be_read_by_other_users(qapp, tmp_path):
    settings = copy_sample("desk.ini", tmp_path / "place" / "s.ini")
    settings.write_text(settings.read_text() + "???\n")
    for file in settings, copy_sample("desk.sqlite", database(settings)):
        file.chmod(0o644)
    played(settings, 0).close()
    zero(database(settings), 1)
    (store := played(settings, 0)).jobs().back_up(Reason.DAY)
    played(tmp_path / "place" / "new.ini", 1)
    files = list(settings.parent.rglob("*"))
    assert {"s.ini.damaged-1", "s.ini.sqlite.damaged-1"} < {file.name for file in files}
    assert [file for file in files if stat.S_IMODE(file.stat().st_mode) & 0o077] == []
    store.close()


@pytest.mark.skipif(
    not (shutil.which("bindfs") and os.access("/dev/fuse", os.W_OK)), reason="needs bindfs"
)
@pytest.mark.parametrize("sample", [None, "laptop"])
def test_a_drive_without_shared_memory_maps_saves_every_game(qapp, tmp_path, sample):
    for folder in "disk", "drive":
        (tmp_path / folder).mkdir()
    settings, games = tmp_path / "drive" / "s.ini", 10 * bool(sample)
    mount = ["bindfs", "-o", "direct_io", "--no-allow-other", tmp_path / "disk", settings.parent]
    if subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("cannot mount")
    try:
        if sample:
            copy_sample(f"{sample}.ini", settings)
            copy_sample(f"{sample}.sqlite", database(settings))
        stores = played(settings, 2), Store(settings)
        finish(golf(stores[1]), won=False)
        for store in stores:
            store.jobs().back_up(Reason.DAY)
            assert not store.has_unsaved and store.take_notices() == []
            store.close()
        assert len(history(settings)) == games + 4
    finally:
        subprocess.run(["fusermount", "-uz", settings.parent], check=True)
