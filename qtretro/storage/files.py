"""Writing files so that a kill or a full disk leaves the old one whole, and taking turns at it."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from PySide6.QtCore import QIODevice, QLockFile, QSaveFile

from qtretro.core.messages import tr

# Qt never removes a lock whose holder is alive, so this need only cover the making of one.
_STALE_MS = 100


class BusyError(Exception):
    """Another copy of the program is saving. It may be suspended, so nobody waits for it."""


def not_writable() -> OSError:
    return OSError(tr("the disk is full, or that place is read-only"))


def damaged() -> OSError:
    return OSError(tr("it is damaged"))


def in_use() -> OSError:
    #: A {cause}, as in "Cannot save to {place}: {cause}."
    return OSError(tr("another copy of qtretro is saving"))


def not_there() -> OSError:
    return OSError(tr("that place is not there now"))


def opened(path: Path) -> BinaryIO:
    """The file, open for reading. A pipe or a device, which might never answer, is refused."""
    _require_file(path)
    return path.open("rb")


def read_start(path: Path, size: int) -> bytes:
    """The file's first `size` bytes, or all of a shorter file."""
    with opened(path) as file:
        return file.read(min(size, os.fstat(file.fileno()).st_size + 1))


def write_whole(path: Path, data: bytes, *, private: bool = False) -> None:
    """Replace the file with this data, or raise an OSError and leave it as it was."""
    with replacing(path, private=private) as write:
        write(data)


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[Callable[[bytes], None]]:
    """Gives a way to write the file piece by piece. Any exception leaves it as it was."""
    _require_file(path)
    file = QSaveFile(str(path))

    def check(is_done: bool) -> None:
        if not is_done:
            raise OSError(file.errorString().lower())

    check(file.open(QIODevice.OpenModeFlag.WriteOnly))
    try:
        if private:
            file.setPermissions(file.Permission.ReadOwner | file.Permission.WriteOwner)
        yield lambda data: check(file.write(data) == len(data))
    except BaseException:
        file.cancelWriting()
        file.commit()
        raise
    check(file.commit())


def make_private(path: Path) -> None:
    """Keep other users from a file that holds keys and hidden fleets, if its disk allows that."""
    with suppress(OSError):
        if (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & 0o700)


def create_private(path: Path) -> None:
    """Make an empty private file. One that exists is not opened: that would drop SQLite's locks."""
    with suppress(FileExistsError):
        path.touch(0o600, exist_ok=False)


def _require_file(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise OSError(tr("it is not a file"))


def place_for_damaged(path: Path) -> Path:
    """The first free name of PATH.damaged-1, PATH.damaged-2 and so on."""
    names = (Path(f"{path}.damaged-{number}") for number in count(1))
    return next(each for each in names if not each.exists())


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
