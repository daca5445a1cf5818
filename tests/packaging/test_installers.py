"""What is quick to check of the packages. The builds are tried by `dev.py smoke`."""

import configparser
import fnmatch
import gzip
import importlib
import os
import re
import struct
import subprocess
import sys
import zipfile
from xml.etree import ElementTree

import pytest

from qtretro import __version__
from qtretro.audio.helper import CODE
from tests.desk import ROOT, environment, qtretro


@pytest.fixture
def load(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return lambda name: importlib.import_module(f"installers.{name}")


@pytest.fixture
def share(load, tmp_path):
    load("linux").share(tmp_path)
    return tmp_path


def test_each_desktop_entry_has_its_icon_and_a_command_that_exists(share):
    entries = list(share.glob("applications/*.desktop"))
    assert len(entries) == 3
    for file in entries:
        entry = configparser.ConfigParser()
        entry.read(file)
        entry = entry["Desktop Entry"]
        assert entry["StartupWMClass"] == file.stem
        assert (share / f"icons/hicolor/64x64/apps/{entry['Icon']}.png").exists()
        assert qtretro(*entry["Exec"].split()[1:], "--help").returncode == 0


def test_the_appstream_data_names_this_version_and_an_entry(share):
    [file] = share.glob("metainfo/*")
    component = ElementTree.parse(file)
    assert component.find("releases/release").get("version") == __version__
    assert (share / "applications" / component.findtext("launchable")).exists()


@pytest.mark.parametrize("command", ["golf", "destroyer", "solve", "records", "history"])
def test_the_manual_page_names_every_command_and_flag(share, command):
    page = gzip.decompress((share / "man/man6/qtretro.6.gz").read_bytes()).decode()
    for word in [command, *re.findall(r"--\w+", qtretro(command, "--help").stdout)]:
        assert word.replace("-", r"\-") in page


def test_a_library_without_a_known_package_stops_the_build(load):
    linux = load("linux")
    assert linux.depends(["libxcb.so.1", "libc.so.6"]) == "libc6 (>= 2.34), libxcb1"
    with pytest.raises(linux.SetUpError, match="libnew"):
        linux.depends(["libnew.so.1"])


def test_nothing_that_the_program_imports_is_left_out(load):
    code = (
        "import importlib, pkgutil, sys, qtretro, sqlite3\n"
        # The solver's pool imports these only as it starts.
        "import multiprocessing.spawn, multiprocessing.synchronize\n"
        "for each in pkgutil.walk_packages(qtretro.__path__, 'qtretro.'):\n"
        "    importlib.import_module(each.name)\n"
        "print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", code], env=environment(), text=True)
    runtime = load("runtime")
    used = {name.split(".")[0] for name in modules.split()} & sys.stdlib_module_names
    # Python does without these if it must.
    used -= {"_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_uuid", "_wmi"}
    assert [name for pattern in runtime.UNUSED for name in fnmatch.filter(used, pattern)] == []
    assert set(re.findall(r"PySide6\.(Qt\w+)", modules)) <= set(runtime.QT_MODULES)


def test_the_launcher_knows_the_speakers_helper():
    source = (ROOT / "packaging/installers/templates/launcher.c").read_text(encoding="utf-8")
    assert CODE.startswith(tuple(re.findall(r'begins\(.*WORD_OF\("(.+)"\)', source)))


def test_python_is_fetched_again_when_it_gains_a_part(load, monkeypatch, tmp_path):
    supplies, fetches = load("supplies"), []

    async def solve(*arguments, **options):
        fetches.append(arguments)
        return []

    monkeypatch.setattr(supplies, "BUILD", tmp_path)
    monkeypatch.setattr(supplies.rattler, "solve", solve)
    for parts, expected in ((("libffi",), 1), (("libffi",), 1), (("libffi", "libsqlite"), 2)):
        supplies.conda("win-64", "python 3.12.*", parts)
        assert len(fetches) == expected


def test_one_slice_of_a_universal_binary_is_copied_byte_for_byte(load, tmp_path):
    slices = struct.pack(">5I5I", 0x01000007, 3, 48, 5, 0, 0x0100000C, 0, 53, 3, 0)
    (tmp_path / "both").write_bytes(b"\xca\xfe\xba\xbe\0\0\0\2" + slices + b"intelarm")
    for processor, expected in (("x86_64", b"intel"), ("arm64", b"arm")):
        load("binaries").copy(tmp_path / "both", tmp_path / "one", processor)
        assert (tmp_path / "one").read_bytes() == expected


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_the_macos_archive_keeps_links_and_permissions(load, tmp_path):
    app = tmp_path / "qtretro.app"
    app.mkdir()
    (app / "program").touch(0o700)
    (app / "link").symlink_to("program")
    load("macos").pack(app, tmp_path / "app.zip")
    with zipfile.ZipFile(tmp_path / "app.zip") as packed:
        assert [each.external_attr >> 16 for each in packed.infolist()] == [0o120755, 0o100700]
        assert packed.read("qtretro.app/link") == b"program"


def test_icons_keep_the_arts_own_colours_when_enlarged(load):
    icon = load("product").icon
    small, large = ({colour for _, colour in icon("golf", size).getcolors()} for size in (32, 256))
    assert small == large and len(small) > 4
