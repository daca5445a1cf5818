"""Export Records and Import Records, through each window's own menu."""

import json
import shutil

import pytest
from PySide6.QtTest import QTest

from qtretro.app import transfer
from qtretro.app.desktop import Desktop
from qtretro.golf import Rules, entry
from qtretro.golf.stats import statistics_record
from qtretro.storage.store import Store
from tests.desk import ROOT, history, records
from tests.player import dialog, press
from tests.slow import first_quick
from tests.storage.disks import finish, golf, names

SAMPLES = ROOT / "tests" / "samples"
SAMPLE = (SAMPLES / "records-1.json").read_text(encoding="utf-8")
WITH_GAMES = (SAMPLES / "records-2.json").read_text(encoding="utf-8")
MENUS = {"golf": ("Alt+G", "e"), "destroyer": ("Alt+G", "e"), "manager": ("Alt+F",)}


@pytest.fixture
def machine(qtbot, speaker):
    """Opens a window of the whole program on a settings file."""
    desktops = []

    def machine(settings, name="manager"):
        desktops.append(Desktop(Store(settings), speaker))
        window = desktops[-1].open(name, **({"title_screen": False} if name == "golf" else {}))
        qtbot.waitUntil(window.isActiveWindow)
        return window

    yield machine
    for desktop in desktops:
        desktop.close()


def choose(window, letter, path):
    """Returns what the window says to it."""
    press(window, *MENUS[window.name], letter)
    QTest.keyClicks(dialog(window).focusWidget(), str(path))
    press(window, "Return")
    return dialog(window).accessibleDescription()


def played(window):
    return entry.report(window.store)["classic"]["played"]


@pytest.mark.parametrize("name", first_quick(MENUS))
def test_records_travel_to_another_machine(machine, tmp_path, name):
    old, new, file = (tmp_path / each for each in ("old.ini", "new.ini", "mine.json"))
    shutil.copy(SAMPLES / "settings-1.ini", old)
    finish(golf(Store(old)), won=False)
    window = machine(old, name)
    assert str(file) in choose(window, "e", file)
    window.close()
    window = machine(new, name)
    assert "Replace" in choose(window, "m", file)
    press(window, "y", "Return")
    assert records(new) == records(old) and played(window) == 28
    assert history(new) == history(old) != []


def test_import_asks_first_and_its_copy_undoes_it(machine, tmp_path, settings_file):
    empty = tmp_path / "empty.json"
    empty.write_bytes(transfer.pack(Store(tmp_path / "none.ini")))
    shutil.copy(SAMPLES / "settings-1.ini", settings_file)
    before, window = records(settings_file), machine(settings_file)
    choose(window, "m", empty)
    press(window, "Return")
    assert played(window) == 27
    choose(window, "m", empty)
    press(window, "y", "Return")
    assert played(window) == 0
    choose(window, "m", tmp_path / "qtretro-records-before-import-1.json")
    press(window, "y", "Return")
    assert records(settings_file) == before


def test_export_asks_before_it_replaces_and_says_why_it_cannot_write(
    machine, tmp_path, settings_file
):
    window, file = machine(settings_file), tmp_path / "letter.json"
    file.write_text("Dear Ann")
    assert "exists already" in choose(window, "e", file)
    press(window, "Return")
    assert file.read_text() == "Dear Ann"
    assert "Cannot write" in choose(window, "e", tmp_path / "nowhere" / "mine.json")


def test_the_file_box_is_walked_by_keys(machine, tmp_path, settings_file):
    (tmp_path / "inner").mkdir()
    shutil.copy(SAMPLES / "records-1.json", tmp_path / "inner")
    press(window := machine(settings_file), "Alt+F", "m")
    QTest.keyClicks(dialog(window).focusWidget(), str(tmp_path))
    press(window, "Return", "Alt+F", "Down", "Return", "Shift+Tab", "Down", "Return")
    assert "records-1.json" in dialog(window).accessibleDescription()


BAD = {
    "cut off or damaged at line": SAMPLE[:900],
    "not made by Export Records": '{"golf": {}}',
    "was not made": "[" * 100_000,
    "'date' cannot be '6/4/1992'": SAMPLE.replace("1992-04-06", "6/4/1992"),
    "'hits' cannot be 'Ordered'": SAMPLE.replace("ordered", "Ordered"),
    "out of range": SAMPLE.replace('"won": 0', '"won": 999999999', 1),
    "game 2 cannot be read ('score'": WITH_GAMES.replace('"score":6', '"score":"6"'),
    "game 1 cannot be read ('deal'": WITH_GAMES.replace('"deal":2', '"deal":[]'),
    "holds no records": '{"format": "qtretro records", "version": 1, "records": {"chess": {}}}',
    "it needs a later version": SAMPLE.replace('"version": 1', '"version": 3', 1),
    "used needs a later version": SAMPLE.replace('   "version": 1', '   "version": 2', 1),
    "more wins than games": SAMPLE.replace('"played": 1', '"played": 0'),
    "at most 20 characters": SAMPLE.replace('"Ann"', f'"{"A" * 21}"'),
    "no such file": None,
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_changes_nothing_and_says_why(machine, tmp_path, settings_file, cause):
    shutil.copy(SAMPLES / "settings-1.ini", settings_file)
    if BAD[cause]:
        (tmp_path / "bad.json").write_text(BAD[cause])
    window, before = machine(settings_file), settings_file.read_bytes()
    assert cause in choose(window, "m", tmp_path / "bad.json")
    assert settings_file.read_bytes() == before and not list(tmp_path.glob("*before-import*"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_a_file_saved_again_reads_the_same(tmp_path, encoding):
    text = json.dumps(json.loads(WITH_GAMES), ensure_ascii=False, indent=4).replace("\n", "\r\n")
    (tmp_path / "again.json").write_bytes(text.encode(encoding))
    assert transfer.read(tmp_path / "again.json") == transfer.read(SAMPLES / "records-2.json")


def test_a_file_past_the_limit_is_refused_unread(machine, tmp_path, settings_file):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(transfer.LIMIT + 1)
    assert "over 300 MB" in choose(machine(settings_file), "m", tmp_path / "huge.json")


def test_what_a_file_does_not_hold_is_kept_and_games_merge_by_id(machine, tmp_path, settings_file):
    data, key = json.loads(WITH_GAMES), statistics_record(Rules.CLASSIC).key
    data["records"] = {key: data["records"][key] | {"later": [1]}}
    (tmp_path / "part.json").write_text(json.dumps(data))
    window = machine(settings_file)
    own = finish(golf(window.store), won=True, name="Bea")
    for _ in range(2):
        choose(window, "m", tmp_path / "part.json")
        press(window, "y", "Return")
    assert (played(window), names(window.store)) == (29, ["Bea"])
    ids = [line["id"] for line in history(settings_file)]
    assert sorted(ids) == sorted([own, *(game["id"] for game in data["games"])])
    assert json.loads(transfer.pack(window.store))["records"][key]["later"] == [1]
