"""Runs a task in short slices between events, so that the window never waits for it."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer

from qtretro.core.task import T, Task

# A key that comes during a slice waits for it, and for one more before it is painted.
_SLICE_MS = 1
_FRAME_MS = 16


class TaskRunner(QObject):
    """One task at a time. A thread would not do: it would fight the painting for Python's lock."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: tuple[Task[Any], Callable[[Any], object]] | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._work)

    @property
    def is_running(self) -> bool:
        return self._job is not None

    def start(
        self, task: Task[T], done: Callable[[T], object], *, after_frame: bool = False
    ) -> None:
        """Any task still running is dropped, and its answer never arrives.

        `after_frame` lets the move that started it be painted first.
        """
        self._job = task, done
        self._timer.start(_FRAME_MS if after_frame else 0)

    def drop(self) -> None:
        self._job = None
        self._timer.stop()

    def finish(self) -> None:
        while self._job:
            self._work()

    def _work(self) -> None:
        if not self._job:
            return
        self._timer.setInterval(0)
        (task, done), deadline = self._job, QDeadlineTimer(_SLICE_MS)
        try:
            while not deadline.hasExpired():
                next(task)
        except StopIteration as end:
            self.drop()
            done(end.value)
        except BaseException:
            # A generator that has raised would next seem to end well, with no answer.
            self.drop()
            raise
