"""Reading a JSON object that is too large to hold, a value at a time."""

import json
import re
from collections.abc import Iterator
from typing import Any, TextIO

_SPACE = re.compile("[ \t\r\n\ufeff\x1a]*")
_decode = json.JSONDecoder().raw_decode


class BrokenJsonError(ValueError):
    def __init__(self, line: int) -> None:
        super().__init__(line)
        self.line = line


class JsonStream:
    """A reader of one JSON object. No single value may be longer than `longest` characters."""

    def __init__(self, file: TextIO, longest: int) -> None:
        self._file, self._longest = file, longest
        self._text, self._at, self._lines, self._has_more = "", 0, 1, True

    def keys(self) -> Iterator[str]:
        """The keys of the file's object. The caller must read each value before the next key."""
        for _ in self._members("{", "}"):
            if not isinstance(key := self.value(), str):
                raise self._broken()
            self._expect(":")
            yield key
        if self._next():
            raise self._broken()

    def items(self) -> Iterator[Any]:
        """The items of the list that comes next."""
        for _ in self._members("[", "]"):
            yield self.value()

    def value(self) -> Any:
        self._next()
        try:
            value, self._at = _decode(self._text, self._at)
        except (ValueError, RecursionError) as error:
            self._at = getattr(error, "pos", self._at)
            raise self._broken() from error
        return value

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        self._expect(opening)
        if self._next() != closing:
            yield
            while self._next() == ",":
                self._at += 1
                yield
        self._expect(closing)

    def _expect(self, sign: str) -> None:
        if self._next() != sign:
            raise self._broken()
        self._at += 1

    def _next(self) -> str:
        """Skip any space, and return the character after it, or nothing at the end."""
        while True:
            if space := _SPACE.match(self._text, self._at):
                self._at = space.end()
            if len(self._text) - self._at > self._longest or not self._has_more:
                return self._text[self._at : self._at + 1]
            more = self._file.read(self._longest)
            self._lines += self._text.count("\n", 0, self._at)
            self._text, self._at, self._has_more = self._text[self._at :] + more, 0, bool(more)

    def _broken(self) -> BrokenJsonError:
        return BrokenJsonError(self._lines + self._text.count("\n", 0, self._at))
