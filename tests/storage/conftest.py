import tempfile
from pathlib import Path

import pytest


@pytest.fixture
def folder():
    """One that any user may enter, unlike pytest's own."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        yield Path(name)
