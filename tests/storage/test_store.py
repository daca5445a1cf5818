import json
from dataclasses import dataclass, replace
from datetime import date

import pytest
from PySide6.QtCore import QSettings

from qtretro.core.record import Record
from qtretro.golf import Rules
from qtretro.golf.model.round import ROUND, Hole, Round
from qtretro.storage.store import Store


@dataclass(frozen=True)
class Sample:
    on: bool = True
    count: int = 0
    names: tuple[str, ...] = ()
    day: date | None = None


SAMPLE = Record("test/sample", lambda: "the sample", Sample)
OTHER = Record("test/other", lambda: "the other", Sample)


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


def test_later_fields_of_a_round_do_not_pass_to_the_next(store, settings_file):
    holes = [{"deal": 1, "par": 6, "wind": wind} for wind in range(9)]
    later = {"version": 1, "id": "a", "rules": "wrap", "holes": holes, "course": "x"}
    plant(settings_file, ROUND.key, json.dumps(later))
    store.refresh()
    store.save(ROUND, store.find(ROUND).holed(7, helped=False))
    stored = json.loads(raw(settings_file, ROUND.key))
    assert stored["course"] == "x" and [hole["wind"] for hole in stored["holes"]] == [*range(9)]
    store.save(ROUND, Round("b", Rules.WRAP, (Hole(1, 6),) * 9))
    assert not any(field in raw(settings_file, ROUND.key) for field in ("course", "wind"))


def test_an_older_record_goes_through_each_migration(store, settings_file):
    def rename(data):
        return {"count": data["total"], "colour": data["colour"]}

    def double(data):
        return data | {"count": 2 * data["count"]}

    third = replace(SAMPLE, migrations=(rename, double))
    plant(settings_file, SAMPLE.key, '{"version":1,"total":4,"colour":"red"}')
    assert store.update(third, lambda old: replace(old, count=old.count + 1)).count == 9
    stored = json.loads(raw(settings_file, SAMPLE.key))
    assert (stored["version"], stored["colour"], "total" in stored) == (3, "red", False)
    assert Store(settings_file).load(third).count == 9


def test_a_change_that_raises_stores_none_of_itself(store):
    def change(records):
        records.save(SAMPLE, Sample(count=1))
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        store.change(change)
    store.save(OTHER, Sample(count=2))
    assert store.find(SAMPLE) is None


def test_saving_keeps_a_link_and_the_files_permissions(qapp, tmp_path, settings_file):
    settings_file.touch(0o600)
    (link := tmp_path / "link.ini").symlink_to(settings_file)
    mode = settings_file.stat().st_mode
    Store(link).save(SAMPLE, Sample(count=5))
    assert link.is_symlink() and settings_file.stat().st_mode == mode
    assert Store(settings_file).load(SAMPLE).count == 5
