"""A note of the changes that are on their way to the settings file, in case of a kill.

It is written without a wait for the disk. Only whoever holds the store's lock may change it.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from qtretro.core.text import decode

VERSION = 1
LIMIT = 2_000_000


class Change(NamedTuple):
    """The texts of one key. None stands for no such key."""

    old: str | None
    new: str | None


class Journal:
    def __init__(self, settings: Path) -> None:
        self.path = Path(f"{settings}.journal")

    def note(self, changes: dict[str, Change]) -> bool:
        """Say whether the changes will now outlive this process."""
        data = json.dumps({"version": VERSION, "changes": changes}).encode()
        with suppress(OSError):
            if len(data) <= LIMIT:
                self.path.write_bytes(data)
                return True
        self.clear()
        return False

    def read(self) -> dict[str, Change]:
        """Nothing, if it was cut off: the move that it held was never shown."""
        with suppress(OSError, ValueError, RecursionError):
            if self.path.is_file() and self.path.stat().st_size <= LIMIT:
                return _changes(json.loads(decode(self.path.read_bytes())))
        return {}

    def clear(self) -> None:
        with suppress(OSError):
            self.path.unlink()


def outstanding(
    changes: dict[str, Change], stored: Callable[[str], str | None]
) -> dict[str, str | None]:
    """What to write. Nothing, if the settings have since moved on or been replaced."""
    if all(stored(key) in change for key, change in changes.items()):
        return {key: change.new for key, change in changes.items()}
    return {}


def _changes(data: object) -> dict[str, Change]:
    match data:
        case {"version": version, "changes": dict(noted)} if version == VERSION:
            return {key: _change(texts) for key, texts in noted.items()}
    raise ValueError("it is not a journal")


def _change(texts: object) -> Change:
    match texts:
        case [str() | None as old, str() | None as new]:
            return Change(old, new)
    raise ValueError("it is not a change")
