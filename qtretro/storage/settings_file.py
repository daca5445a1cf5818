"""The settings as a file, which people edit, copy and damage. It is mended before Qt reads it."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QTemporaryDir

from qtretro.core.words import counted
from qtretro.storage.files import reason, unused, write_whole
from qtretro.storage.ini import salvage

LIMIT = 2_000_000
_MILLISECOND = 1_000_000


class SettingsFile:
    """Only whoever holds the store's lock may have it changed."""

    def __init__(self, path: Path, notice: Callable[[str], None]) -> None:
        self.path = path
        self._notice = notice
        self._known: tuple[int, int, int] | None = None
        self._copy: Path | None = None
        self._scratch: QTemporaryDir | None = None

    def mend(self) -> None:
        """Leave the file fit for QSettings, or raise an OSError and leave it as it was."""
        # QSettings would wait half a minute for the lock of a copy that was killed.
        if Path(f"{self.path}.lock").exists():
            QLockFile(f"{self.path}.lock").removeStaleLockFile()
        if self._stamp() == self._known:
            return
        self._copy = None
        data, sound, damage = self._read()
        if len(data) > LIMIT:
            self._copy = self.path.rename(self._place_for_copy())
        elif sound != data:
            if damage:
                self.keep_copy()
            write_whole(self.path, sound)
        if damage:
            self._notice(f"{damage} The original is now {self._copy}.")
        self._known = self._stamp()

    def readable(self) -> Path:
        """A sound file with the same settings, for when this one may not be changed."""
        try:
            data, sound, damage = self._read()
        except OSError as error:
            data, sound, damage = b"?", b"", f"Could not read {self.path}: {reason(error)}."
        if damage:
            self._notice(damage)
        if sound == data:
            return self.path
        self._scratch = QTemporaryDir()
        stand_in = Path(self._scratch.path() or os.devnull, "settings.ini")
        with suppress(OSError):
            stand_in.write_bytes(sound)
        return stand_in

    def keep_copy(self) -> None:
        if self._copy is None:
            copy = self._place_for_copy()
            write_whole(copy, self.path.read_bytes())
            self._copy = copy

    def written(self) -> bool:
        """Take note of QSettings' try at writing, and say whether the file has changed."""
        stamp = self._stamp()
        changed = stamp != self._known
        # QSettings reads a file again only if its size or its millisecond has changed.
        if changed and stamp and self._known:
            earliest = self._known[0] + _MILLISECOND
            if self._known[0] <= stamp[0] + 1000 * _MILLISECOND and stamp[0] < earliest:
                os.utime(self.path, ns=(earliest, earliest))
        self._known = self._stamp()
        return changed

    def _read(self) -> tuple[bytes, bytes, str]:
        """The file, the sound part of it, and what to say of the rest."""
        if not self.path.exists():
            return b"", b"", ""
        if not self.path.is_file():
            raise OSError("it is not a file")
        with self.path.open("rb") as file:
            data = file.read(LIMIT + 1)
        if len(data) > LIMIT:
            return data, b"", f"The settings file was not read: it is over {LIMIT // 10**6} MB."
        sound, damaged = salvage(data)
        damage = f"The settings file had {counted(damaged, 'damaged line')}. The rest is kept."
        return data, sound, damage if damaged else ""

    def _stamp(self) -> tuple[int, int, int] | None:
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return None
        return status.st_mtime_ns, status.st_size, status.st_ino

    def _place_for_copy(self) -> Path:
        return unused(self.path.parent, self.path.name + ".damaged-{}")
