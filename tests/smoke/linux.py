"""Installs the .deb on this machine, plays it and removes it. Needs root."""

import configparser
import os
import tempfile
from functools import partial
from pathlib import Path

import pytest

from tests.desk import Desk
from tests.golf.lines import WIN_ON_2
from tests.room import RATE, Room
from tests.smoke import network
from tests.smoke.german import check_german, german
from tests.smoke.installed import built, check_commands, open_fire, output, win_deal_2, winners
from tests.sway import Sway

PROGRAM = "/usr/bin/qtretro"
run = partial(output, PROGRAM)


@pytest.fixture(scope="module", autouse=True)
def installed():
    assert os.geteuid() == 0, "installing a package needs root"
    assert not Path(PROGRAM).exists(), "qtretro is installed already, and this would remove it"
    output("apt-get", "install", "-y", built("qtretro_{version}_amd64.deb"))
    files = [Path(line) for line in output("dpkg", "-L", "qtretro").splitlines()]
    yield files
    output("apt-get", "remove", "-y", "qtretro")
    assert [file for file in files if "qtretro" in str(file) and os.path.lexists(file)] == []


def test_the_desktop_files_are_valid(installed):
    entries = [file for file in installed if file.suffix == ".desktop"]
    assert len(entries) == 3 and output("desktop-file-validate", *entries) == ""
    [metainfo] = (file for file in installed if file.name.endswith(".metainfo.xml"))
    output("appstreamcli", "validate", "--no-net", metainfo)
    assert all("\nComment[de]=" in file.read_text(encoding="utf-8") for file in entries)
    assert '<p xml:lang="de">' in metainfo.read_text(encoding="utf-8")


def test_it_speaks_german_when_asked_and_on_a_german_desktop(tmp_path):
    check_german(run, tmp_path)
    title = german("Manager", "Game Manager")
    entry = Path("/usr/share/applications/qtretro.desktop").read_text(encoding="utf-8")
    assert f"Name[de]={title}" in entry.splitlines()
    with Desk(tmp_path) as desk:
        command = [PROGRAM, "--settings", desk.settings, "--mute"]
        desk.quit(desk.launch(title, command, LANGUAGE="de"))


def test_the_commands_need_nothing_from_the_environment(tmp_path):
    bare = {"PYTHONHOME": "/nowhere", "HOME": str(tmp_path)}
    check_commands(lambda *words: output(PROGRAM, *words, env=bare, cwd=tmp_path), tmp_path)


@pytest.mark.parametrize("name", ["qtretro", "qtretro-golf", "qtretro-destroyer"])
def test_each_entry_opens_a_window_of_its_own_class(tmp_path, name):
    entry = configparser.ConfigParser()
    entry.read(f"/usr/share/applications/{name}.desktop")
    entry = entry["Desktop Entry"]
    with Desk(tmp_path) as desk:
        title = entry["Name"]
        program = desk.launch(title, [*entry["Exec"].split(), "--mute"])
        window = desk.xdotool("getactivewindow")
        shown = output("xprop", "-id", window, "WM_CLASS", env=desk.env)
        assert shown.split('"')[1::2] == [entry["StartupWMClass"]] * 2 == [name] * 2
        if "destroyer" in name:
            open_fire(desk, "linux")
        desk.quit(program, "ctrl+q")


def test_it_opens_on_wayland(tmp_path):
    with Sway(tmp_path) as sway:
        program = sway.start("Golf Solitaire", "golf", "--deal", 2, program=[PROGRAM])
        assert sway.focused()["app_id"] == "qtretro-golf"
        sway.quit(program)


def test_it_has_all_that_it_imports():
    network.check_imports(run, "openssl")


def test_a_code_goes_through_a_server_with_or_without_tls(tmp_path):
    network.check_codes(run, tmp_path)


def test_a_published_game_is_found():
    network.check_discovery(PROGRAM)


@pytest.mark.parametrize("play", [network.play_by_address, network.play_by_code])
def test_two_copies_play(tmp_path, play):
    with Desk(tmp_path) as desk:
        play(desk, [PROGRAM], run, "linux")


def test_a_game_is_won_with_sound(tmp_path):
    with tempfile.TemporaryDirectory() as folder, Desk(tmp_path) as desk, Room(folder) as room:
        room.start_server()
        sound = room.sound_settings
        program = desk.launch("Golf Solitaire", [PROGRAM, "golf", "--deal", "2"], **sound)
        heard = room.record(lambda: win_deal_2(desk, "linux"))
        assert sum(abs(sample) > 500 for sample in heard) > RATE // 4
        desk.quit(program)
        assert winners(output(PROGRAM, "records", env=room.environment)) == (1, ["Ann"])
        assert WIN_ON_2 in output(PROGRAM, "history", env=room.environment)
