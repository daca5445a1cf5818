"""Every test gets our look, a store of its own, and no way to the user's settings or speakers."""

import os
import tempfile

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ.pop("QT_SCALE_FACTOR", None)
os.environ |= {"LANGUAGE": "en", "LC_ALL": "C.UTF-8"}
os.environ["QTRETRO_LISTEN"] = "127.0.0.1"
_HOME = tempfile.TemporaryDirectory(prefix="qtretro-tests-")
for _name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"):
    os.environ[_name] = _HOME.name

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="run the slow tests, and no quick ones")
    parser.addoption("--long", action="store_true", help="run the long sweeps, and no quick tests")


def pytest_collection_modifyitems(config, items):
    def group(item):
        return next(filter(item.get_closest_marker, ("long", "slow")), "quick")

    asked = set(filter(config.getoption, ("long", "slow"))) or {"quick"}
    left_out = [item for item in items if group(item) not in asked]
    config.hook.pytest_deselected(items=left_out)
    items[:] = [item for item in items if item not in left_out]


@pytest.fixture(scope="session")
def qapp(qapp):
    from qtretro.shell.style.style import dress

    dress(qapp)
    return qapp


@pytest.fixture
def settings_file(tmp_path):
    return tmp_path / "settings.ini"


@pytest.fixture
def store(qapp, settings_file):
    from qtretro.storage.store import Store

    yield (store := Store(settings_file))
    store.close()


@pytest.fixture
def speaker(qapp):
    from tests.player import Listener

    return Listener()


@pytest.fixture
def show(qtbot):
    """Open a window at scale 1, active, and close it when the test ends."""

    def show(window):
        qtbot.addWidget(window)
        window.resize(window.sizeHint())
        window.come_forward()
        qtbot.waitUntil(window.isActiveWindow)
        return window

    return show
