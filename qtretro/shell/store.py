"""Everything that is kept between runs. No other module touches QSettings."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, QSettings, QStandardPaths, Signal

from qtretro.core.record import LaterVersionError, Record
from qtretro.shell.files import locked, reason
from qtretro.shell.settings_file import SettingsFile

T = TypeVar("T")

Place = QStandardPaths.StandardLocation


def _usual(place: Place, name: str) -> Path:
    return Path(QStandardPaths.writableLocation(place), name)


class Unsaved(NamedTuple):
    """What a store has in memory alone: changes that it could not write, and its notices."""

    changes: dict[str, str | None]
    told: set[str]
    untold: dict[str, str]


class Store(QObject):
    """Typed records in an INI file, or with no path in the platform's usual place.

    A `read_only` store keeps its changes in memory, and so does one that cannot save.
    """

    changed = Signal(str)
    """A record's key, once this store has saved a new value for it."""
    noticed = Signal()
    """There is something to tell the player: see `take_notices`."""

    def __init__(self, path: Path | None = None, *, read_only: bool = False) -> None:
        super().__init__()
        self._read_only = read_only
        self._unsaved: dict[str, str | None] = {}
        self._refused: dict[str, str | None] = {}
        self._parsed: dict[str, tuple[str, Any]] = {}
        self._changes: list[str] | None = None
        self._told: set[str] = set()
        self._notices: dict[str, str] = {}
        self._file: SettingsFile | None = None
        if path is None and sys.platform in ("win32", "darwin"):
            self.folder = _usual(Place.GenericDataLocation, "qtretro")
            """Where logs and safety copies go."""
            self._lock = _usual(Place.TempLocation, "qtretro.busy")
            self._settings = QSettings("qtretro", "qtretro")
            self._settings.setFallbacksEnabled(False)
            return
        path = (path or _usual(Place.GenericConfigLocation, "qtretro/qtretro.conf")).absolute()
        self.folder, self._file = path.parent, SettingsFile(path, self._notice)
        # Not "<file>.lock": QSettings takes that one itself, and would wait for us.
        self._lock = Path(f"{path}.busy")
        if not read_only:
            with locked(self._lock):
                self._read_only = not self._mend()
        readable = self._file.readable() if self._read_only else path
        self._settings = QSettings(str(readable), QSettings.Format.IniFormat)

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
                self._unsaved[key] = text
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
            self._unsaved[self._locate(record)[0]] = None
            self._announce(record)

    def refresh(self) -> None:
        """Pick up what other copies of the program have saved."""
        with self.transaction():
            pass

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Lock other copies out, and write all the changes made inside, or after an error none."""
        if self._changes is not None:
            yield
            return
        changes = self._changes = []
        before = dict(self._unsaved)
        try:
            with nullcontext() if self._read_only else locked(self._lock):
                may_write = not self._read_only and self._mend()
                if may_write:
                    self._settings.sync()
                yield
                if may_write and self._unsaved:
                    self._write()
        except BaseException:
            self._unsaved = before
            raise
        finally:
            self._changes = None
        for key in dict.fromkeys(changes):
            self.changed.emit(key)

    def unsaved(self) -> Unsaved:
        """For the next store's `inherit`: a change of zoom ends this one with its application."""
        return Unsaved(self._refused | self._unsaved, set(self._told), dict(self._notices))

    def inherit(self, unsaved: Unsaved) -> None:
        self._unsaved |= unsaved.changes
        self._told |= unsaved.told
        news = {topic: text for topic, text in self._notices.items() if topic not in unsaved.told}
        self._notices = unsaved.untold | news

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, {}
        return list(notices.values())

    def _mend(self) -> bool:
        try:
            if self._file:
                self._file.mend()
        except OSError as error:
            self._cannot_save(reason(error))
            return False
        return True

    def _write(self) -> None:
        """What cannot be written now stays in QSettings' memory, and goes with the next write."""
        for key, text in self._unsaved.items():
            if text is None:
                self._settings.remove(key)
            else:
                self._settings.setValue(key, text)
        batch, self._unsaved = self._unsaved, {}
        self._settings.sync()
        # The status never recovers from an error, so only the file can show a later success.
        if self._settings.status() == QSettings.Status.AccessError:
            self._refused |= batch
            self._cannot_save("the disk is full, or that place is read-only")
        if self._file:
            with suppress(OSError):
                if self._file.written():
                    self._refused = {}

    def _cannot_save(self, cause: str) -> None:
        place = self._file.path if self._file else self._settings.fileName()
        self._notice(
            f"Cannot save to {place}: {cause}. You can play on, but new scores will be lost when "
            "you quit, unless you keep them with Export Records.",
            topic="saving",
        )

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
                if self._file and not self._read_only:
                    with suppress(OSError):
                        self._file.keep_copy()
                places = (f"unreadable/{key}-{number}" for number in count(1))
                place = next(place for place in places if self._text(place) is None)
                self._unsaved |= {place: text, key: None}

    def _text(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        value = self._settings.value(key)
        # QSettings splits an unquoted value at its commas.
        if isinstance(value, list):
            return ",".join(map(str, value))
        return None if value is None else str(value)

    def _announce(self, record: Record[T]) -> None:
        assert self._changes is not None
        self._changes.append(record.key)

    def _notice(self, text: str, topic: str = "") -> None:
        if (topic or text) not in self._told:
            self._told.add(topic or text)
            self._notices[topic or text] = text
            self.noticed.emit()
