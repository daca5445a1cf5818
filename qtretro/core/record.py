"""Stored records: a frozen dataclass as one JSON string with a version.

Reading checks every value against the dataclass's annotations. These may be bool, int, str, date,
an enum, another dataclass, `tuple[X, ...]`, `dict[K, V]` and `X | None`. A field with a default
may be missing, so adding one needs no new version. Anything else that must hold belongs in
`__post_init__` or the record's `check`, which raise ValueError.
"""

import json
from collections.abc import Callable
from dataclasses import MISSING, dataclass, fields, is_dataclass
from datetime import date
from enum import Enum
from types import UnionType
from typing import Any, Generic, Protocol, TypeVar, get_args, get_origin

T = TypeVar("T")


class LaterVersionError(ValueError):
    """The record was written by a later release."""


@dataclass(frozen=True)
class Record(Generic[T]):
    """Where a value is stored, what the player would call it, and its type."""

    key: str
    title: str
    kind: type[T]
    version: int = 1
    check: Callable[[T], object] | None = None

    def write(self, value: T, over: str | None = None) -> str:
        """The JSON text. Keys of the text it goes `over` that we do not know are carried along."""
        written = {"version": self.version} | plain(value)
        kept = {key: old for key, old in json.loads(over or "{}").items() if key not in written}
        # QSettings gives "@" a meaning, which a player's name must not be taken to have.
        return json.dumps(written | kept, separators=(",", ":")).replace("@", r"\u0040")

    def read(self, text: str) -> T:
        try:
            data = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise ValueError("it is cut off or is not JSON") from error
        version = data.get("version") if isinstance(data, dict) else None
        if type(version) is not int or version < 1:
            raise ValueError("it has no version")
        if version > self.version:
            raise LaterVersionError(f"it has version {version}")
        value: T = _typed(self.kind, data, "the record")
        if self.check:
            self.check(value)
        return value


class Reader(Protocol):
    """The part of the store that code without Qt may ask for."""

    def load(self, record: Record[T]) -> T: ...


def plain(value: Any) -> Any:
    """A value in JSON's own types."""
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, tuple | list):
        return [plain(each) for each in value]
    if isinstance(value, dict):
        return {str(plain(key)): plain(each) for key, each in value.items()}
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    return value


def _typed(kind: Any, data: Any, name: str) -> Any:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is UnionType:
        return None if data is None else _typed(parts[0], data, name)
    if origin is tuple:
        return tuple(_typed(parts[0], each, name) for each in _expect(list, data, name))
    if origin is dict:
        return {
            _typed(parts[0], int(key) if parts[0] is int else key, name): _typed(parts[1], v, name)
            for key, v in _expect(dict, data, name).items()
        }
    if kind is date:
        return date.fromisoformat(_expect(str, data, name))
    if issubclass(kind, Enum):
        return kind(data)
    if isinstance(kind, type) and is_dataclass(kind):
        return kind(**_arguments(kind, _expect(dict, data, name)))
    return _expect(kind, data, name)


def _arguments(kind: Any, data: dict[str, Any]) -> dict[str, Any]:
    arguments = {}
    for field in fields(kind):
        if field.name in data:
            arguments[field.name] = _typed(field.type, data[field.name], f"'{field.name}'")
        elif field.default is MISSING and field.default_factory is MISSING:
            raise ValueError(f"'{field.name}' is missing")
    return arguments


def _expect(kind: type, data: Any, name: str) -> Any:
    # Not isinstance: True must not pass for 1.
    if type(data) is not kind:
        raise ValueError(f"{name} holds the wrong kind of value")
    return data


def require_counts(*counts: int) -> None:
    """For `__post_init__`: nothing happens a negative number of times, or without end."""
    if not all(0 <= count < 10**9 for count in counts):
        raise ValueError("a count is out of range")
