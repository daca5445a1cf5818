"""PySide makes a Python enum of every Qt enum in reach: thousands of members, before any window.

The `enum` module checks each class and member for much that a list of names and ints cannot be.
Here it makes one empty class, which is copied and filled. A test compares every Qt enum made in
this way with the usual kind. Flags are left to the module.
"""

import sys
from enum import KEEP, Enum, EnumType, IntEnum
from typing import Any

# This knows how `enum` keeps its members. Raise the limit once the test passes on a later Python.
NEWEST_PYTHON = 3, 14

_HOOK = "_create_"


def hasten() -> None:
    usual = vars(EnumType).get(_HOOK)
    if usual is None or sys.version_info[:2] > NEWEST_PYTHON:
        return
    patterns = {base: usual(base, "Pattern", []) for base in (Enum, IntEnum)}

    def create(base: type, class_name: str, names: Any, **options: Any) -> Any:
        # KEEP means nothing to an enum that is no Flag, so only PySide passes it.
        if base in patterns and options.get("boundary") is KEEP and _are_plain(names):
            return _filled(_copy(patterns[base], class_name), names)
        return usual(base, class_name, names, **options)

    setattr(EnumType, _HOOK, create)


def _are_plain(members: Any) -> bool:
    return type(members) is list and all(
        type(value) is int and name[0] != "_" and name not in ("name", "value")
        for name, value in members
    )


def _copy(pattern: type, name: str) -> Any:
    body = {k: v.copy() if type(v) in (list, dict) else v for k, v in vars(pattern).items()}
    kind = type.__new__(EnumType, name, pattern.__bases__, body)
    # Making a class wraps its __new__, which the pattern's is not.
    type.__setattr__(kind, "__new__", body["__new__"])
    return kind


def _filled(kind: Any, members: list[tuple[str, int]]) -> Any:
    names, by_name, by_value = kind._member_names_, kind._member_map_, kind._value2member_map_
    values = vars(kind).get("_hashable_values_", [])
    is_int = issubclass(kind, int)
    for name, value in members:
        member = by_value.get(value)
        if member is None:
            member = by_value[value] = int.__new__(kind, value) if is_int else object.__new__(kind)
            member._value_, member._name_ = value, name
            member.__objclass__, member._sort_order_ = kind, len(names)
            names.append(name)
            values.append(value)
        by_name[name] = member
        type.__setattr__(kind, name, member)
    return kind
