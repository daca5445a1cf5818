"""Runs a job that waits for the disk in a thread, once the move that caused it is painted."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer

if TYPE_CHECKING:
    from threading import Thread

# By then the painting has begun, and no timer can fire until it is done.
_DELAY_MS = 5


class Courier(QObject):
    """One job at a time. Started at once, it would fight the painting for Python's lock."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread: Thread | None = None
        self._delay = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._delay.timeout.connect(self._set_off)

    def send(self, job: Callable[[], None]) -> None:
        # Imported here to keep it out of start-up.
        from threading import Thread

        self.finish()
        self._thread = Thread(target=job)
        if QCoreApplication.instance():
            self._delay.start(_DELAY_MS)
        else:
            self._set_off()

    def finish(self) -> None:
        """Wait for the job, if there is one."""
        if self._thread:
            self._set_off()
            self._thread.join()
            self._thread = None

    def _set_off(self) -> None:
        self._delay.stop()
        if self._thread and self._thread.ident is None:
            self._thread.start()
