"""The texts that lupdate cannot find by itself."""

from collections.abc import Iterator
from pathlib import Path


def texts() -> Iterator[tuple[str, str, Path]]:
    """Each with its context and its file."""
    yield from ()
