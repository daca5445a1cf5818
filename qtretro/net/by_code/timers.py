"""The timers of a link by code."""

import random
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer

from qtretro.net.link import Absence

FIRST_RETRY_MS = 500
LAST_RETRY_MS = 30_000
OFFLINE_RETRY_MS = 3_000
"""Tries that never leave this machine cost the server nothing."""


def one_shot(parent: QObject, slot: Callable[[], object]) -> QTimer:
    timer = QTimer(parent, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(slot)
    return timer


class Retry(QTimer):
    """Dials again, after a pause that doubles."""

    def __init__(self, parent: QObject, slot: Callable[[], object]) -> None:
        super().__init__(parent, singleShot=True)
        self.timeout.connect(slot)
        self.reset()

    def reset(self, times: int = 1) -> None:
        self.pause = min(FIRST_RETRY_MS * times, LAST_RETRY_MS)

    def later(self, absence: Absence) -> None:
        if absence is Absence.OFFLINE:
            self.pause = min(self.pause, OFFLINE_RETRY_MS)
        # By chance, so that a server that restarts does not have everyone back at once.
        self.start(round(self.pause * random.uniform(0.5, 1)))
        self.pause = min(2 * self.pause, LAST_RETRY_MS)
