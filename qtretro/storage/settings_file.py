"""The settings as an INI file, which people edit, copy, damage and unplug.

QSettings is given a copy of the file's sound lines, under a new name each time. It remembers a file
by its name for the whole process: it would miss a change that kept the size and the time, and write
the values of a failed `sync` over whatever it found at the next.
"""

import glob
import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from PySide6.QtCore import QDir, QSettings, QTemporaryDir

from qtretro.core.messages import tr
from qtretro.storage import files
from qtretro.storage.ini import salvage
from qtretro.storage.notices import Notices
from qtretro.storage.records import Texts
from qtretro.storage.system_settings import put, texts_of

LIMIT = 2_000_000


def _opened(path: Path) -> QSettings:
    return QSettings(str(path), QSettings.Format.IniFormat)


class SettingsFile:
    def __init__(self, path: Path, notices: Notices) -> None:
        self.path, self.name, self._notices = path, str(path), notices
        self._was_there = False
        self._may_make_folder = not os.path.lexists(path.parent)
        self._data = self._sound = b""
        self._texts: Texts = {}
        self._damage = ""
        self._copies: dict[bytes, Path] = {}

    @property
    def is_damaged(self) -> bool:
        return bool(self._damage)

    def read(self) -> Texts:
        try:
            data = files.read_start(self.path, LIMIT + 1)
            self._was_there = True
        except FileNotFoundError:
            # Its disk may come back, and a new file would then be in the way, or be hidden.
            if self._was_there:
                raise files.not_there() from None
            data = b""
        if data != self._data:
            sound, damage = _sound_part(data)
            self._texts = self._parse(data, sound)
            self._data, self._sound, self._damage = data, sound, damage
        return self._texts

    def locked(self) -> AbstractContextManager[None]:
        if self._may_make_folder and not self._was_there:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._may_make_folder = False
        # Beside the file itself, so that a copy which came by another link takes the same lock.
        return files.locked(Path(f"{os.path.realpath(self.path)}.busy"))

    def write(self, changes: dict[str, str | None], *, keep_copy: bool) -> None:
        target = Path(os.path.realpath(self.path))
        if target.exists() and not os.access(target, os.W_OK):
            raise files.not_writable()
        # The drafts that a kill left behind.
        for folder in target.parent.glob(f"{glob.escape(target.name)}.draft-??????"):
            QDir(str(folder)).removeRecursively()
        with _copy(self._sound, f"{target}.draft-") as draft:
            put(settings := _opened(draft), changes)
            settings.sync()
            if changes and draft.read_bytes() == self._sound:
                raise files.not_writable()
            texts, data = texts_of(settings), draft.read_bytes()
            files.make_private(draft)
            if target.exists() and (keep_copy or self._damage):
                self._keep_original(target)
            draft.replace(target)
        self.report_damage()
        self._was_there, self._texts, self._damage = True, texts, ""
        self._data = self._sound = data

    def report_damage(self) -> None:
        if self._damage:
            copy = self._copies.get(self._data)
            where = [tr("The original is now {file}.", file=copy)] if copy else []
            self._notices.add(self._damage, *where, topic=self._data)

    def stop_waiting(self) -> None:
        self._was_there = False

    def _parse(self, data: bytes, sound: bytes) -> Texts:
        try:
            with _copy(sound, f"{QDir.tempPath()}/qtretro-") as copy:
                return texts_of(_opened(copy))
        except OSError:
            # On a full disk a sound file must still be read.
            if sound != data:
                raise
            return texts_of(_opened(self.path))

    def _keep_original(self, target: Path) -> None:
        if self._data not in self._copies:
            copy = files.place_for_damaged(target)
            if len(self._data) > LIMIT:
                target.rename(copy)
            else:
                files.write_whole(copy, self._data, private=True)
            files.make_private(copy)
            self._copies[self._data] = copy


def _sound_part(data: bytes) -> tuple[bytes, str]:
    """What QSettings may be given, and what to say of the rest."""
    if len(data) > LIMIT:
        return b"", tr("The settings file was not read: it is over {size} MB.", size=LIMIT // 10**6)
    sound, lines = salvage(data)
    damage = tr(
        "The settings file had {n} damaged line. The rest is kept.|"
        "The settings file had {n} damaged lines. The rest is kept.",
        "",
        lines,
    )
    return sound, damage if lines else ""


@contextmanager
def _copy(data: bytes, prefix: str) -> Iterator[Path]:
    folder = QTemporaryDir(f"{prefix}XXXXXX")
    if not folder.isValid():
        raise files.not_writable()
    try:
        (file := Path(folder.path(), "settings.ini")).write_bytes(data)
        yield file
    finally:
        folder.remove()
