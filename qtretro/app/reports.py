"""`qtretro records` and `qtretro history`, which only read, and need no display."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from qtretro.catalog import GAMES
from qtretro.core.messages import InputError
from qtretro.core.mistake import complain, put_out
from qtretro.core.record import parse
from qtretro.storage.store import Store


@contextmanager
def _opened(settings: Path | None) -> Iterator[Store]:
    store = Store(settings, read_only=True)
    for game in GAMES:
        store.recover(game.entry().KIND)
    yield store
    if settings and not (settings.exists() or store.games.database.exists):
        complain(f"there is no file {str(settings)!r}, so nothing is recorded")
    for notice in store.take_notices():
        complain(notice)


def print_records(settings: Path | None) -> None:
    with _opened(settings) as store:
        put_out(json.dumps({game.name: game.entry().report(store) for game in GAMES}, indent=2))


def print_history(settings: Path | None) -> None:
    records = {game.name: game.entry().KIND.record for game in GAMES}
    left_out = 0
    with _opened(settings) as store:
        for row in store.games.finished():
            try:
                saved = records[row.game].convert(parse(row.saved))
            except (KeyError, InputError):
                left_out += 1
                continue
            line = {"game": row.game, "id": row.id, "date": row.date, "won": bool(row.won)}
            put_out(json.dumps(line | {"score": row.score} | saved.listing()))
    if left_out:
        complain(f"games left out, as damaged or from a later version: {left_out}")
