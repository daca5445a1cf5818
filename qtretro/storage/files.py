"""Writing files so that a kill or a full disk leaves the old one whole, and taking turns at it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from PySide6.QtCore import QIODevice, QLockFile, QSaveFile

from qtretro.core.messages import tr

# Qt never removes a lock whose holder is alive, so this need only cover the making of one.
_STALE_MS = 100


class BusyError(Exception):
    """Another copy of the program is saving. It may be suspended, so nobody waits for it."""


def not_writable() -> OSError:
    return OSError(tr("the disk is full, or that place is read-only"))


def not_there() -> OSError:
    return OSError(tr("that place is not there now"))


def read_start(path: Path, size: int) -> bytes:
    """Up to `size` bytes. A pipe or a device, which might never answer, is refused."""
    _require_file(path)
    with path.open("rb") as file:
        return file.read(min(size, os.fstat(file.fileno()).st_size + 1))


def write_whole(path: Path, data: bytes) -> None:
    """All of it, or an OSError and no change."""
    _require_file(path)
    file = QSaveFile(str(path))
    opened = file.open(QIODevice.OpenModeFlag.WriteOnly)
    if not (opened and file.write(data) == len(data) and file.commit()):
        raise OSError(file.errorString().lower())


def _require_file(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise OSError(tr("it is not a file"))


def unused(folder: Path, pattern: str) -> Path:
    """The first free name in a folder, counting from 1 where the pattern has {}."""
    paths = (folder / str(number).join(pattern.rsplit("{}", 1)) for number in count(1))
    return next(path for path in paths if not path.exists())


def place_for_damaged(path: Path) -> Path:
    return unused(path.parent, path.name + ".damaged-{}")


def reason(error: OSError) -> str:
    return error.strerror.lower() if error.strerror else str(error)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other copies of the program out."""
    lock = QLockFile(str(path))
    lock.setStaleLockTime(_STALE_MS)
    if not lock.tryLock(0):
        if lock.error() == QLockFile.LockError.LockFailedError:
            raise BusyError
        raise not_writable() if path.parent.is_dir() else not_there()
    try:
        yield
    finally:
        lock.unlock()
