"""A player's records as one JSON file, to carry to another machine."""

import json
from pathlib import Path
from typing import Any

from qtretro.catalog import GAMES
from qtretro.core.record import LaterVersionError, Reader, Record
from qtretro.core.scores import PLAYER, Player, Ranking, clean_name
from qtretro.core.text import decode

FORMAT, VERSION = "qtretro records", 1
LIMIT = 1_000_000

Records = dict[Record[Any], Any]


def _carried() -> list[Record[Any]]:
    return [PLAYER, *(record for game in GAMES for record in game.entry().records())]


def pack(store: Reader) -> bytes:
    records = {each.key: json.loads(each.write(store.load(each))) for each in _carried()}
    return json.dumps({"format": FORMAT, "version": VERSION, "records": records}, indent=1).encode()


def read(path: Path) -> Records:
    """Every record that is carried, checked. A ValueError or an OSError says what is wrong."""
    if path.exists() and not path.is_file():
        raise ValueError("it is not a file")
    with path.open("rb") as file:
        data = file.read(LIMIT + 1)
    if len(data) > LIMIT:
        raise ValueError(f"it is over {LIMIT // 10**6} MB, and no file of records is so large")
    found = _records_in(decode(data).strip("\ufeff\x1a \t\r\n"))
    return {record: _checked(record, found.get(record.key)) for record in _carried()}


def _records_in(text: str) -> dict[str, Any]:
    try:
        whole = json.loads(text)
    except json.JSONDecodeError as error:
        if FORMAT in text:
            raise ValueError(f"it is cut off or damaged at line {error.lineno}") from error
        whole = None
    except (ValueError, RecursionError):
        whole = None
    match whole:
        case {"format": "qtretro records", "version": int(version), "records": dict(records)}:
            if version > VERSION:
                raise ValueError("it needs a later version of qtretro")
            if not records:
                raise ValueError("it holds no records")
            return records
    raise ValueError("it was not made by Export Records")


def _checked(record: Record[Any], data: object) -> Any:
    # A file from an earlier release has nothing for a game or a list that came later.
    if data is None:
        return record.kind()
    try:
        value = record.read(json.dumps(data))
        for named in value.entries if isinstance(value, Ranking) else [value]:
            if isinstance(value, Ranking | Player):
                clean_name(named.name)
    except LaterVersionError:
        raise ValueError(f"{record.title} needs a later version of qtretro") from None
    except ValueError as error:
        raise ValueError(f"{record.title} cannot be read ({str(error).rstrip('.')})") from error
    return value
