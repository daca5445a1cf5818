"""The settings' texts at one moment, read and changed as typed records."""

from collections.abc import Callable
from functools import lru_cache
from itertools import count
from typing import Any

from qtretro.core.messages import InputError
from qtretro.core.record import LaterVersionError, Record, T
from qtretro.storage.notices import Notices

Texts = dict[str, str]
"""Each record's JSON text, by its key."""


@lru_cache(maxsize=64)
def _read(record: Record[Any], text: str) -> Any:
    return record.read(text)


class Records:
    def __init__(self, texts: Texts, notices: Notices) -> None:
        self.texts = dict(texts)
        self.found_damage = False
        """Whether a record has had to be set aside."""
        self._notices = notices

    def copy(self) -> "Records":
        return self.holding(self.texts)

    def holding(self, texts: Texts) -> "Records":
        """Records with other texts, such as a backup's, that report to the same notices."""
        return Records(texts, self._notices)

    def find(self, record: Record[T]) -> T | None:
        """The value, or None if there is none that can be read."""
        text = self.text(record)
        return None if text is None else _read(record, text)

    def load(self, record: Record[T]) -> T:
        """The value, or else the type's defaults."""
        value = self.find(record)
        return record.kind() if value is None else value

    def text(self, record: Record[T]) -> str | None:
        return self.texts.get(self._key(record))

    def save(self, record: Record[T], value: T) -> None:
        if value != self.find(record):
            self.put(record, record.write(value, over=self.text(record)))

    def put(self, record: Record[T], text: str) -> None:
        self.texts[self._key(record)] = text

    def update(self, record: Record[T], change: Callable[[T], T]) -> T:
        self.save(record, value := change(self.load(record)))
        return value

    def remove(self, record: Record[T]) -> None:
        self.texts.pop(self._key(record), None)

    def _key(self, record: Record[T]) -> str:
        """Where this release may write the record. What is there can be read."""
        key = record.key
        while key in self.texts:
            try:
                _read(record, self.texts[key])
                break
            except LaterVersionError:
                key += f"-v{record.version}"
                if key not in self.texts:
                    self._notices.from_later_version(record.title)
            except InputError as error:
                places = (f"unreadable/{key}-{number}" for number in count(1))
                place = next(place for place in places if place not in self.texts)
                self.texts[place] = self.texts.pop(key)
                self.found_damage = True
                self._notices.unreadable(record.title, error.text)
        return key
