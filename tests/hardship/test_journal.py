"""A save that is written behind the frame is as safe from a kill as one that is waited for."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import QLockFile, QRect

from qtretro.core.preferences import PREFERENCES
from qtretro.core.scores import PLAYER, Player
from qtretro.golf.game import GAME
from qtretro.storage.store import Store
from tests.desk import ROOT, Desk, environment, records, until
from tests.golf.lines import WIN_ON_2

COUNTER = """
import os, sys
from pathlib import Path
from qtretro.core.scores import PLAYER, Player
from qtretro.storage.store import Store

store = Store(Path(sys.argv[1]), write_behind=True)
while True:
    count = store.update(PLAYER, lambda old: Player(str(int(old.name) + 1))).name
    os.write(1, f"{count}\\n".encode())
"""


def named(name):
    return f'{{"version":1,"name":"{name}"}}'


def leave_journal(settings, *names):
    journal = settings.with_name(f"{settings.name}.journal")
    saves = ({"version": 1, "changes": {PLAYER.key: pair}} for pair in pairwise(map(named, names)))
    journal.write_text("".join(f"{json.dumps(save)}\n" for save in saves))
    return journal


@contextmanager
def stalled(settings):
    """QSettings cannot write while its own lock is held."""
    lock = QLockFile(f"{settings}.lock")
    assert lock.tryLock(5000)
    try:
        yield
    finally:
        lock.unlock()


def test_a_win_is_shown_while_the_disk_is_stalled_and_survives_a_kill(qapp, tmp_path):
    with Desk(tmp_path) as desk:
        program = desk.start("Golf Solitaire", "golf", "--deal", 2)
        desk.type(WIN_ON_2[:-3])
        until(lambda: Store(desk.settings).find(GAME).moves == WIN_ON_2[:-3], "the moves")
        corner = QRect(10, 50, 12, 150)
        felt = desk.picture().copy(corner)
        with stalled(desk.settings):
            desk.type(WIN_ON_2[-3:])
            until(lambda: desk.picture().copy(corner) != felt, "the parade")
            program.kill()
            program.wait()
        assert "top10" not in desk.settings.read_text()
    assert records(desk.settings)["golf"]["classic"]["won"] == 1
    assert "top10" not in desk.settings.read_text(), "the command only reads"
    Store(desk.settings)
    assert "top10" in desk.settings.read_text()
    assert list(tmp_path.glob(f"{desk.settings.name}.*")) == []


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_a_save_that_has_returned_outlives_a_kill(store, settings_file):
    store.save(PLAYER, Player("0"))
    rng, caught_on_the_way = Random(1), 0
    for _ in range(12):
        command = [sys.executable, "-c", COUNTER, settings_file]
        with subprocess.Popen(command, env=environment(), stdout=subprocess.PIPE) as counter:
            first = counter.stdout.readline()
            time.sleep(rng.uniform(0, 0.02))
            os.kill(counter.pid, signal.SIGKILL)
            last = int((first + counter.stdout.read()).split()[-1])
        caught_on_the_way += settings_file.with_name("settings.ini.journal").exists()
        store.refresh()
        assert int(store.load(PLAYER).name) in (last, last + 1)
    assert caught_on_the_way


def test_a_save_reaches_the_disk_and_frees_the_lock_by_itself(qtbot, settings_file):
    store = Store(settings_file, write_behind=True)
    store.save(PLAYER, Player("Ann"))
    qtbot.waitUntil(lambda: list(settings_file.parent.iterdir()) == [settings_file])
    assert "Ann" in settings_file.read_text()


def test_the_store_answers_while_it_writes_and_keeps_other_copies_out(qtbot, settings_file):
    Store(settings_file).update(PREFERENCES, lambda old: replace(old, volume=7))
    store = Store(settings_file, write_behind=True)
    with stalled(settings_file):
        store.save(PLAYER, Player("Ann"))
        qtbot.wait(50)
        assert (store.load(PLAYER).name, store.load(PREFERENCES).volume) == ("Ann", 7)
        assert "Ann" not in settings_file.read_text()
        assert not QLockFile(f"{settings_file}.busy").tryLock(0)
    store.finish()
    assert "Ann" in settings_file.read_text()
    assert list(settings_file.parent.iterdir()) == [settings_file]


def test_saves_queue_behind_a_stalled_one_and_all_arrive(qtbot, settings_file, monkeypatch):
    monkeypatch.setattr("qtretro.storage.courier._MOST_MS", 10**6)
    store = Store(settings_file, write_behind=True)
    with stalled(settings_file):
        store.save(PLAYER, Player("A"))
        qtbot.wait(50)
        store.update(PREFERENCES, lambda old: replace(old, volume=7))
        for _ in range(3):
            store.update(PLAYER, lambda old: Player(old.name + "a"))
        assert not settings_file.exists()
    qtbot.waitUntil(lambda: list(settings_file.parent.iterdir()) == [settings_file])
    again = Store(settings_file)
    assert (again.load(PLAYER).name, again.load(PREFERENCES).volume) == ("Aaaa", 7)


def test_an_endless_queue_does_not_keep_the_lock(qapp, settings_file):
    store = Store(settings_file, write_behind=True)
    for number in range(40):
        store.save(PLAYER, Player(str(number)))
    assert len(Path(f"{settings_file}.journal").read_text().splitlines()) < 20
    store.finish()


def test_a_queue_gives_up_the_lock_when_its_time_is_up(qapp, settings_file, monkeypatch):
    monkeypatch.setattr("qtretro.storage.courier._MOST_MS", 0)
    store = Store(settings_file, write_behind=True)
    store.save(PLAYER, Player("Ann"))
    store.save(PLAYER, Player("Bea"))
    assert "Ann" in settings_file.read_text()
    store.finish()


def test_a_save_that_the_journal_cannot_take_is_waited_for(qapp, settings_file, monkeypatch):
    store = Store(settings_file, write_behind=True)
    store.update(PREFERENCES, lambda old: replace(old, volume=7))
    monkeypatch.setattr("qtretro.storage.journal.LIMIT", 0)
    store.save(PLAYER, Player("Ann"))
    assert list(settings_file.parent.iterdir()) == [settings_file]
    assert "Ann" in settings_file.read_text() and Store(settings_file).load(PREFERENCES).volume == 7


@pytest.mark.parametrize(
    ("stored", "then"), [("Ann", "Di"), ("Bea", "Di"), ("Di", "Di"), ("Cy", "Cy")]
)
@pytest.mark.parametrize("read_only", [False, True])
def test_a_journal_counts_only_for_the_settings_that_it_was_written_for(
    store, settings_file, stored, then, read_only
):
    store.save(PLAYER, Player(stored))
    journal = leave_journal(settings_file, "Ann", "Bea", "Di")
    again = Store(settings_file, read_only=read_only)
    assert (again.load(PLAYER).name, again.take_notices()) == (then, [])
    assert journal.exists() == read_only


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:-3],
        lambda text: "",
        lambda text: "[" * 100_000,
        lambda text: text + " " * 2_000_000,
        lambda text: text.replace('"version": 1', '"version": 2'),
        lambda text: text.replace("]", ", 3]"),
    ],
)
def test_a_journal_that_is_not_whole_changes_nothing(store, settings_file, spoil):
    store.save(PLAYER, Player("Ann"))
    journal = leave_journal(settings_file, "Ann", "Bea")
    journal.write_text(spoil(journal.read_text()))
    store.refresh()
    assert (store.load(PLAYER).name, journal.exists()) == ("Ann", False)


def test_the_saves_before_a_line_that_was_cut_off_are_kept(store, settings_file):
    store.save(PLAYER, Player("Ann"))
    journal = leave_journal(settings_file, "Ann", "Bea", "Di")
    journal.write_text(journal.read_text()[:-9])
    assert Store(settings_file).load(PLAYER).name == "Bea"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_a_disk_with_room_for_the_journal_alone_is_told_of_and_loses_nothing(qtbot, settings_file):
    import resource

    shutil.copy(ROOT / "tests/samples/settings-1.ini", settings_file)
    store, before = Store(settings_file, write_behind=True), settings_file.read_bytes()
    room = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, room[1]))
    try:
        with qtbot.waitSignal(store.noticed):
            store.save(PLAYER, Player("Bea"))
        assert store.load(PLAYER).name == "Bea"
        store.save(PLAYER, Player("Cy"))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, room)
    [notice] = store.take_notices()
    assert "Cannot save" in notice and settings_file.read_bytes() == before

    assert store.update(PLAYER, lambda old: Player(old.name + "ril")).name == "Cyril"
    assert "Cyril" in settings_file.read_text() and store.unsaved().changes == {}
    assert list(settings_file.parent.iterdir()) == [settings_file]
