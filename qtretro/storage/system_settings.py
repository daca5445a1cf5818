"""The settings in Windows' registry, or in macOS's property list."""

import sys
from contextlib import AbstractContextManager
from pathlib import Path

from PySide6.QtCore import QSettings

from qtretro.storage.files import locked, not_writable
from qtretro.storage.records import Texts


def texts_of(settings: QSettings) -> Texts:
    values = ((key, settings.value(key)) for key in settings.allKeys())
    # QSettings splits an unquoted value at its commas.
    return {
        key: ",".join(map(str, value)) if isinstance(value, list) else str(value)
        for key, value in values
        if value is not None
    }


def put(settings: QSettings, changes: dict[str, str | None]) -> None:
    for key, text in changes.items():
        if text is None:
            settings.remove(key)
        else:
            settings.setValue(key, text)


class SystemSettings:
    is_damaged = False

    def __init__(self, lock: Path) -> None:
        self._lock = lock
        self.name = self._open().fileName()

    def read(self) -> Texts:
        _sync(settings := self._open())
        return texts_of(settings)

    def locked(self) -> AbstractContextManager[None]:
        return locked(self._lock)

    def write(self, changes: dict[str, str | None], *, keep_copy: bool) -> None:
        put(settings := self._open(), changes)
        _sync(settings)
        if settings.status() != QSettings.Status.NoError:
            raise not_writable()

    def report_damage(self) -> None:
        """The system looks after the form of its own store."""

    def stop_waiting(self) -> None:
        """The system's store cannot go missing."""

    def _open(self) -> QSettings:
        """A new QSettings each time, since a status never recovers from an error."""
        settings = QSettings("qtretro", "qtretro")
        settings.setFallbacksEnabled(False)
        return settings


def _sync(settings: QSettings) -> None:
    # On the registry this only waits for the disk. Other copies see a change without it.
    if sys.platform != "win32":
        settings.sync()
