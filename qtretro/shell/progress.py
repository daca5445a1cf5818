"""Work that can take seconds: it runs in a thread, behind a dialog that shows how far it is."""

import gc
from collections.abc import Callable
from threading import Thread
from typing import Generic, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from qtretro.core.messages import InputError, tr
from qtretro.core.task import CancelledError, Progress
from qtretro.forms.progress import Ui_Progress
from qtretro.shell.dialogs import Dialog, tell
from qtretro.shell.style import pixels
from qtretro.shell.style.schemes import Role
from qtretro.storage.files import reason

T = TypeVar("T")

PATIENCE_S = 0.15
"""Work that is done so soon needs no dialog."""
_LOOK_MS = 50


class Job(Thread, Generic[T]):
    """It starts at once. The work must touch no widget."""

    _running = 0

    def __init__(self, work: Callable[[Progress], T]) -> None:
        super().__init__()
        self._work, self.share, self.is_cancelled = work, 0.0, False
        self._error: BaseException | None = None
        self._is_collected = False
        # The collector would destroy Qt's objects in whichever thread set it off.
        Job._running += 1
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
            Job._running -= 1
            if not Job._running:
                gc.enable()
        if self._error:
            raise self._error
        return self._answer

    def _note(self, share: float) -> None:
        if self.is_cancelled:
            raise CancelledError
        self.share = share


class _Bar(QProgressBar):
    """As in the Setup of Windows 3.1: the figure changes colour where the bar passes it."""

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, palette, inside = QPainter(self), self.palette(), pixels.inset(self.rect(), 1)
        pixels.keep_crisp(painter)
        pixels.box(painter, self.rect(), palette.color(Role.Shadow))
        done = inside.adjusted(0, 0, inside.width() * (self.value() - 100) // 100, 0)
        parts = (inside, Role.Base, Role.Text), (done, Role.Highlight, Role.HighlightedText)
        for part, paper, ink in parts:
            painter.setClipRect(part)
            painter.fillRect(part, palette.color(paper))
            figure = tr("{percent}%", percent=self.value())
            pixels.write(painter, inside, figure, palette.color(ink), pixels.CENTRE)


class ProgressDialog(Dialog):
    """However it is closed, the job has ended by then."""

    def __init__(
        self, parent: QWidget | None, title: str, text: str, job: Job[T], *, can_cancel: bool
    ) -> None:
        self.form = form = Ui_Progress()
        super().__init__(parent, form)
        self.help_page, self._job, self._can_cancel = "records", job, can_cancel
        self.setWindowTitle(title)
        self.setAccessibleDescription(text)
        form.text.setText(text)
        self.bar = _Bar(self)
        self.bar.setFixedSize(max(280, form.text.sizeHint().width()), 22)
        self.bar.setAccessibleName(text)
        form.bars.addWidget(self.bar)
        form.cancel.setVisible(can_cancel)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._look)
        self._timer.start(_LOOK_MS)
        self.bar.setValue(round(100 * job.share))

    def done(self, result: int) -> None:
        self._timer.stop()
        self._job.is_cancelled = self._can_cancel
        self._job.join()
        super().done(result)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._can_cancel or not event.matches(QKeySequence.StandardKey.Cancel):
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        super().closeEvent(event) if self._can_cancel else event.ignore()

    def _look(self) -> None:
        self.bar.setValue(round(100 * self._job.share))
        if not self._job.is_alive():
            self.accept()


def run_job(
    parent: QWidget,
    title: str,
    text: str,
    work: Callable[[Progress], T],
    done: Callable[[T], object],
    refusal: Callable[[str], str],
    *,
    can_cancel: bool = False,
) -> None:
    """`refusal` makes a sentence of the cause, if the work raises an OSError or an InputError."""

    def finish() -> None:
        try:
            answer = job.answer()
        except CancelledError:
            return
        except (OSError, InputError) as error:
            why = refusal(reason(error) if isinstance(error, OSError) else error.text)
            tell(parent, title, "\n".join([why, tr("Nothing has been changed.")]), "warning")
        else:
            done(answer)

    (job := Job(work)).join(PATIENCE_S)
    if job.is_alive():
        dialog = ProgressDialog(parent, title, text, job, can_cancel=can_cancel)
        dialog.finished.connect(finish)
        dialog.pop_up()
    else:
        finish()
