import sys

import pytest
from PySide6.QtGui import QImage

from qtretro import __version__
from tests.desk import qtretro, records
from tests.player import VGA, colours

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="displays are X11's")


def assert_one_line(result, cause):
    assert (result.returncode, result.stdout) == (2, "")
    [line] = result.stderr.splitlines()
    assert cause in line


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("golf --wobble", "--wobble"),
        ("chess", "chess"),
        ("golf --deal 0", "from 1 to 2147483647"),
        ("golf --deal 2147483648", "from 1 to 2147483647"),
        ("golf --deal two", "'two'"),
        ("golf --rules vegas", "classic, queens or wrap"),
        ("destroyer --seed x", "--seed"),
        ("--zoom 5", "from 1 to 4"),
        ("records --settings .", "is a folder"),
        ("golf --screenshot no/such/folder.png", "folder does not exist"),
    ],
)
def test_a_mistake_gets_one_line(words, cause, settings_file):
    assert_one_line(qtretro(*words.split(), "--settings", settings_file), cause)


@linux_only
def test_no_display_gets_one_line():
    assert_one_line(qtretro("golf"), "no display")
    assert_one_line(qtretro("golf", DISPLAY="nonsense"), "cannot open the display 'nonsense'")


@linux_only
@pytest.mark.parametrize("library", ["libxcb-cursor.so.0", "libEGL.so.1"])
def test_a_missing_library_gets_the_command_that_installs_it(tmp_path, library):
    (tmp_path / library).write_bytes(b"")
    result = qtretro("golf", DISPLAY="nonsense", LD_LIBRARY_PATH=str(tmp_path))
    assert_one_line(result, "Install it with: sudo ")
    assert library in result.stderr


def test_version():
    assert qtretro("--version").stdout == f"qtretro {__version__}\n"


def test_records_are_zeros_before_any_game(settings_file):
    found = records(settings_file)
    for rules in ("classic", "queens", "wrap"):
        assert found["golf"][rules].items() >= {"played": 0, "won": 0, "losses": {}}.items()
        assert found["golf"][rules]["top10"] == []
    assert found["destroyer"]["skills"]["expert"].items() >= {"played": 0, "won": 0}.items()
    assert found["destroyer"]["top10"] == [] and not settings_file.exists()


@pytest.mark.parametrize("words", [[], ["golf", "--deal", 2], ["destroyer"]], ids=str)
def test_a_screenshot_is_sixteen_colours_in_exact_squares_and_stores_nothing(words, tmp_path):
    pictures = []
    for zoom in (1, 3):
        file = tmp_path / f"{zoom}.png"
        flags = "--zoom", zoom, "--screenshot", file, "--settings", tmp_path / "settings.ini"
        result = qtretro(*words, *flags)
        assert (result.returncode, result.stderr) == (0, "")
        pictures.append(QImage(str(file)).convertToFormat(QImage.Format.Format_RGB32))
    small, large = pictures
    assert len(colours(small)) > 8 and colours(small) <= VGA
    assert small.scaled(small.size() * 3) == large
    if words:
        assert (small.width(), small.height()) == (4 + 640 + 4, 4 + 19 + 19 + 480 + 4)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["1.png", "3.png"]
