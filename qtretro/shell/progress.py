"""Work that can take seconds: it runs in a thread, behind a dialog that shows how far it is."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from qtretro.core.messages import InputError, tr
from qtretro.core.task import CancelledError, Progress
from qtretro.core.worker import Worker
from qtretro.forms.progress import Ui_Progress
from qtretro.shell.dialogs import Dialog, tell
from qtretro.shell.style import pixels
from qtretro.shell.style.schemes import Role
from qtretro.storage.files import reason

T = TypeVar("T")

PATIENCE_S = 0.15
"""Work that is done so soon needs no dialog."""
_LOOK_MS = 50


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
    """However it is closed, the worker has ended by then."""

    def __init__(
        self, parent: QWidget | None, title: str, text: str, worker: Worker[T], *, can_cancel: bool
    ) -> None:
        self.form = form = Ui_Progress()
        super().__init__(parent, form)
        self.help_page, self._worker, self._can_cancel = "records", worker, can_cancel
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
        self.bar.setValue(round(100 * worker.share))

    def done(self, result: int) -> None:
        self._timer.stop()
        self._worker.is_cancelled = self._can_cancel
        self._worker.join()
        super().done(result)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._can_cancel or not event.matches(QKeySequence.StandardKey.Cancel):
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._can_cancel:
            super().closeEvent(event)
        else:
            event.ignore()

    def _look(self) -> None:
        self.bar.setValue(round(100 * self._worker.share))
        if not self._worker.is_alive():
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
            answer = worker.answer()
        except CancelledError:
            return
        except (OSError, InputError) as error:
            why = refusal(reason(error) if isinstance(error, OSError) else error.text)
            tell(parent, title, "\n".join([why, tr("Nothing has been changed.")]), "warning")
        else:
            done(answer)

    (worker := Worker(work)).join(PATIENCE_S)
    if worker.is_alive():
        dialog = ProgressDialog(parent, title, text, worker, can_cancel=can_cancel)
        dialog.finished.connect(finish)
        dialog.pop_up()
    else:
        finish()
