from random import Random

import pytest

from qtretro.destroyer.window import DestroyerWindow
from qtretro.storage.store import Store
from tests.destroyer.captain import Captain


@pytest.fixture
def board(qtbot, show, speaker, settings_file):
    """Open Destroyer as a new run of the program would: with a store of its own on one file."""
    rng = Random(1)

    def board(pace_ms=0, **flags):
        window = DestroyerWindow(Store(settings_file), speaker, rng, pace_ms=pace_ms, **flags)
        return Captain(show(window))

    return board


@pytest.fixture
def captain(board):
    return board()
