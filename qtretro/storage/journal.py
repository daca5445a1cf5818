"""A note of the saves that are on their way to the settings file, in case of a kill.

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

Texts = dict[str, str | None]
"""By key. None stands for no such key."""


class Change(NamedTuple):
    old: str | None
    new: str | None


Save = dict[str, Change]


class Journal:
    def __init__(self, settings: Path) -> None:
        self.path = Path(f"{settings}.journal")

    def note(self, save: Save, *, first: bool) -> bool:
        """Add a line, and say whether the save will now outlive this process."""
        line = json.dumps({"version": VERSION, "changes": save}).encode() + b"\n"
        try:
            with self.path.open("wb" if first else "ab") as file:
                return file.tell() + len(line) <= LIMIT and file.write(line) == len(line)
        except OSError:
            return False

    def read(self) -> list[Save]:
        """Up to a line that was cut off: the move that it held was never shown."""
        saves = []
        with suppress(OSError, ValueError, RecursionError):
            if self.path.is_file() and self.path.stat().st_size <= LIMIT:
                for line in filter(str.strip, decode(self.path.read_bytes()).splitlines()):
                    saves.append(_save(json.loads(line)))
        return saves

    def clear(self) -> None:
        with suppress(OSError):
            self.path.unlink()


def outstanding(saves: list[Save], stored: Callable[[str], str | None]) -> Texts:
    """What to write. Nothing, if the settings have since moved on or been replaced."""
    stages: dict[str, list[str | None]] = {}
    for save in saves:
        for key, change in save.items():
            stages.setdefault(key, []).extend(change)
    if all(stored(key) in texts for key, texts in stages.items()):
        return {key: texts[-1] for key, texts in stages.items()}
    return {}


def _save(data: object) -> Save:
    match data:
        case {"version": version, "changes": dict(noted)} if version == VERSION:
            return {key: _change(texts) for key, texts in noted.items()}
    raise ValueError("it is not a save")


def _change(texts: object) -> Change:
    match texts:
        case [str() | None as old, str() | None as new]:
            return Change(old, new)
    raise ValueError("it is not a change")
