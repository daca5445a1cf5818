import pytest

from qtretro.app.desktop import Desktop
from qtretro.core.preferences import Scheme
from qtretro.shell.style.style import use_scheme


@pytest.fixture
def desktop(store, speaker):
    desktop = Desktop(store, speaker)
    yield desktop
    desktop.close()
    use_scheme(Scheme.STANDARD)
