"""Work that can take seconds, in a thread of its own."""

import gc
from collections.abc import Callable
from threading import Thread
from typing import Generic, TypeVar

from qtretro.core.task import CancelledError, Progress

T = TypeVar("T")


class Worker(Thread, Generic[T]):
    """It starts at once. The work must touch no widget."""

    _running = 0

    def __init__(self, work: Callable[[Progress], T]) -> None:
        super().__init__()
        self._work, self.share, self.is_cancelled = work, 0.0, False
        self._error: BaseException | None = None
        self._is_collected = False
        # The collector would destroy Qt's objects in whichever thread set it off.
        Worker._running += 1
        gc.disable()
        self.start()

    def run(self) -> None:
        try:
            self._answer = self._work(self._note)
        except BaseException as error:
            self._error = error

    def answer(self) -> T:
        """Waits for it, and raises whatever the work raised."""
        self.join()
        if not self._is_collected:
            self._is_collected = True
            Worker._running -= 1
            if not Worker._running:
                gc.enable()
        if self._error:
            raise self._error
        return self._answer

    def _note(self, share: float) -> None:
        if self.is_cancelled:
            raise CancelledError
        self.share = share
