"""Writing files so that a kill or a full disk leaves the old one whole, and taking turns at it."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from PySide6.QtCore import QIODevice, QLockFile, QSaveFile

_LOCK_WAIT_S = 3
# Qt never removes a lock whose holder is alive, so this need only cover the making of one.
_STALE_MS = 100


def write_whole(path: Path, data: bytes) -> None:
    """All of it, or an OSError and no change."""
    if path.exists() and not path.is_file():
        raise OSError("it is not a file")
    file = QSaveFile(str(path))
    opened = file.open(QIODevice.OpenModeFlag.WriteOnly)
    if not (opened and file.write(data) == len(data) and file.commit()):
        raise OSError(file.errorString())


def unused(folder: Path, pattern: str) -> Path:
    """The first free name in a folder, counting from 1 where the pattern has {}."""
    paths = (folder / str(number).join(pattern.rsplit("{}", 1)) for number in count(1))
    return next(path for path in paths if not path.exists())


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other copies of the program out. With no lock to be had, go on without it."""
    unlock = _lock_at_once(path) or _wait_for_lock(path)
    try:
        yield
    finally:
        unlock()


def _lock_at_once(path: Path) -> Callable[[], None] | None:
    """Take a free lock in the way that QLockFile does, less its wait for the disk."""
    if sys.platform == "win32":
        return None
    import fcntl

    try:
        handle = os.open(path, os.O_RDWR | os.O_CREAT | os.O_EXCL, 0o666)
    except OSError:
        return None

    def unlock() -> None:
        with suppress(OSError):
            path.unlink()
        os.close(handle)

    try:
        # Qt takes an empty lock for stale only once it can get this.
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        unlock()
        return None
    return unlock


def _wait_for_lock(path: Path) -> Callable[[], None]:
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    lock = QLockFile(str(path))
    lock.setStaleLockTime(_STALE_MS)
    deadline = time.monotonic() + _LOCK_WAIT_S
    # Qt's own waiting sleeps for a tenth of a second and more, which a player would feel.
    while not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError:
        if time.monotonic() > deadline:
            break
        time.sleep(0.001)
    return lock.unlock
