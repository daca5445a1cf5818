"""A window's one queue of long work, done in short slices between events.

A thread would not do: it would fight the painting for Python's lock.
"""

from collections.abc import Callable, Hashable
from typing import Any

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer

from qtretro.core.task import T, Task

# A key that comes during a slice waits for it, and for one more before it is painted.
_SLICE_MS, _FRAME_MS = 1, 16
# Longer than a card's flight, and than the first frame takes.
_PAUSE_MS = 180


class Background(QObject):
    """Work that was asked for comes first, the latest foremost. Then comes the `next_job`."""

    def __init__(self, parent: QObject, next_job: Callable[[], Task[None] | None]) -> None:
        super().__init__(parent)
        self._next_job = next_job
        self._asked: dict[Hashable, tuple[Task[Any], Callable[[Any], object]]] = {}
        self._unasked: Task[None] | None = None
        self._may_have_job = False
        self._timer, self._pause = QTimer(self), QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work)
        self._pause.timeout.connect(lambda: self._timer.start(0))

    @property
    def is_busy(self) -> bool:
        return bool(self._asked) or self._may_have_job

    def is_running(self, name: Hashable) -> bool:
        return name in self._asked

    def start(
        self,
        name: Hashable,
        task: Task[T],
        done: Callable[[T], object],
        *,
        after_frame: bool = False,
    ) -> None:
        """Begin work, in place of any of that name. `after_frame` lets a move be painted first."""
        self.drop(name)
        self._asked[name] = task, done
        self._timer.start(_FRAME_MS if after_frame else 0)

    def drop(self, name: Hashable) -> None:
        """Give up the work of that name, whose answer then never arrives."""
        self._asked.pop(name, None)

    def wake(self) -> None:
        """There may be a job. It waits a little, so that a move has the machine to itself."""
        self._may_have_job = True
        self._pause.start(_PAUSE_MS)

    def finish(self, name: Hashable = None) -> None:
        """Do now the work of that name, or else all that there is to do."""
        while name in self._asked:
            self._go_on(name)
        while name is None and self.is_busy:
            self._pause.stop()
            self._work()

    def stop(self) -> None:
        """Drop all work, and take no more jobs."""
        self._next_job, self._unasked, self._may_have_job = lambda: None, None, False
        self._asked.clear()

    def _work(self) -> None:
        self._timer.setInterval(0)
        if self._asked:
            self._go_on(next(reversed(self._asked)))
        elif self._may_have_job and not self._pause.isActive():
            # Put aside meanwhile, for a generator that has raised would next seem to end well.
            task, self._unasked, self._may_have_job = self._unasked, None, False
            if task := task or self._next_job():
                has_ended, _ = _slice(task)
                self._unasked, self._may_have_job = None if has_ended else task, True
        else:
            self._timer.stop()

    def _go_on(self, name: Hashable) -> None:
        task, done = self._asked[name]
        try:
            has_ended, answer = _slice(task)
        except BaseException:
            self.drop(name)
            raise
        if has_ended:
            self.drop(name)
            done(answer)


def _slice(task: Task[T]) -> tuple[bool, T | None]:
    """Whether it has ended, and if so its answer."""
    deadline = QDeadlineTimer(_SLICE_MS)
    try:
        while not deadline.hasExpired():
            next(task)
    except StopIteration as end:
        return True, end.value
    return False, None
