"""The player's date, and the turn of it."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QDate, QObject, Qt, QTime, QTimer, Signal

_DAY_MS = 24 * 60 * 60 * 1000


def local_date() -> date:
    """Python's own keeps to the time zone in which the program started."""
    now = QDate.currentDate()
    return date(now.year(), now.month(), now.day())


class DateWatcher(QTimer):
    """It looks at midnight, and every so often in case the clock is set or the machine sleeps."""

    changed = Signal()

    def __init__(self, parent: QObject, today: Callable[[], date], every_ms: int) -> None:
        super().__init__(parent, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._today, self._day, self._every_ms = today, today(), every_ms
        self.timeout.connect(self._look)
        self._look()

    def _look(self) -> None:
        self.start(min(self._every_ms, _DAY_MS - QTime.currentTime().msecsSinceStartOfDay()))
        if (today := self._today()) != self._day:
            self._day = today
            self.changed.emit()
