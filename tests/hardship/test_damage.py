"""Settings files as editors, accidents and other releases leave them."""

import os
import shutil
import sys
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtretro.core.preferences import PREFERENCES
from qtretro.core.scores import PLAYER, Player
from qtretro.storage.settings_file import LIMIT
from qtretro.storage.store import Store
from tests.desk import ROOT, Desk, qtretro, until
from tests.golf.lines import WIN_ON_2
from tests.ledger import report
from tests.slow import first_quick
from tests.storage.disks import classic

SAMPLE = (ROOT / "tests/samples/settings-1.ini").read_text(encoding="utf-8")
# As a person would type it, where we would write an escape.
EDITED = SAMPLE.replace(r"Zo\\u00eb", "Zoë")


def contents(store):
    return report(store), store.games.latest("golf") and store.games.latest("golf").saved


@pytest.fixture
def whole(qapp, tmp_path):
    (tmp_path / "whole.ini").write_text(SAMPLE, encoding="utf-8")
    return contents(Store(tmp_path / "whole.ini"))


@pytest.mark.slow
@pytest.mark.parametrize("read_only", [False, True])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_saved_again_by_any_editor_it_reads_the_same(
    whole, settings_file, encoding, ending, read_only
):
    assert EDITED != SAMPLE
    data = EDITED.replace("\n", ending).encode(encoding)
    settings_file.write_bytes(data)
    store = Store(settings_file, read_only=read_only)
    store.refresh()
    assert (contents(store), store.take_notices()) == (whole, [])
    assert settings_file.read_bytes() == data or not read_only


def cut_off(text):
    return text[: text.index("[windows]") + 30].encode()


def with_rubbish(text):
    return text.replace("[golf]\n", "[golf]\n\0\x01\ufffd\n???\n").encode()


def unclosed_quote(text):
    return text.replace("[golf]\n", '[golf]\nnote="oops\n').encode()


def wrong_value(text):
    return text.replace(r"\"volume\":60", r"\"volume\":\"loud\"").encode()


def pickled(text):
    return text.replace("[golf]\n", "[golf]\nx=@Variant(\\0\\0\\0\\x7f)\n").encode()


@pytest.mark.parametrize("damage", [cut_off, with_rubbish, unclosed_quote, wrong_value, pickled])
def test_what_can_be_read_is_kept_with_the_original_and_told_once(qapp, settings_file, damage):
    settings_file.write_bytes(damage(SAMPLE))
    for notices in (1, 0):
        store = Store(settings_file)
        store.load(PREFERENCES)
        store.save(PLAYER, Player("Ann"))
        assert classic(store)["played"] == 27
        assert len(store.take_notices()) == notices
    [original] = settings_file.parent.glob("*.damaged-*")
    assert original.read_bytes() == damage(SAMPLE)


@pytest.mark.parametrize("size", [3000, LIMIT + 1])
def test_a_file_of_rubbish_is_set_aside_whole(qapp, settings_file, size):
    settings_file.write_bytes(rubbish := Random(1).randbytes(size))
    store = Store(settings_file)
    store.save(PLAYER, Player("Ann"))
    [notice] = store.take_notices()
    assert "settings.ini.damaged-1" in notice
    assert settings_file.with_name("settings.ini.damaged-1").read_bytes() == rubbish
    assert qtretro("records", "--settings", settings_file).stderr == ""


def test_damage_while_the_program_runs_is_met_too(store, settings_file):
    store.save(PLAYER, Player("Ann"))
    settings_file.write_bytes(settings_file.read_text().encode("utf-16"))
    store.update(PLAYER, lambda old: Player(old.name + "e"))
    assert (store.load(PLAYER).name, store.take_notices()) == ("Anne", [])


@pytest.mark.slow
@settings(max_examples=60)
@given(st.integers(0, len(SAMPLE)), st.integers(0, 300), st.binary(max_size=12))
def test_no_splice_stops_the_store_from_opening_and_saving(qapp, tmp_path_factory, at, cut, put):
    file, data = tmp_path_factory.mktemp("splice") / "settings.ini", SAMPLE.encode()
    file.write_bytes(data[:at] + put + data[at + cut :])
    store = Store(file)
    report(store)
    store.save(PLAYER, Player("Ann"))
    again = Store(shutil.copy(file, file.with_name("copy.ini")))
    assert report(again) == report(store) and again.load(PLAYER).name == "Ann"


@pytest.fixture(params=first_quick(["full", "read-only", "read-only UTF-16"]))
def unwritable(request, tmp_path):
    """A desk whose settings cannot be saved, and what to start the program under."""
    if sys.platform != "linux":
        pytest.skip("needs util-linux")
    with Desk(tmp_path, "1400x1100") as desk:
        desk.settings = tmp_path / "place" / "settings.ini"
        desk.settings.parent.mkdir()
        data = SAMPLE.encode("utf-16" if "16" in request.param else "utf-8")
        desk.settings.write_bytes(data)
        if request.param == "full":
            yield desk, ["prlimit", "--fsize=10"]
        else:
            desk.settings.parent.chmod(0o555)
            yield desk, ["setpriv", "--bounding-set", "-dac_override"] * (os.geteuid() == 0)
    assert (tmp_path / "place" / "settings.ini").read_bytes() == data


@pytest.mark.slow
def test_when_it_cannot_save_it_says_so_once_and_plays_on(unwritable):
    desk, under = unwritable
    program = desk.start("qtretro", "golf", "--deal", 2, "--zoom", 2, under=under)
    desk.press("Return")
    desk.wait_for("Golf Solitaire")
    desk.type(WIN_ON_2[:-1])

    # A new zoom takes a new application, which must have the game and not repeat the notice.
    desk.press("alt+o", "c")
    desk.wait_for("Control Panel")
    wide = desk.geometry()[2]
    desk.press("1")
    until(lambda: desk.geometry()[2] == wide // 2, "the new zoom")
    desk.wait_for("Control Panel")
    desk.press("Escape")
    desk.wait_for("Golf Solitaire")

    desk.type(WIN_ON_2[-1] + "x")
    desk.give_name()
    desk.wait_for("Golf Solitaire")
    # The win is not dropped without a question.
    desk.press("ctrl+q")
    desk.wait_for("qtretro")
    desk.press("Return")
    desk.wait_for("Golf Solitaire")
    desk.press("ctrl+q")
    desk.wait_for("qtretro")
    desk.quit(program, "y")


@pytest.mark.slow
@pytest.mark.parametrize("unwritable", ["read-only"], indirect=True)
def test_a_new_zoom_that_is_the_first_thing_it_cannot_save_is_told_of(unwritable):
    desk, under = unwritable
    desk.settings = desk.settings.with_name("new.ini")
    desk.start("Game Manager", "--zoom", 2, under=under)
    desk.press("alt+o", "c")
    desk.wait_for("Control Panel")
    desk.press("1")
    until(lambda: desk.xdotool("search", "--onlyvisible", "--name", "^qtretro$"), "the notice")
    desk.xdotool("sleep", 1)
    assert desk.xdotool("search", "--onlyvisible", "--name", "^qtretro$")
