"""PySide makes a Python enum of every Qt enum in reach: thousands of members, before any window.

The `enum` module checks each class and member for much that a list of names and ints cannot be.
Here it makes one empty class of each sort, which is copied and filled. A test compares every Qt
enum made in this way with the usual kind.
"""

import sys
from enum import KEEP, Enum, EnumType, Flag, IntEnum, IntFlag
from functools import reduce
from operator import or_
from typing import Any

# This knows how `enum` keeps its members in these. Widen them once the test passes on another.
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11, 4), (3, 14)

_HOOK = "_create_"


def is_possible() -> bool:
    return sys.version_info >= OLDEST_PYTHON and sys.version_info[:2] <= NEWEST_PYTHON


def hasten() -> None:
    if not is_possible():
        return
    usual = vars(EnumType)[_HOOK]
    sorts = Enum, IntEnum, Flag, IntFlag
    patterns = {sort: usual(sort, "Pattern", [], boundary=KEEP) for sort in sorts}

    def create(sort: type, class_name: str, names: Any, **options: Any) -> Any:
        # PySide asks for KEEP of every sort, and for nothing else.
        asks_more = any(map(options.get, ("module", "qualname", "type")))
        as_pyside = options.get("boundary") is KEEP and not asks_more
        if not (as_pyside and sort in patterns and _are_plain(names, issubclass(sort, Flag))):
            return usual(sort, class_name, names, **options)
        kind = _copy(patterns[sort], class_name)
        _fill(kind, names)
        if issubclass(sort, Flag):
            _find_bits(kind)
        return kind

    setattr(EnumType, _HOOK, create)


def _are_plain(members: Any, as_bits: bool) -> bool:
    return type(members) is list and all(
        type(value) is int
        and not (as_bits and value < 0)
        and name[0] != "_"
        and name not in ("name", "value")
        for name, value in members
    )


def _copy(pattern: type, name: str) -> Any:
    body = {k: v.copy() if type(v) in (list, dict) else v for k, v in vars(pattern).items()}
    kind = type.__new__(EnumType, name, pattern.__bases__, body)
    # Making a class wraps its __new__, which the pattern's is not.
    type.__setattr__(kind, "__new__", body["__new__"])
    return kind


def _fill(kind: Any, members: list[tuple[str, int]]) -> None:
    names, by_name, by_value = kind._member_names_, kind._member_map_, kind._value2member_map_
    values = vars(kind).get("_hashable_values_", [])
    is_int, is_flag = issubclass(kind, int), issubclass(kind, Flag)
    for name, value in members:
        member = by_value.get(value)
        if member is None:
            member = by_value[value] = int.__new__(kind, value) if is_int else object.__new__(kind)
            member._value_, member._name_ = value, name
            member.__objclass__, member._sort_order_ = kind, len(names)
            values.append(value)
            if not is_flag or value.bit_count() == 1:
                names.append(name)
        by_name[name] = member
        type.__setattr__(kind, name, member)


def _find_bits(kind: Any) -> None:
    singles = [member._value_ for member in kind]
    mask = reduce(or_, kind._value2member_map_, 0)
    kind._flag_mask_, kind._singles_mask_ = mask, sum(singles)
    kind._all_bits_ = (1 << mask.bit_length()) - 1
    if singles != sorted(singles):
        kind._iter_member_ = kind._iter_member_by_def_
