import json
import os
import threading
from dataclasses import dataclass
from datetime import date

import pytest
from PySide6.QtCore import QLockFile, QSettings

from qtretro.core.record import Record
from qtretro.golf.game import GAME
from qtretro.storage.files import locked
from qtretro.storage.store import Store


@dataclass(frozen=True)
class Sample:
    on: bool = True
    count: int = 0
    names: tuple[str, ...] = ()
    day: date | None = None


SAMPLE = Record("test/sample", "the sample", Sample)
OTHER = Record("test/other", "the other", Sample)


def plant(file, key, text):
    settings = QSettings(str(file), QSettings.Format.IniFormat)
    settings.setValue(key, text)
    settings.sync()


def raw(file, key):
    return QSettings(str(file), QSettings.Format.IniFormat).value(key)


def test_types_survive_the_file(store, settings_file, tmp_path):
    value = Sample(False, 3, ('a,b="c"\\', "李明"), date(2026, 12, 25))
    store.save(SAMPLE, value)
    # A copy, because QSettings would answer for the same file from memory.
    copy = tmp_path / "copy.ini"
    copy.write_bytes(settings_file.read_bytes())
    assert Store(copy).load(SAMPLE) == value


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"version":1,"cou', "cut off"),
        ('{"count":1}', "no version"),
        ('{"version":1,"count":true}', "'count' holds the wrong kind"),
        ("[" * 100_000, "not JSON"),
    ],
    ids=range(4),
)
def test_a_bad_record_is_set_aside_and_told_of_once(store, settings_file, text, cause):
    store.save(OTHER, Sample(count=7))
    plant(settings_file, SAMPLE.key, text)
    store.update(SAMPLE, lambda old: Sample(count=old.count + 1))
    [notice] = store.take_notices()
    assert "the sample" in notice and cause in notice
    assert raw(settings_file, "unreadable/test/sample-1") == text
    again = Store(settings_file)
    assert (again.load(SAMPLE).count, again.load(OTHER).count, again.take_notices()) == (1, 7, [])


def test_a_saved_game_with_an_illegal_move_never_becomes_a_position(store, settings_file):
    game = {"version": 1, "id": "a", "setup": {"deal": 2, "rules": "classic"}}
    plant(settings_file, GAME.key, json.dumps(game | {"moves": "1", "cursor": 1}))
    assert store.find(GAME) is None
    assert "The 6 does not go on a 2" in store.take_notices()[0]


def test_what_a_later_version_wrote_is_left_as_it_is(store, settings_file):
    later = '{"version":2,"count":"many"}'
    plant(settings_file, SAMPLE.key, later)
    plant(settings_file, OTHER.key, '{"version":1,"count":1,"colour":"red"}')
    store.save(SAMPLE, Sample(count=5))
    store.save(OTHER, Sample(count=2))
    assert raw(settings_file, SAMPLE.key) == later
    assert json.loads(raw(settings_file, OTHER.key))["colour"] == "red"
    assert Store(settings_file).load(SAMPLE).count == 5


def test_a_read_only_store_writes_nothing(qapp, settings_file):
    store = Store(settings_file, read_only=True)
    store.save(SAMPLE, Sample(count=5))
    assert store.load(SAMPLE).count == 5
    assert list(settings_file.parent.iterdir()) == []


def test_our_lock_and_qts_keep_each_other_out(qapp, tmp_path):
    """An earlier release, which may be running too, takes the same lock with a QLockFile."""
    path = tmp_path / "settings.ini.busy"
    qts = QLockFile(str(path))
    qts.setStaleLockTime(1)
    with locked(path):
        os.utime(path, (1, 1))
        assert not qts.tryLock(0)
    assert qts.tryLock(0)

    order = []
    release = threading.Timer(0.2, lambda: (order.append("released"), qts.unlock()))
    release.start()
    with locked(path):
        order.append("taken")
    release.join()
    assert order == ["released", "taken"] and not path.exists()
