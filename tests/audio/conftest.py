import sys
import tempfile

import pytest

from tests.room import Room


@pytest.fixture
def room():
    if sys.platform != "linux":
        pytest.skip("only on Linux can the speaker be kept from the real sound device")
    # Not tmp_path, which can be too long for a socket's name.
    with tempfile.TemporaryDirectory() as folder, Room(folder) as room:
        yield room
