"""Options, statistics and Top 10s.

A change is a function, which is run on whatever is stored when it can be saved. So one that has to
wait is never a finished total, to be written over what another copy or a returning disk brings.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Protocol

from qtretro.storage.files import BusyError
from qtretro.storage.notices import Notices
from qtretro.storage.records import Records, Texts

Change = Callable[[Records], object]
"""An edit of the records. It may be run many times, so it must change nothing else."""


class SettingsLocation(Protocol):
    """Where settings are kept: a file, or the system's store. An OSError means out of reach."""

    name: str

    @property
    def is_damaged(self) -> bool:
        """Whether it should be written afresh, even with no change."""

    def read(self) -> Texts: ...

    def locked(self) -> AbstractContextManager[None]: ...

    def write(self, changes: dict[str, str | None], *, keep_copy: bool) -> None:
        """Change what was last read. None removes a key. Only the lock's holder may."""

    def report_damage(self) -> None: ...

    def stop_waiting(self) -> None:
        """Take what has gone missing to be gone for good."""


class Settings:
    def __init__(self, location: SettingsLocation, notices: Notices, *, read_only: bool) -> None:
        self.location, self._notices, self._read_only = location, notices, read_only
        self._stored: Texts = {}
        self._waiting: list[Change] = []
        self.when_saved: Callable[[], object] | None = None
        """Called once, when the changes that wait have been saved."""
        self.now = Records({}, notices)
        """What is stored, with the changes that wait."""
        self.is_busy = False
        """Whether the last try at saving found another copy at it."""
        try:
            self._take(location.read())
        except OSError as error:
            notices.cannot_read(location.name, error)
        self.save()

    @property
    def has_unsaved(self) -> bool:
        return not self._read_only and bool(self._waiting or self.location.is_damaged)

    def change(self, change: Change) -> list[str]:
        """Add to what `save` will write. Returns the keys that it changed, or raises with none."""
        before, after = self.now.texts, self.now.copy()
        change(after)
        self.now, after.found_damage = after, False
        self._waiting.append(change)
        return list(_difference(before, after.texts))

    def refresh(self) -> None:
        """Pick up what other copies have saved, and try again with what waits."""
        try:
            self._take(self.location.read())
        except OSError:
            if not self.has_unsaved:
                return
        self.save()

    def save(self) -> None:
        self.is_busy = False
        try:
            if self.has_unsaved:
                with self.location.locked():
                    self._write()
                self._notices.saved(self.location.name)
        except BusyError:
            self.is_busy = True
        except OSError as error:
            self._notices.cannot_save(self.location.name, error)
        if not self.is_busy:
            self.location.report_damage()

    def _write(self) -> None:
        self._stored = self.location.read()
        changed = self._apply_waiting()
        changes = _difference(self._stored, changed.texts)
        if changes or self.location.is_damaged:
            self.location.write(changes, keep_copy=changed.found_damage)
        self._waiting, self._stored = [], changed.texts
        when_saved, self.when_saved = self.when_saved, None
        if when_saved:
            when_saved()

    def _take(self, stored: Texts) -> None:
        if stored != self._stored:
            self._stored = stored
            self._apply_waiting()

    def _apply_waiting(self) -> Records:
        changed = Records(self._stored, self._notices)
        for change in self._waiting:
            change(changed)
        self.now = changed.copy()
        return changed


def _difference(old: Texts, new: Texts) -> dict[str, str | None]:
    """The changed texts, and then None for each key gone: a record is set aside before it goes."""
    changed = {key: text for key, text in new.items() if old.get(key) != text}
    return changed | dict.fromkeys(old.keys() - new.keys())
