"""Unpacks each macOS archive in dist and checks it. On a Mac, it also runs the program."""

import platform
import plistlib
import shutil
import sys
import warnings
from functools import partial

import pytest
from PIL import Image

from qtretro.core.languages import languages
from tests.smoke import network
from tests.smoke.german import check_files, check_german, german
from tests.smoke.installed import DIST, built, check_commands, output

built("qtretro-{version}-macos-*.zip")


@pytest.fixture(params=sorted(DIST.glob("qtretro-*-macos-*.zip")), ids=lambda file: file.name)
def bundle(request, tmp_path):
    output("unzip", "-q", request.param, "-d", tmp_path)
    return tmp_path / "qtretro.app", request.param.stem.rsplit("-", 1)[1]


def faults(app, processor):
    from qtretro_dev.installers import mach_o

    return "\n".join(mach_o.faults(app, processor))


def test_the_bundle_is_whole(bundle):
    app, processor = bundle
    assert faults(app, processor) == ""
    info = plistlib.loads((app / "Contents/Info.plist").read_bytes())
    assert Image.open(app / "Contents/Resources" / info["CFBundleIconFile"]).size == (1024, 1024)


def test_the_bundle_declares_its_use_of_the_local_network(bundle):
    info = plistlib.loads((bundle[0] / "Contents/Info.plist").read_bytes())
    assert "Destroyer" in info["NSLocalNetworkUsageDescription"]
    assert info["NSBonjourServices"] == ["_qtretro._tcp", "_kbattleship._tcp"]


def test_the_bundle_lists_and_holds_its_languages(bundle):
    contents, key = bundle[0] / "Contents", "NSLocalNetworkUsageDescription"
    info = plistlib.loads((contents / "Info.plist").read_bytes())
    assert [each.replace("-", "_") for each in info["CFBundleLocalizations"]] == languages()
    strings = plistlib.loads((contents / "Resources/de.lproj/InfoPlist.strings").read_bytes())
    assert strings[key] == german("macOS", info[key])
    ours, qts = (
        [file.name for file in contents.rglob(f"{folder}/translations/*")]
        for folder in ("qtretro/resources", "PySide6/Qt")
    )
    check_files(ours, qts)
    assert "qtbase_de.qm" in qts


def test_the_bundle_holds_the_networks_libraries(bundle):
    names = {file.name.split(".")[0] for file in bundle[0].rglob("*")}
    assert {"QtWebSockets", "libqsecuretransportbackend", "_sodium", "_cffi_backend"} <= names
    assert {"_asyncio", "spake2", "hkdf", "zeroconf", "ifaddr", "zeroconf-COPYING"} <= names


def test_the_bundle_is_sealed_where_it_can_be(bundle):
    from qtretro_dev.installers import macos

    if not macos.is_sealed(bundle[0]):
        assert sys.platform != "darwin", macos.UNSEALED
        warnings.warn(macos.UNSEALED, stacklevel=1)


def test_the_check_notices_a_wrong_processor_a_lost_library_and_a_changed_byte(bundle):
    app, processor = bundle
    assert "is not for" in faults(app, "arm64" if processor == "x86_64" else "x86_64")
    shutil.rmtree(next(app.rglob("QtNetwork.framework")))
    core = next(app.rglob("A/QtCore"))
    data = bytearray(core.read_bytes())
    data[len(data) // 2] ^= 1
    core.write_bytes(data)
    found = faults(app, processor)
    assert "cannot find @rpath/QtNetwork" in found
    # Only Apple silicon insists on signatures, and Qt's code for Intel comes without.
    assert "QtCore has been changed" in found or processor == "x86_64"


def test_it_runs(bundle, tmp_path):
    app, processor = bundle
    if (sys.platform, platform.machine()) != ("darwin", processor):
        pytest.skip(f"needs a Mac with an {processor} processor")
    output("codesign", "--verify", "--strict", app)
    run = partial(output, app / "Contents/MacOS/qtretro")
    check_commands(run, tmp_path)
    check_german(run, tmp_path)
    network.check_imports(run, "securetransport")
