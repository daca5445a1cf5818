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
import tomllib
import zipfile
from xml.etree import ElementTree

import pytest
from packaging.requirements import Requirement

from qtretro import __version__
from qtretro.audio.helper import CODE
from tests.desk import ROOT, environment, qtretro
from tests.smoke.imports import importer, program_imports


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


# Makes this Python lack all but the modules on its standard input, as the packaged one does.
AS_PACKAGED = """
import sys
there = set(input().split())

class Finder:
    def find_spec(name, path, target=None):
        if (name if name.startswith("PySide6.Qt") else name.split(".")[0]) not in there:
            raise ImportError(f"{name} is left out")

sys.meta_path.insert(0, Finder)
"""


@pytest.fixture
def packaged(load):
    runtime, standard = load("runtime"), sys.stdlib_module_names
    unused = {name for pattern in runtime.UNUSED for name in fnmatch.filter(standard, pattern)}
    qt = {"PySide6", "shiboken6", *(f"PySide6.{name}" for name in runtime.QT_MODULES)}
    return {"qtretro", *qt, *runtime.PURE, *runtime.COMPILED, *standard - unused}


def complaint(modules, there):
    # The spake2 that pip chooses needs cryptography. The smoke tests try the one that we ship.
    there = {*there, "cryptography", "shibokensupport", "signature_bootstrap"}
    command = [sys.executable, "-c", AS_PACKAGED + importer(modules)]
    # QtMultimedia remarks on each sound library that the machine lacks.
    env = environment(QT_LOGGING_RULES="qt.multimedia.*=false")
    options = {"env": env, "capture_output": True, "text": True}
    return subprocess.run(command, input=" ".join(there), **options).stderr


def test_nothing_that_the_program_imports_is_left_out(packaged):
    modules = program_imports()
    assert {name.split(".")[0] for name in modules} <= packaged
    # The solver's pool imports these only as it starts.
    modules |= {"multiprocessing.spawn", "multiprocessing.synchronize"}
    assert complaint(modules, packaged) == ""


@pytest.mark.parametrize(
    ("module", "lost"),
    [("zeroconf", "asyncio"), ("nacl.public", "_cffi_backend"), ("PySide6.QtWebSockets",) * 2],
)
def test_that_check_follows_a_library_to_what_it_imports(packaged, module, lost):
    assert f"{lost} is left out" in complaint([module], packaged - {lost})


def test_each_dependency_is_shipped_in_a_version_that_the_project_accepts(load):
    targets = load("targets")
    shipped = targets.LIBRARIES | dict.fromkeys(
        ("PySide6_Essentials", "PySide6_Addons"), targets.PYSIDE
    )
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for wanted in map(Requirement, project["dependencies"]):
        assert shipped[wanted.name] in wanted.specifier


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
