"""What the running program does for the store: its migration, the day's backup, a last save."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from types import FrameType

from PySide6.QtCore import QObject, QSocketNotifier, QTimer

from qtretro import catalog
from qtretro.app.suite_commands import dialogs
from qtretro.core.worker import Worker
from qtretro.storage.sqlite.backups import Reason
from qtretro.storage.store import Store

_LOOK_MS = 100


def migrate(store: Store) -> None:
    """Upgrade an old database before any window opens, which would hang while it waited."""
    if not store.database.file.is_old:
        return
    worker = Worker(partial(store.migration().upgrade, catalog.kinds()))
    dialogs().wait_for_migration(worker)
    # The store tries again as each game opens, and then says what is wrong.
    with suppress(OSError):
        worker.answer()


class DayBackup(QObject):
    """Made at the first pause in a day's play, and again at the end if there are new results."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._worker: Worker[None] | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._look)
        store.rested.connect(self._begin)

    def finish(self) -> None:
        self._timer.stop()
        if self._worker:
            with suppress(OSError):
                self._worker.answer()
        self._worker = None

    def _begin(self) -> None:
        store = self._store
        if not (self._worker or store.has_unsaved or store.backups.has_todays):
            jobs = store.jobs()
            self._worker = Worker(lambda _: jobs.back_up(Reason.DAY))
            self._timer.start(_LOOK_MS)

    def _look(self) -> None:
        if self._worker and not self._worker.is_alive():
            self.finish()


def close(store: Store) -> None:
    if store.save_for_good() and store.has_new_results:
        with suppress(OSError):
            store.jobs().back_up(Reason.DAY)
    store.close()


class Signals:
    """Lets the program end in good order at a logout, or at Ctrl+C."""

    def __init__(self) -> None:
        self.received: int | None = None
        # Python's own handler would wait for a turn that an idle event loop never gives it.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        self._pipe: int | None = None

    def watch(self, parent: QObject, end: Callable[[], object]) -> None:
        if sys.platform == "win32":
            return
        if self._pipe is None:
            self._pipe, writing = os.pipe()
            os.set_blocking(writing, False)
            signal.set_wakeup_fd(writing)
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
                if signal.getsignal(number) is not signal.SIG_IGN:
                    signal.signal(number, self._note)
        notifier = QSocketNotifier(self._pipe, QSocketNotifier.Type.Read, parent)
        notifier.activated.connect(lambda: notifier.setEnabled(False))
        notifier.activated.connect(lambda: end())

    def pass_on(self) -> None:
        """End as the signal would have, so that whoever sent it can tell."""
        if self.received:
            signal.raise_signal(self.received)

    def _note(self, number: int, frame: FrameType | None) -> None:
        self.received = number
        # A second one is not kept waiting.
        signal.signal(number, signal.SIG_DFL)
