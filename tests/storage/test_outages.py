"""A place that is away, full, locked or refused for a while costs nothing."""

import sqlite3
import sys
from collections import Counter
from contextlib import closing, nullcontext
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from PySide6.QtCore import QLockFile, QSettings

from qtretro.core.preferences import PREFERENCES
from qtretro.destroyer import Skill
from qtretro.storage import system_settings
from qtretro.storage.store import Store
from tests.desk import records
from tests.ledger import export, standing
from tests.storage.disks import (
    classic,
    copy_sample,
    destroyer,
    fight,
    finish,
    full,
    golf,
    names,
    posix_only,
    read_only,
)

pytestmark = posix_only
OLD_NAMES = ["Ann", "Zoë Dvořák", "Wilhelmina Moss"]


def kept(file):
    found = records(file)["golf"]["classic"]
    return found["played"], [each["name"] for each in found["top10"]]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("linked", "goes", "returns"),
    [
        (True, "in play", "in play"),
        (True, "at the start", "in play"),
        (True, "in play", "after the end"),
        (True, "at the start", "after the end"),
        (False, "in play", "in play"),
        (False, "in play", "after the end"),
    ],
)
def test_a_folder_that_is_away_for_a_while(qapp, folder, linked, goes, returns):
    here, away = folder / "here", folder / "away"
    file = copy_sample("settings-1.ini", here / "settings.ini")
    if linked:
        (folder / "link.ini").symlink_to(file)
        file = folder / "link.ini"
    if goes == "at the start":
        here.rename(away)
    session = golf(store := Store(file))
    if goes == "in play":
        here.rename(away)
    finish(session, won=True)
    [notice] = store.take_notices()
    assert "Cannot save" in notice and "not there" in notice
    if returns == "after the end":
        store.close()
    assert not here.exists()
    away.rename(here)
    if returns == "in play":
        store.close()
    # The last name used could not be read at the start.
    assert kept(file) == (28, [*OLD_NAMES, "李明" if goes == "in play" else "Player"])


def test_a_file_that_cannot_be_read_at_the_start(qapp, folder):
    file = copy_sample("settings-1.ini", folder / "settings.ini")
    file.chmod(0)
    with read_only(folder):
        finish(golf(store := Store(file)), won=True, name="Bea")
    assert classic(store)["played"] == 1 and "Could not read" in store.take_notices()[0]
    file.chmod(0o644)
    store.close()
    assert kept(file) == (28, [*OLD_NAMES, "Bea"])


def test_a_win_on_a_full_disk_does_not_replace_a_later_one(qapp, settings_file):
    first = golf(Store(settings_file))
    with full():
        finish(first, won=True, name="Ann")
    finish(second := golf(Store(settings_file)), won=True, name="Bea")
    second.store.close()
    first.store.close()
    assert kept(settings_file) == (2, ["Bea", "Ann"])
    assert len(standing(Store(settings_file))) == 2


def test_what_is_held_is_saved_unasked_when_there_is_room(qtbot, store, settings_file, monkeypatch):
    monkeypatch.setattr("qtretro.storage.store._RETRY_MS", 1)
    with full():
        finish(golf(store), won=True, name="Ann")
    qtbot.waitUntil(lambda: not store.has_unsaved)
    assert kept(settings_file) == (1, ["Ann"])


def test_a_disk_that_is_full_a_second_time_is_told_of_again(store):
    session = golf(store)
    for _ in range(2):
        with full():
            finish(session, won=True)
            finish(session, won=False)
            assert not store.save_for_good()
        assert ["Cannot save" in each for each in store.take_notices()] == [True]
        assert store.save_for_good()


def test_results_that_only_the_settings_could_take_reach_the_database_later(qapp, folder, tmp_path):
    (tmp_path / "s.ini.sqlite").symlink_to(folder / "games")
    finish(session := golf(Store(tmp_path / "s.ini")), won=False)
    session.store.close()
    folder.rename(away := tmp_path / "away")
    finish(session := golf(Store(tmp_path / "s.ini")), won=True, name="Ann")
    assert session.store.save_for_good() and classic(session.store)["played"] == 2
    session.store.close()
    away.rename(folder)
    assert kept(tmp_path / "s.ini") == (2, ["Ann"])
    assert len(standing(golf(Store(tmp_path / "s.ini")).store)) == 2
    assert "unsaved" not in (tmp_path / "s.ini").read_text()


def test_play_goes_on_while_a_suspended_copy_holds_every_lock(qtbot, store, settings_file):
    session = golf(store)
    locks = [QLockFile(f"{settings_file}.{kind}") for kind in ("busy", "lock")]
    assert all(lock.tryLock(0) for lock in locks)
    with closing(sqlite3.connect(f"{settings_file}.sqlite")) as other:
        other.execute("BEGIN IMMEDIATE")
        finish(session, won=True, name="Ann")
        assert names(store) == ["Ann"] and store.has_unsaved and not settings_file.exists()
    for lock in locks:
        lock.unlock()
    qtbot.waitUntil(lambda: not store.has_unsaved)
    assert kept(settings_file) == (1, ["Ann"]) and store.take_notices() == []


@pytest.mark.slow
def test_many_games_while_the_settings_are_locked_count_once(qapp, settings_file):
    first, lock = golf(Store(settings_file)), QLockFile(f"{settings_file}.busy")
    assert lock.tryLock(0)
    for _ in range(70):
        finish(first, won=False)
    lock.unlock()
    assert classic(golf(Store(settings_file)).store)["played"] == 70
    first.store.close()
    assert kept(settings_file) == (70, [])


def test_a_file_that_is_deleted_is_made_again_at_the_end(qapp, settings_file):
    finish(session := golf(Store(settings_file)), won=False)
    for file in settings_file.parent.iterdir():
        file.unlink()
    finish(session, won=True, name="Ann")
    session.store.close()
    assert kept(settings_file) == (1, ["Ann"])
    assert [row.won for row in standing(Store(settings_file))] == [True]


class Registry:
    """Stands in for QSettings on Windows, where a write that is refused is simply dropped."""

    Status = QSettings.Status

    def __init__(self):
        self.values, self.refuses, self.error = {}, False, QSettings.Status.NoError

    def __call__(self, *_):
        self.error = QSettings.Status.NoError
        return self

    def setValue(self, key, text):
        if self.refuses:
            self.error = QSettings.Status.AccessError
        else:
            self.values[key] = text

    def __getattr__(self, name):
        return {
            "allKeys": lambda: list(self.values),
            "value": self.values.get,
            "status": lambda: self.error,
            "fileName": lambda: "the registry",
            "setFallbacksEnabled": bool,
        }[name]


def test_a_write_that_the_registry_refuses_is_held_and_can_be_exported(qapp, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr("qtretro.storage.store._usual", lambda _, name: tmp_path / name)
    monkeypatch.setattr(system_settings, "QSettings", registry := Registry())
    monkeypatch.setattr(sys, "platform", "win32")
    registry.refuses = True
    finish(golf(store := Store()), won=True, name="Ann")
    assert '"Ann"' in export(store, tmp_path / "out.json").read_text() and registry.values == {}
    assert ["Cannot save to the registry" in each for each in store.take_notices()] == [True]
    registry.refuses = False
    store.refresh()
    assert names(Store()) == ["Ann"] and classic(Store())["played"] == 1 and not store.has_unsaved


COPY = st.sampled_from([0, 1])


class TwoCopies(RuleBasedStateMachine):
    """`results` holds each game that counts, beyond the sample's, and whether it was won."""

    def __init__(self, folder, reached):
        super().__init__()
        reached["runs"] += 1
        self.root, self.reached = folder / str(reached["runs"]), reached
        self.root.mkdir()
        self.here, self.away = self.root / "here", self.root / "away"
        self.file = copy_sample("settings-1.ini", self.here / "settings.ini")
        self.trouble, self.rng, self.results, self.clicks = None, Random(1), {}, 0

    @initialize(linked=st.booleans())
    def open(self, linked):
        if linked:
            (self.root / "link.ini").symlink_to(self.file)
            self.file = self.root / "link.ini"
        self.copies = [self.start(), self.start()]
        # The sample's battle in progress is given up.
        self.results["destroyer", self.copies[0][1].game.id] = False
        self.copies[0][1].begin_again()
        self.copies[1][1].catch_up()

    def start(self):
        store = Store(Path(self.file))
        return golf(store, self.rng, deal=3), destroyer(store, self.rng)

    def troubled(self):
        self.reached[self.trouble] += 1
        if self.trouble == "read-only":
            return read_only(self.here)
        return full() if self.trouble == "full" else nullcontext()

    @rule(trouble=st.sampled_from([None, "away", "full", "read-only"]))
    def change_the_place(self, trouble):
        if self.trouble == "away":
            self.away.rename(self.here)
        if trouble == "away":
            self.here.rename(self.away)
        self.trouble = trouble

    @rule(copy=COPY, won=st.booleans(), take_back=st.booleans())
    def play_golf(self, copy, won, take_back):
        with self.troubled():
            game = finish(self.copies[copy][0], won=won)
        self.results["golf", game] = won
        if take_back:
            self.undo(copy)

    @rule(copy=COPY)
    def undo(self, copy):
        if (session := self.copies[copy][0]).game.table.is_lost:
            with self.troubled():
                session.undo()
            del self.results["golf", session.game.id]

    @rule(copy=COPY, won=st.booleans())
    def play_destroyer(self, copy, won):
        with self.troubled():
            self.results["destroyer", fight(self.copies[copy][1], won=won)] = won

    @precondition(lambda self: self.clicks < 40)
    @rule(copy=COPY)
    def turn_the_volume_up(self, copy):
        with self.troubled():
            store = self.copies[copy][0].store
            store.update(PREFERENCES, lambda old: replace(old, volume=old.volume + 1))
        self.clicks += 1

    @rule(copy=COPY)
    def come_to_the_front(self, copy):
        with self.troubled():
            self.copies[copy][0].store.refresh()

    @precondition(lambda self: self.trouble != "away" or self.file.name == "link.ini")
    @rule(copy=COPY, just_won=st.booleans())
    def kill_a_copy_whose_games_are_saved(self, copy, just_won):
        if just_won:
            self.play_golf(copy, won=True, take_back=False)
        store = self.copies[copy][0].store
        # An option that it could not save would be lost, and may be.
        if not store.database.has_unsaved and not (self.clicks and store.has_unsaved):
            self.reached["killed with results to count"] += store.has_unsaved
            with self.troubled():
                self.copies[copy] = self.start()
            # Here it lingers, and must not save from beyond the grave.
            store._events.retry.stop()

    @invariant()
    def no_copy_shows_more_games_than_were_played(self):
        for session, _ in self.copies:
            won = sum(won for (game, _), won in self.results.items() if game == "golf")
            assert classic(session.store)["won"] <= 3 + won

    def teardown(self):
        self.change_the_place(None)
        for session, _ in self.copies:
            session.store.close()
        store, counts = self.start()[0].store, Counter((g, w) for (g, _), w in self.results.items())
        assert classic(store)["won"] == 3 + counts["golf", True]
        assert classic(store)["played"] == 27 + counts["golf", True] + counts["golf", False]
        # A copy that starts without its options plays at another skill.
        tallies = [destroyer(store).summary.totals(skill.value) for skill in Skill]
        assert sum(each.won for each in tallies) == 1 + counts["destroyer", True]
        assert sum(each.lost for each in tallies) == counts["destroyer", False]
        assert {(it.game, it.game_id): it.won for it in standing(store)} == self.results
        assert set(OLD_NAMES) <= set(names(store))
        assert store.load(PREFERENCES).volume == 60 + self.clicks
        assert not list(self.root.rglob("*damaged*"))
        store.close()


@pytest.mark.parametrize("runs", [10, pytest.param(100, marks=pytest.mark.slow)])
def test_two_copies_on_a_failing_place_lose_and_double_nothing(qapp, folder, runs):
    reached, limits = (
        Counter(),
        settings(max_examples=runs, stateful_step_count=25, phases=[Phase.generate]),
    )
    run_state_machine_as_test(lambda: TwoCopies(folder, reached), settings=limits)
    assert all(reached[trouble] for trouble in (None, "away", "full", "read-only"))
    assert reached["killed with results to count"] or runs < 100


def test_a_copy_that_starts_while_its_place_is_away_loses_nothing(qapp, folder):
    state = TwoCopies(folder, Counter())
    state.open(linked=True)
    state.play_destroyer(copy=1, won=True)
    state.change_the_place("away")
    state.kill_a_copy_whose_games_are_saved(copy=1, just_won=True)
    state.kill_a_copy_whose_games_are_saved(copy=1, just_won=False)
    state.come_to_the_front(copy=1)
    state.play_destroyer(copy=1, won=True)
    state.teardown()
