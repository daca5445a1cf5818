"""Mistakes that the person at the command line can put right."""

import sys
from argparse import ArgumentTypeError
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

EXIT_CODE = 2


class MistakeError(Exception):
    """Reported in one line, with no traceback."""


def complain(message: object) -> None:
    print("qtretro:", *str(message).split(), file=sys.stderr, flush=True)


def flag(parse: Callable[[str], T]) -> Callable[[str], T]:
    """A flag's `type` whose own error is shown. For a ValueError argparse has only "invalid"."""

    def checked(text: str) -> T:
        try:
            return parse(text)
        except ValueError as error:
            raise ArgumentTypeError(str(error)) from error

    return checked
