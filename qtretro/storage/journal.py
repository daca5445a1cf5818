"""The journal that the first release kept beside its settings, which a kill may have left."""

import json
from contextlib import suppress
from pathlib import Path

from qtretro.core.text import decode
from qtretro.storage.files import read_start
from qtretro.storage.records import Records
from qtretro.storage.settings import Settings

_JOURNAL_LIMIT = 2_000_000


def apply_journal(settings: Settings, file: Path) -> None:
    """Complete the saves that the journal beside this settings file has noted, and remove it."""
    journal = Path(f"{file}.journal")
    try:
        stages = _stages(read_start(journal, _JOURNAL_LIMIT + 1))
    except OSError:
        return

    def complete(records: Records) -> None:
        # If the settings have moved on or been replaced, the journal is not theirs.
        if all(records.texts.get(key) in texts for key, texts in stages.items()):
            for key, (*_, last) in stages.items():
                if last is None:
                    records.texts.pop(key, None)
                else:
                    records.texts[key] = last

    def remove() -> None:
        with suppress(OSError):
            journal.unlink()

    settings.change(complete)
    settings.when_saved = remove
    settings.save()


def _stages(data: bytes) -> dict[str, list[str | None]]:
    """Each text that each key has had, up to a line that was cut off: that move was never shown."""
    stages: dict[str, list[str | None]] = {}
    lines = decode(data).splitlines() if len(data) <= _JOURNAL_LIMIT else []
    with suppress(ValueError, RecursionError):
        for line in filter(str.strip, lines):
            match json.loads(line):
                case {"version": 1, "changes": dict(noted)} if all(map(_is_pair, noted.values())):
                    for key, pair in noted.items():
                        stages.setdefault(key, []).extend(pair)
                case _:
                    break
    return stages


def _is_pair(texts: object) -> bool:
    match texts:
        case [str() | None, str() | None]:
            return True
    return False
