"""Everything that is kept between runs. No other module touches QSettings."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QLockFile, QObject, QSettings, QStandardPaths, Signal

from qtretro.core.record import LaterVersionError, Record

T = TypeVar("T")

_LOCK_WAIT_MS = 3000


class Store(QObject):
    """Typed records in an INI file, or with no path in the platform's usual place.

    A `read_only` store keeps its changes in memory.
    """

    changed = Signal(str)
    """A record's key, once this store has saved a new value for it."""
    noticed = Signal()
    """There is something to tell the player: see `take_notices`."""

    def __init__(self, path: Path | None = None, *, read_only: bool = False) -> None:
        super().__init__()
        self._read_only = read_only
        if path is None:
            self._settings = QSettings("qtretro", "qtretro")
            self._settings.setFallbacksEnabled(False)
            folder = QStandardPaths.StandardLocation.GenericConfigLocation
            self._stem = Path(QStandardPaths.writableLocation(folder), "qtretro", "qtretro")
        else:
            self._settings = QSettings(str(path), QSettings.Format.IniFormat)
            self._stem = path.absolute()
        self._unsaved: dict[str, str | None] = {}
        self._parsed: dict[str, tuple[str, Any]] = {}
        self._changes: list[str] | None = None
        self._told: set[str] = set()
        self._notices: list[str] = []

    def find(self, record: Record[T]) -> T | None:
        """The stored value, or None if there is none that can be read."""
        return self._locate(record)[1]

    def load(self, record: Record[T]) -> T:
        """The stored value, or else the type's defaults."""
        value = self.find(record)
        return record.kind() if value is None else value

    def save(self, record: Record[T], value: T) -> None:
        with self.transaction():
            key, old = self._locate(record)
            if value != old:
                text = record.write(value, over=self._text(key))
                self._put(key, text)
                self._parsed[key] = text, value
                self._announce(record)

    def update(self, record: Record[T], change: Callable[[T], T]) -> T:
        """Change the value as it is stored now, whatever another copy of the program did."""
        with self.transaction():
            value = change(self.load(record))
            self.save(record, value)
        return value

    def remove(self, record: Record[T]) -> None:
        with self.transaction():
            self._put(self._locate(record)[0], None)
            self._announce(record)

    def refresh(self) -> None:
        """Pick up what other copies of the program have saved."""
        with self.transaction():
            pass

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Lock other copies out, and write all the changes made inside in one go."""
        if self._changes is not None:
            yield
            return
        changes = self._changes = []
        try:
            with self._locked():
                self._settings.sync()
                yield
                self._settings.sync()
        finally:
            self._changes = None
        for key in dict.fromkeys(changes):
            self.changed.emit(key)

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    @contextmanager
    def _locked(self) -> Iterator[None]:
        # Not "<file>.lock": QSettings takes that one itself, and would wait for us.
        lock = QLockFile(f"{self._stem}.busy")
        if not self._read_only:
            with suppress(OSError):
                self._stem.parent.mkdir(parents=True, exist_ok=True)
            lock.tryLock(_LOCK_WAIT_MS)
        try:
            yield
        finally:
            lock.unlock()

    def _locate(self, record: Record[T]) -> tuple[str, T | None]:
        """The key that this release may write the record to, and the value there."""
        key = record.key
        while (text := self._text(key)) is not None:
            try:
                if self._parsed.get(key, (None,))[0] != text:
                    self._parsed[key] = text, record.read(text)
                return key, self._parsed[key][1]
            except LaterVersionError:
                key += f"-v{record.version}"
                if self._text(key) is None:
                    self._notice(
                        f"A later version of qtretro saved {record.title}. That record is left "
                        "as it is, and this version keeps one of its own."
                    )
            except ValueError as error:
                self._set_aside(key, text)
                self._notice(
                    f"Could not read {record.title}: {error}. "
                    "That record has been set aside, and the others are not affected."
                )
        return key, None

    def _set_aside(self, key: str, text: str) -> None:
        with self.transaction():
            if self._text(key) == text:
                places = (f"unreadable/{key}-{number}" for number in count(1))
                self._put(next(place for place in places if self._text(place) is None), text)
                self._put(key, None)

    def _text(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        value = self._settings.value(key)
        # QSettings splits an unquoted value at its commas.
        if isinstance(value, list):
            return ",".join(map(str, value))
        return None if value is None else str(value)

    def _put(self, key: str, text: str | None) -> None:
        if self._read_only:
            self._unsaved[key] = text
        elif text is None:
            self._settings.remove(key)
        else:
            self._settings.setValue(key, text)

    def _announce(self, record: Record[T]) -> None:
        assert self._changes is not None
        self._changes.append(record.key)

    def _notice(self, text: str) -> None:
        if text not in self._told:
            self._told.add(text)
            self._notices.append(text)
            self.noticed.emit()
