"""A player's records and finished games as one JSON file, to carry to another machine."""

import json
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from qtretro.catalog import GAMES
from qtretro.core.game import require_id
from qtretro.core.messages import InputError, tr
from qtretro.core.record import (
    Json,
    LaterVersionError,
    Record,
    dump,
    migrated,
    parse,
    require_counts,
    typed,
)
from qtretro.core.scores import PLAYER
from qtretro.core.text import decode
from qtretro.storage.archive import Archive
from qtretro.storage.files import read_start
from qtretro.storage.games import Row
from qtretro.storage.records import Records
from qtretro.storage.store import Store

FORMAT = "qtretro records"
# Twice what 100,000 of the longest battles take.
LIMIT = 300_000_000


def _with_games(data: Json) -> Json:
    return data | {"games": []}


_MIGRATIONS = (_with_games,)
VERSION = len(_MIGRATIONS) + 1


class Contents(NamedTuple):
    records: dict[Record[Any], str]
    """Those that the file holds, each as the text to store."""
    games: list[Row]


@dataclass(frozen=True)
class _Finished:
    """A game in the file, less its set-up and moves."""

    game: str
    id: str
    date: date
    won: bool
    score: int
    started: int
    finished: int

    def __post_init__(self) -> None:
        require_id(self.game)
        require_id(self.id)
        require_counts(abs(self.score), abs(self.started), abs(self.finished))


def _carried() -> list[Record[Any]]:
    return [PLAYER, *(record for game in GAMES for record in game.entry().records())]


def pack(store: Store, *, with_games: bool = True) -> bytes:
    for game in GAMES:
        store.recover(game.entry().KIND)
    records = {
        each.key: json.loads(store.text(each) or each.write(each.kind())) for each in _carried()
    }
    head = json.dumps({"format": FORMAT, "version": VERSION, "records": records}, indent=1)
    # A line for each game: indented, they would take three times the room.
    lines = filter(None, map(_line, store.games.finished() if with_games else []))
    games = ",".join(f"\n  {line}" for line in lines)
    return f'{head[:-2]},\n "games": [{games}\n ]\n}}\n'.encode()


def _line(row: Row) -> str | None:
    """None for a row that has been damaged, which would make the whole file useless."""
    data = row._asdict() | {"won": bool(row.won)}
    del data["uncounted"]
    try:
        data["saved"] = parse(row.saved)
        _row(data)
    except InputError:
        return None
    return dump(data)


def read(path: Path) -> Contents:
    """All that the file holds, checked. An InputError or an OSError says what is wrong."""
    if path.is_file() and path.stat().st_size > LIMIT:
        size = LIMIT // 10**6
        raise InputError(tr("it is over {size} MB, and no file of records is so large", size=size))
    whole = _whole(decode(read_start(path, LIMIT)).strip("\ufeff\x1a \t\r\n"))
    held = (record for record in _carried() if record.key in whole["records"])
    records = {record: _checked(record, whole["records"][record.key]) for record in held}
    games = []
    for number, game in enumerate(whole["games"], 1):
        try:
            games.append(_row(game))
        except InputError as error:
            why = tr("game {number} cannot be read ({cause})", number=number, cause=error.text)
            raise InputError(why) from error
    if not (records or games):
        raise InputError(tr("it holds no records"))
    return Contents(records, games)


def take_in(store: Store, contents: Contents) -> None:
    """Replace the records that a file holds, and add its games to ours."""

    def replace(records: Records) -> None:
        for record, text in contents.records.items():
            records.put(record, text)

    store.change(replace)
    store.games.merge(contents.games)
    for game in GAMES:
        Archive(store.games).make_indexes(game.entry().KIND.selections)
    store.refresh()


def _whole(text: str) -> Json:
    try:
        whole = json.loads(text)
    except json.JSONDecodeError as error:
        if FORMAT in text:
            why = tr("it is cut off or damaged at line {line}", line=error.lineno)
            raise InputError(why) from error
        whole = None
    except (ValueError, RecursionError):
        whole = None
    if isinstance(whole, dict) and whole.get("format") == FORMAT:
        match migrated(whole, _MIGRATIONS):
            case {"records": dict(), "games": list()} as current:
                return current
    raise InputError(tr("it was not made by Export Records"))


def _checked(record: Record[Any], data: object) -> str:
    try:
        value = record.read(text := dump(data))
        if record.check_import:
            record.check_import(value)
    except LaterVersionError:
        why = tr("{record} needs a later version of qtretro", record=record.title)
        raise InputError(why) from None
    except InputError as error:
        cause = error.text.rstrip(".")
        why = tr("{record} cannot be read ({cause})", record=record.title, cause=cause)
        raise InputError(why) from error
    return text


def _row(data: Any) -> Row:
    """Its moves are not replayed until it is loaded: for a full file that would take minutes."""
    game = typed(_Finished, data)
    saved = data.get("saved")
    if not isinstance(saved, dict) or saved.get("id") != game.id:
        raise InputError(tr("'{field}' is missing", field="saved"))
    # A game or a version from a later release is kept as it is.
    for known in (each for each in GAMES if each.name == game.game):
        with suppress(LaterVersionError):
            known.entry().KIND.record.convert(saved)
    result = game.finished, game.date.isoformat(), game.won, game.score
    return Row(game.game, game.id, dump(saved), game.started, *result)
