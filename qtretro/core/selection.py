"""How a game tells the database which of its rows it wants, and in what order. It is all SQL."""

from typing import Any, NamedTuple

from qtretro.core.record import Record


class Selection(NamedTuple):
    """Each has an index, so it is as quick among many games as among few."""

    where: str
    key: str = ""
    """The rows are in the order of this, and then of `time`."""
    time: str = "finished"


def saved(path: str) -> str:
    """A field of a game's record, such as "setup.deal". It is NULL if the record is damaged."""
    sound = "CASE WHEN typeof(saved) = 'text' AND json_valid(saved) THEN saved END"
    return f"json_extract({sound}, '$.{path}')"


def finished_games(name: str, record: Record[Any], *conditions: str) -> str:
    """Those whose result is sound, and which this release can read."""
    # SQLite lets anything into any column.
    types = "typeof(finished) || typeof(date) || typeof(score) = 'integertextinteger'"
    version = f"{saved('version')} BETWEEN 1 AND {record.version}"
    return games_of(name, types, version, *conditions)


def games_of(name: str, *conditions: str) -> str:
    # As one term, so that SQLite sees that its index answers it, and stops at the first that fails.
    return f"CASE WHEN game = '{name}' AND {' AND '.join(conditions)} THEN 1 END"
