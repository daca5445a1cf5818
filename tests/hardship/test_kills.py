"""Killed at any moment, or running twice, the program counts each finished game once."""

import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from qtretro.storage.store import Store
from tests.desk import ROOT, Desk, environment, history, records, until
from tests.golf.lines import WIN_ON_2
from tests.slow import first_quick
from tests.storage import disks

needs_fork = pytest.mark.skipif(
    sys.platform != "linux", reason="forks after Qt has loaded, which is safe only on Linux"
)


def marathon(*words):
    command = [sys.executable, "-m", "tests.hardship.marathon", *map(str, words)]
    return subprocess.Popen(command, cwd=ROOT, env=environment(), stderr=subprocess.PIPE, text=True)


def finish(process, patience=200):
    try:
        assert (process.communicate(timeout=patience)[1], process.returncode) == ("", 0)
    finally:
        process.kill()


def counted_and_noted(settings, game):
    stored = records(settings)
    tally = stored["golf"]["classic"] if game == "golf" else stored[game]["skills"]["beginner"]
    noted = set(Path(f"{settings}.{game}").read_text().splitlines())
    assert {
        f"{each['id']} {each['won']}" for each in history(settings) if each["game"] == game
    } == noted
    return (tally["played"], tally["won"]), (len(noted), sum("True" in line for line in noted))


@pytest.mark.slow
@needs_fork
@pytest.mark.parametrize("game", ["golf", "destroyer"])
def test_two_hundred_kills_lose_no_game_and_count_none_twice(settings_file, game):
    finish(marathon(settings_file, game, "killed", 200))
    counted, noted = counted_and_noted(settings_file, game)
    assert counted == noted and noted[0] > 5
    assert not list(settings_file.parent.glob("*damaged*"))


@pytest.mark.slow
def test_two_copies_of_each_game_at_once_keep_every_result(settings_file):
    games = ["golf", "destroyer"]
    for process in [marathon(settings_file, game, "games", 8) for game in games * 2]:
        finish(process)
    for game in games:
        counted, noted = counted_and_noted(settings_file, game)
        assert counted == noted and noted[0] == 16


def test_locks_left_empty_by_a_kill_do_not_hold_up_the_next_start(settings_file):
    locks = [Path(f"{settings_file}.{kind}") for kind in ("lock", "busy")]
    for lock in locks:
        lock.touch()
    # Qt by itself would wait for 30 seconds.
    finish(marathon(settings_file, "golf", "games", 1), patience=25)
    assert records(settings_file)["golf"]["classic"]["played"] == 1 and not locks[1].exists()


@pytest.mark.slow
@needs_fork
@pytest.mark.parametrize("work", ["first-release", "last-release", "import", "win"])
def test_a_kill_at_any_step_leaves_all_of_it_or_none(tmp_path, work):
    command = [sys.executable, "-m", "tests.hardship.each_step", tmp_path, work]
    result = subprocess.run(command, cwd=ROOT, env=environment(), capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "") and int(result.stdout) > 30


@pytest.mark.slow
@pytest.mark.parametrize("moment", ["song", "name dialog"])
def test_a_win_survives_a_kill_before_it_is_named(tmp_path, moment):
    with Desk(tmp_path) as desk:
        program = desk.start("Golf Solitaire", "golf", "--deal", 2)
        desk.type(WIN_ON_2)
        until(lambda: desk.settings.exists() and "top10" in desk.settings.read_text(), "the win")
        if moment == "name dialog":
            desk.type("x")
            desk.wait_for("Top 10")
        program.kill()
    classic = records(desk.settings)["golf"]["classic"]
    assert (classic["won"], [each["name"] for each in classic["top10"]]) == (1, ["Player"])


@pytest.mark.skipif(sys.platform == "win32", reason="has no such signals")
@pytest.mark.parametrize("number", first_quick([signal.SIGTERM, signal.SIGINT, 1]))
def test_after_a_logout_the_two_files_are_the_whole_store(tmp_path, number):
    with Desk(tmp_path) as desk:
        program = desk.start("Golf Solitaire", "golf", "--deal", 2)
        desk.type(WIN_ON_2 + "x")
        desk.wait_for("Top 10")
        program.send_signal(number)
        assert (program.wait(30), program.stderr.read()) == (-number, "")
    assert not list(tmp_path.glob("*-wal"))
    shutil.copy(f"{desk.settings}.sqlite", tmp_path / "copy.ini.sqlite")
    assert [each["won"] for each in history(tmp_path / "copy.ini")] == [True]
    assert [each.games() for each in Store(desk.settings).backups] == [1]


def test_after_a_pause_even_a_kill_leaves_all_in_the_database_itself(qtbot, store, settings_file):
    with qtbot.waitSignal(store.rested):
        disks.finish(disks.golf(store), won=True)
    shutil.copy(f"{settings_file}.sqlite", copy := Path(f"{settings_file}.copy.sqlite"))
    assert len(history(copy.with_suffix(""))) == 1
