"""Everything that is kept between runs. No other module touches QSettings."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, QSettings, QStandardPaths, Qt, Signal

from qtretro.core.record import LaterVersionError, Record
from qtretro.storage.courier import Courier
from qtretro.storage.files import locked, reason
from qtretro.storage.journal import Change, Journal, Texts, outstanding
from qtretro.storage.settings_file import SettingsFile

T = TypeVar("T")

Place = QStandardPaths.StandardLocation


def _usual(place: Place, name: str) -> Path:
    return Path(QStandardPaths.writableLocation(place), name)


def _opened(path: Path) -> QSettings:
    return QSettings(str(path), QSettings.Format.IniFormat)


def _put(texts: Texts, settings: QSettings) -> None:
    for key, text in texts.items():
        if text is None:
            settings.remove(key)
        else:
            settings.setValue(key, text)


class Unsaved(NamedTuple):
    """What a store has in memory alone: changes that it could not write, and its notices."""

    changes: Texts
    told: set[str]
    untold: dict[str, str]


class Store(QObject):
    """Typed records in an INI file, or with no path in the platform's usual place.

    A `read_only` store keeps its changes in memory, and so does one that cannot save.

    With `write_behind` a save to a file returns once it is in the journal, where a kill cannot
    harm it. A thread then takes it to the disk, and only after that gives up the lock. Call
    `finish` when the event loop has ended.
    """

    changed = Signal(str)
    """A record's key, once this store has saved a new value for it."""
    noticed = Signal()
    """There is something to tell the player: see `take_notices`."""
    _failed = Signal()

    def __init__(
        self, path: Path | None = None, *, read_only: bool = False, write_behind: bool = False
    ) -> None:
        super().__init__()
        self._read_only, self._may_write_behind = read_only, write_behind
        self._unsaved: Texts = {}
        self._refused: Texts = {}
        self._courier = Courier(self, self._write_in_thread, self._courier_ended)
        self._meanwhile: Texts = {}
        self._failed.connect(self.refresh, Qt.ConnectionType.QueuedConnection)
        self._parsed: dict[str, tuple[str, Any]] = {}
        self._changes: list[str] | None = None
        self._told: set[str] = set()
        self._notices: dict[str, str] = {}
        self._file: SettingsFile | None = None
        self._journal: Journal | None = None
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
        self._journal = Journal(path)
        noted = self._journal.read()
        self._settings = _opened(self._file.readable() if self._read_only else path)
        if self._read_only:
            self._unsaved = outstanding(noted, self._stored)
        elif noted:
            self.refresh()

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
        # While the courier holds the lock, no other copy can have changed anything.
        if not (joining := self._courier.has_room):
            self.finish()
        changes = self._changes = []
        before = dict(self._unsaved)
        try:
            with ExitStack() as lock:
                may_write = joining or self._take_turn(lock)
                yield
                if may_write and self._unsaved:
                    if not self._write_behind(self._unsaved, lock):
                        self._write(self._unsaved)
                    self._unsaved = {}
        except BaseException:
            self._unsaved = before
            raise
        finally:
            self._changes = None
        for key in dict.fromkeys(changes):
            self.changed.emit(key)

    def finish(self) -> None:
        """Wait until the last save has reached the disk, or failed to."""
        self._courier.recall().close()

    def unsaved(self) -> Unsaved:
        """For the next store's `inherit`: a change of zoom ends this one with its application."""
        self.finish()
        return Unsaved(self._refused | self._unsaved, set(self._told), dict(self._notices))

    def inherit(self, unsaved: Unsaved) -> None:
        self._unsaved |= unsaved.changes
        self._told |= unsaved.told
        news = {topic: text for topic, text in self._notices.items() if topic not in unsaved.told}
        self._notices = unsaved.untold | news

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, {}
        return list(notices.values())

    def _take_turn(self, lock: ExitStack) -> bool:
        """Lock, catch up with the other copies, and say whether there may be writing."""
        if self._read_only:
            return False
        lock.enter_context(locked(self._lock))
        if not self._mend():
            return False
        self._settings.sync()
        self._recover()
        return True

    def _mend(self) -> bool:
        try:
            if self._file:
                self._file.mend()
        except OSError as error:
            self._cannot_save(reason(error))
            return False
        return True

    def _write(self, batch: Texts) -> None:
        """What cannot be written now stays in QSettings' memory, and goes with the next write."""
        _put(batch, self._settings)
        self._settings.sync()
        # The status never recovers from an error, so only the file can show a later success.
        if self._settings.status() == QSettings.Status.AccessError:
            self._refused |= batch
            self._cannot_save("the disk is full, or that place is read-only")
        if self._has_landed() and self._journal:
            self._refused = {}
            self._journal.clear()

    def _write_behind(self, batch: Texts, lock: ExitStack) -> bool:
        """Note the batch and leave it, with the lock, to the courier. False if that will not do."""
        if self._refused or not (self._may_write_behind and self._journal):
            return False
        save = {key: Change(self._stored(key), text) for key, text in batch.items()}
        if not self._journal.note(save, first=not self._courier.is_out):
            lock.push(self._courier.recall())
            return False
        # QSettings answers nobody while it writes.
        if not self._courier.is_out:
            self._meanwhile = {key: self._stored(key) for key in self._settings.allKeys()}
        self._meanwhile |= batch
        self._courier.carry(batch, lock)
        return True

    def _write_in_thread(self, batch: Texts) -> bool:
        assert self._file
        # It writes as it is destroyed, which unlike `sync` lets other Python threads run.
        _put(batch, _opened(self._file.path))
        return self._has_landed()

    def _courier_ended(self, all_written: bool) -> None:
        if all_written and self._journal:
            self._journal.clear()
        else:
            self._failed.emit()

    def _has_landed(self) -> bool:
        with suppress(OSError):
            return bool(self._file and self._file.written())
        return False

    def _recover(self) -> None:
        """Complete a save whose writer was killed, or failed."""
        if self._journal and self._journal.path.exists() and not self._refused:
            if batch := outstanding(self._journal.read(), self._stored):
                self._write(batch)
            if not self._refused:
                self._journal.clear()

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
        return self._unsaved[key] if key in self._unsaved else self._stored(key)

    def _stored(self, key: str) -> str | None:
        if self._courier.is_out:
            return self._meanwhile.get(key)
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
