"""Backups, and going back to one."""

from itertools import count

import pytest

from qtretro.catalog import kinds
from qtretro.core.task import unwatched
from qtretro.golf.model.results import GOLF
from qtretro.storage.ledger.jobs import Mark
from qtretro.storage.sqlite.backups import Reason
from qtretro.storage.store import Store
from qtretro.storage.transfer import Transfer
from tests.ledger import endings, mark, report
from tests.storage.disks import classic, finish, full, golf, opened, posix_only

DAY_MS = 86_400_000


def restore(store, backup):
    (transfer := Transfer(store, kinds())).restore(backup, unwatched)
    transfer.finish()


def test_the_last_three_of_each_kind_are_kept_and_one_a_day(qapp, settings_file):
    day = [20_000]
    session = golf(store := Store(settings_file, clock=lambda: day[0] * DAY_MS + DAY_MS // 2))
    # The clock is put back on the last day.
    for day[0] in (20_000, 20_001, 20_002, 20_003, 19_000):
        for reason in Reason.DAY, Reason.CLEAR, Reason.DAY:
            finish(session, won=False)
            store.jobs().back_up(reason)
    found = [(each.reason.value, each.games()) for each in store.backups]
    assert found == [(why, n - (why != "day")) for n in (15, 12, 9) for why in ("day", "clear")]
    assert len(list(store.backups.folder.iterdir())) == 6


def test_an_empty_ledger_pushes_out_no_backup(store):
    golf(store)
    store.jobs().back_up(Reason.DAY)
    assert list(store.backups) == []


def test_restore_goes_back_and_can_itself_be_gone_back_on(qapp, settings_file):
    session = golf(store := Store(settings_file, clock=count(10**12).__next__))
    finish(session, won=True, name="Ann")
    first = report(store), endings(store)
    mark(store, GOLF, Mark("cleared", "league", ["classic"]), Mark("erased"), Mark("hidden"))
    finish(session, won=False)
    under_way = golf(store, deal=2)
    under_way.play("3")
    second = report(store), endings(store)
    restore(store, next(iter(store.backups)))
    assert (report(store), endings(store)) == first and golf(store).game == under_way.game
    store.close()
    store = Store(settings_file)
    assert report(store) == first[0]
    restore(store, next(each for each in store.backups if each.reason is Reason.RESTORE))
    assert (report(store), endings(store)) == second and store.take_notices() == []


@pytest.mark.parametrize("sample", ["desk", "settings-1"])
def test_the_backup_from_before_a_migration_can_be_restored(qapp, settings_file, sample):
    store = opened(sample, settings_file)
    before = report(store), endings(store)
    finish(golf(store), won=True)
    [backup] = (each for each in store.backups if each.reason is Reason.UPGRADE)
    restore(store, backup)
    assert (report(store), endings(store)) == before and backup.games() == len(before[1])


def test_one_file_brings_back_the_records_and_the_options(store, settings_file, tmp_path):
    finish(session := golf(store), won=True, name="Ann")
    session.choose(four_colours=True)
    store.jobs().back_up(Reason.DAY)
    store.backups.folder.rename((fresh := Store(tmp_path / "new.ini")).backups.folder)
    restore(fresh, next(iter(fresh.backups)))
    assert report(fresh) == report(store) and golf(fresh).options.four_colours


def test_a_damaged_backup_is_refused_and_changes_nothing(store):
    finish(golf(store), won=True)
    store.jobs().back_up(Reason.DAY)
    [backup] = store.backups
    backup.path.write_bytes(backup.path.read_bytes()[:20_000])
    with pytest.raises(OSError, match="it is damaged"):
        restore(store, backup)
    assert backup.games() is None and classic(store)["won"] == 1


@posix_only
def test_nothing_is_cleared_without_a_backup(store):
    finish(golf(store), won=True)
    with full(), pytest.raises(OSError, match="disk is full"):
        mark(store, GOLF, Mark("cleared", "league", ["classic"]))
    assert classic(store)["won"] == 1 and list(store.backups.folder.iterdir()) == []
