"""Takes saves to the disk in a thread, and holds the store's lock until the last has arrived."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QDeadlineTimer, QObject, Qt, QTimer, Signal

from qtretro.storage.journal import Texts

if TYPE_CHECKING:
    from threading import Thread

# Sooner, the thread would fight the painting for Python's lock. By now the painting has begun,
# and no timer can fire until it is done.
_DELAY_MS = 5
# After either, the lock is given up, since other copies of the program wait only so long.
_MOST_MS, _MOST_SAVES = 1000, 16


class Courier(QObject):
    _back = Signal()

    def __init__(
        self, parent: QObject, write: Callable[[Texts], bool], end: Callable[[bool], None]
    ) -> None:
        """Only `write` runs in the thread. `end` is told whether every one of them succeeded."""
        super().__init__(parent)
        self._write, self._end = write, end
        self._lock: ExitStack | None = None
        self._deadline = QDeadlineTimer()
        self._saves = 0
        self._waiting: Texts = {}
        self._thread: Thread | None = None
        self._is_back = self._failed = False
        self._delay = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._delay.timeout.connect(self._carry_on)
        self._back.connect(self._carry_on, Qt.ConnectionType.QueuedConnection)

    @property
    def is_out(self) -> bool:
        return self._lock is not None

    @property
    def has_room(self) -> bool:
        """Whether another save may go under the lock that it holds, without a wait."""
        busy = bool(self._waiting or (self._thread and not self._is_back))
        return busy and self._saves < _MOST_SAVES and not self._deadline.hasExpired()

    def carry(self, batch: Texts, lock: ExitStack) -> None:
        """Takes over `lock`, unless it holds one already."""
        if self._lock is None:
            self._lock, self._deadline = lock.pop_all(), QDeadlineTimer(_MOST_MS)
            self._saves, self._failed = 0, False
        self._saves += 1
        self._waiting |= batch
        if QCoreApplication.instance():
            self._delay.start(_DELAY_MS)
        else:
            self._carry_on()

    def recall(self) -> ExitStack:
        """Wait until all is written, and hand back the lock, if it holds one."""
        if self._lock is None:
            return ExitStack()
        self._join()
        if self._waiting:
            self._set_off()
            self._join()
        lock, self._lock = self._lock, None
        self._end(not self._failed)
        return lock

    def _carry_on(self) -> None:
        if self._thread and not self._is_back:
            return
        self._join()
        if self._waiting:
            self._set_off()
        else:
            self.recall().close()

    def _set_off(self) -> None:
        # Imported here to keep it out of start-up.
        from threading import Thread

        batch, self._waiting, self._is_back = self._waiting, {}, False
        self._thread = Thread(target=self._deliver, args=(batch,))
        self._thread.start()

    def _deliver(self, batch: Texts) -> None:
        written = False
        try:
            written = self._write(batch)
        finally:
            self._failed |= not written
            self._is_back = True
            self._back.emit()

    def _join(self) -> None:
        if self._thread:
            self._thread.join()
            self._thread = None
