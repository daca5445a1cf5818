"""The Pro's work behind the game: a job at a time, in slices, and only while there is one."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from qtretro.core.task import Task
from qtretro.shell.game.task_runner import TaskRunner

Source = Callable[[], Task[None] | None]
"""Gives a job that keeps its own answer, or None. A finished job must not be given again."""

# Longer than a card's flight, and than the first frame takes.
_PAUSE_MS = 180


class Background(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._sources: list[Source] = []
        self._job: Task[None] | None = None
        self._runner = TaskRunner(self)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._work)

    @property
    def is_busy(self) -> bool:
        return self._runner.is_running or self._pause.isActive()

    def add(self, source: Source) -> None:
        """The sources are asked in the order in which they were added, before each job."""
        self._sources.append(source)

    def wake(self) -> None:
        """There may be work. It waits a little, so that a move has the machine to itself."""
        self._runner.drop()
        self._pause.start()

    def finish(self) -> None:
        """Do all that there is to do, now."""
        while self.is_busy:
            if self._pause.isActive():
                self._pause.stop()
                self._work()
            self._runner.finish()

    def stop(self) -> None:
        self._sources.clear()
        self._job = None
        self._runner.drop()
        self._pause.stop()

    def _work(self) -> None:
        self._job = self._job or next(filter(None, (ask() for ask in self._sources)), None)
        if self._job:
            self._runner.start(self._job, self._carry_on)

    def _carry_on(self, _: None) -> None:
        self._job = None
        if not self._pause.isActive():
            self._work()
