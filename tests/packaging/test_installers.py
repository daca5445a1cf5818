"""What is quick to check of the packages. The builds are tried by `dev.py smoke`."""

import configparser
import fnmatch
import gzip
import importlib
import os
import plistlib
import re
import shutil
import struct
import subprocess
import sys
import tomllib
import zipfile
from xml.etree import ElementTree

import pytest
from packaging.requirements import Requirement

from qtretro import __version__
from qtretro.audio.speaker import CODE
from qtretro.core.languages import TRANSLATIONS
from tests.desk import ROOT, environment, qtretro
from tests.smoke.imports import importer, program_imports


@pytest.fixture
def load():
    return lambda name: importlib.import_module(f"qtretro_dev.installers.{name}")


@pytest.fixture
def share(load, tmp_path):
    load("linux").share(tmp_path)
    return tmp_path


@pytest.mark.slow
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


AWKWARD = 'Ёж "$1" <&> a\\b\nc'


@pytest.fixture
def stand_ins(load, monkeypatch, tmp_path_factory):
    """Three languages with every text, and a Spanish that is not finished."""
    translated, folder = load("translated"), tmp_path_factory.mktemp("translations")
    monkeypatch.setattr(translated, "TRANSLATIONS", folder)
    monkeypatch.setattr("qtretro.core.languages.TRANSLATIONS", folder)
    texts = [(name, text) for name, each in translated.TEXTS.items() for text in each.values()]
    for code in "de", "es", "haw", "pt_BR":
        root = ElementTree.Element("TS")
        for name, text in [*texts, ("Manager", "Game Manager")]:
            context = ElementTree.SubElement(root, "context")
            ElementTree.SubElement(context, "name").text = name
            message = ElementTree.SubElement(context, "message")
            ElementTree.SubElement(message, "source").text = text
            state = {"type": "unfinished"} if code == "es" else {}
            ElementTree.SubElement(message, "translation", state).text = AWKWARD
        ElementTree.ElementTree(root).write(folder / f"{code}.ts", encoding="utf-8")
        (folder / f"{code}.qm").touch()


def test_each_programs_title_is_one_that_translators_are_given(load):
    translated = load("translated")
    offered = {each.key for each in translated.catalogue.read(TRANSLATIONS / "template.ts")}
    for program in load("product").PROGRAMS:
        assert (program.icon.capitalize(), program.title, "") in offered


def test_the_desktop_gets_each_finished_translation(stand_ins, share):
    entry = (share / "applications/qtretro.desktop").read_text(encoding="utf-8")
    escaped = r'Ёж "$1" <&> a\\b c'
    assert {f"Name[de]={escaped}", f"Comment[pt_BR]={escaped}"} < set(entry.splitlines())
    assert f"Keywords[de]=qtretro;{escaped};solitaire;" in entry and "[es]" not in entry
    component = ElementTree.parse(next(share.glob("metainfo/*")))
    german = component.findall(".//*[@{http://www.w3.org/XML/1998/namespace}lang='de']")
    assert [each.tag for each in german] == ["summary", "p", "li", "li"]
    assert {each.text for each in german} == {AWKWARD.replace("\n", " ")}


def test_the_macos_bundle_lists_its_languages(load, stand_ins, tmp_path):
    load("macos").describe(tmp_path)
    info = plistlib.loads((tmp_path / "Contents/Info.plist").read_bytes())
    assert info["CFBundleLocalizations"] == ["en", "de", "es", "haw", "pt-BR"]
    key = "NSLocalNetworkUsageDescription"
    for name, expected in (("pt-BR", AWKWARD), ("es", info[key])):
        strings = tmp_path / f"Contents/Resources/{name}.lproj/InfoPlist.strings"
        assert plistlib.loads(strings.read_bytes()) == {key: expected}


def test_the_windows_installer_escapes_its_texts_and_its_shortcuts_names(load, stand_ins):
    lines = [line.strip() for line in load("windows").language_lines()]
    assert r'LangString play ${LANG_GERMAN} "Ёж $\"$$1$\" <&> a\b$\r$\nc"' in lines
    assert 'LangString title_manager ${LANG_GERMAN} "Ёж $$1 & a b c"' in lines
    assert 'LangString play ${LANG_SPANISH} "&Play now"' in lines


@pytest.mark.skipif(not shutil.which("makensis"), reason="needs NSIS")
def test_nsis_takes_the_languages_that_it_has(load, stand_ins, tmp_path):
    head = ["OutFile games.exe", "!include MUI2.nsh", "!insertmacro MUI_PAGE_INSTFILES"]
    checks = ["!ifdef LANG_GERMAN & LANG_PORTUGUESEBR", "!else", "!error lost", "!endif"]
    script = [*head, *load("windows").language_lines(), *checks, "Section", "SectionEnd"]
    product = load("product")
    file = product.write(tmp_path / "setup.nsi", "\n".join(script))
    product.run("makensis", "-WX", "-INPUTCHARSET", "UTF8", file)
    assert (tmp_path / "games.exe").exists()


def test_qts_translations_go_in_for_our_languages_alone(load, stand_ins, tmp_path):
    for name in "qtbase_de", "qtbase_pt_BR", "qtbase_it", "designer_de":
        load("product").write(tmp_path / f"wheel/PySide6/translations/{name}.qm", "")
    load("runtime").qt_translations(tmp_path / "wheel", tmp_path / "Lib")
    copied = {file.stem for file in tmp_path.glob("Lib/PySide6/translations/*")}
    assert copied == {"qtbase_de", "qtbase_pt_BR"}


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


@pytest.mark.slow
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
    source = (ROOT / "packaging/qtretro_dev/installers/templates/launcher.c").read_text(
        encoding="utf-8"
    )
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
