"""Stored records: a frozen dataclass as one JSON string with a version.

Reading checks every value against the dataclass's annotations. These may be bool, int, str, date,
an enum, another dataclass, `tuple[X, ...]`, `dict[K, V]`, `X | None` and Any. A field with a
default may be missing, so adding one needs no new version. Anything else that must hold belongs in
`__post_init__` or the record's `check`, which raise InputError.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import MISSING, dataclass, field, fields, is_dataclass
from datetime import date
from enum import Enum
from functools import cache, partial
from types import UnionType
from typing import Any, Generic, Protocol, TypeVar, cast, get_args, get_origin

from qtretro.core.messages import InputError, tr

T = TypeVar("T")

Json = dict[str, Any]
Migration = Callable[[Json], Json]
"""A function that turns the data of one version into that of the next."""

# Far above what Import takes, so that counting on from there cannot make a record unreadable.
_MOST_STORED, MOST_IMPORTED = 10**15, 10**9


class LaterVersionError(InputError):
    """The data was written by a later release."""

    def __init__(self) -> None:
        super().__init__(tr("it needs a later version of qtretro"))


def migrated(data: object, migrations: Sequence[Migration]) -> Json:
    """The data of a format, brought from its own version to the latest."""
    if not isinstance(data, dict) or type(data.get("version")) is not int or data["version"] < 1:
        raise InputError(tr("it has no version"))
    if data["version"] > len(migrations) + 1:
        raise LaterVersionError
    for migration in migrations[data["version"] - 1 :]:
        data = migration(data)
    return {**data, "version": len(migrations) + 1}


@dataclass(frozen=True)
class Record(Generic[T]):
    """Where a value is stored, what the player would call it, and its type."""

    key: str
    describe: Callable[[], str] = field(compare=False)
    kind: type[T]
    migrations: tuple[Migration, ...] = ()
    check: Callable[[T], object] | None = None
    check_import: Callable[[T], object] | None = None
    """What a value from another machine must pass as well."""

    @property
    def title(self) -> str:
        return self.describe()

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def write(self, value: T, over: str | None = None) -> str:
        """The JSON text. Fields of the text it goes `over` that we do not know are kept."""
        old = migrated(json.loads(over), self.migrations) if over else None
        return dump({"version": self.version} | plain(value, old))

    def read(self, text: str) -> T:
        value = self.convert(parse(text))
        if self.check:
            self.check(value)
        return value

    def convert(self, data: object) -> T:
        """The value, with its types checked but without `check`, which may be slow."""
        return typed(self.kind, migrated(data, self.migrations))


class Reader(Protocol):
    """The part of the store that code without Qt may ask for."""

    def load(self, record: Record[T]) -> T: ...


class Editor(Reader, Protocol):
    """The records as they are stored at one moment, to be changed together."""

    def find(self, record: Record[T]) -> T | None: ...

    def save(self, record: Record[T], value: T) -> None: ...

    def update(self, record: Record[T], change: Callable[[T], T]) -> T: ...

    def remove(self, record: Record[T]) -> None: ...


def dump(data: object) -> str:
    # QSettings gives "@" a meaning, which a player's name must not be taken to have.
    return json.dumps(data, separators=(",", ":")).replace("@", r"\u0040")


def parse(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(tr("it is cut off or is not JSON")) from error


def plain(value: Any, over: Any = None) -> Any:
    """A value in JSON's own types, with whatever else its counterpart in `over` held."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, tuple | list):
        return list(map(plain, value, _counterparts(value, over or [])))
    if isinstance(value, dict):
        named = ((str(plain(key)), each) for key, each in value.items())
        return {key: plain(each, (over or {}).get(key)) for key, each in named}
    # What was written of one game or round must not pass to the next.
    old = over if over and (not hasattr(value, "id") or value.id == over["id"]) else {}
    return old | {f.name: plain(getattr(value, f.name), old.get(f.name)) for f in fields(value)}


def _counterparts(items: Sequence[Any], old: list[Any]) -> list[Any]:
    if items and hasattr(items[0], "id"):
        by_id = {each["id"]: each for each in old}
        return [by_id.get(each.id) for each in items]
    return old if len(old) == len(items) else [None] * len(items)


def typed(kind: type[T], data: object) -> T:
    """JSON data as a dataclass, or an InputError that says what is wrong with it."""
    value: T = _converter(cast(Any, kind), kind.__name__)(data)
    return value


@cache
def _converter(kind: Any, name: str) -> Callable[[Any], Any]:
    """Made once for each field, since an import may hold a hundred thousand games."""

    def expect(wanted: type, data: Any) -> Any:
        # Not isinstance: True must not pass for 1.
        if type(data) is not wanted:
            raise InputError(tr("'{field}' holds the wrong kind of value", field=name))
        return data

    def checked(convert: Callable[[Any], Any], data: Any) -> Any:
        try:
            return convert(data)
        except ValueError:
            raise cannot_be(name, data) from None

    origin, parts = get_origin(kind), get_args(kind)
    if kind is Any:
        return lambda data: data
    if origin is UnionType:
        present = _converter(parts[0], name)
        return lambda data: None if data is None else present(data)
    if origin is tuple:
        item = _converter(parts[0], name)
        return lambda data: tuple(map(item, expect(list, data)))
    if origin is dict:
        key = partial(checked, int) if parts[0] is int else _converter(parts[0], name)
        item = _converter(parts[1], name)
        return lambda data: {key(each): item(value) for each, value in expect(dict, data).items()}
    if kind is date:
        return lambda data: checked(date.fromisoformat, expect(str, data))
    if issubclass(kind, Enum):
        return partial(checked, kind)
    if not (isinstance(kind, type) and is_dataclass(kind)):
        return lambda data: expect(kind, data)
    members = {f.name: _converter(cast(Any, f.type), f.name) for f in fields(kind)}
    needed = {f.name for f in fields(kind) if f.default is f.default_factory is MISSING}

    def whole(data: Any) -> Any:
        if missing := needed - expect(dict, data).keys():
            raise InputError(tr("'{field}' is missing", field=min(missing)))
        return kind(**{key: members[key](each) for key, each in data.items() if key in members})

    return whole


def cannot_be(field: str, value: object) -> InputError:
    return InputError(tr("'{field}' cannot be {value}", field=field, value=repr(value)[:40]))


def require_counts(*counts: int, below: int = _MOST_STORED) -> None:
    """Nothing happens a negative number of times, or without end."""
    if not all(0 <= count < below for count in counts):
        raise InputError(tr("a count is out of range"))
