"""Clear and Erase: the question, and the marks that take results out of a record."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from qtretro.core.game import GameKind
from qtretro.core.messages import tr
from qtretro.forms.clear import Ui_Clear
from qtretro.shell.dialogs import Dialog
from qtretro.shell.progress import run_job
from qtretro.shell.style.assets import picture
from qtretro.storage.high_scores import HighScores
from qtretro.storage.ledger.jobs import Mark
from qtretro.storage.sqlite.backups import Reason
from qtretro.storage.store import Store

_TEXT_WIDTH = 440


class ClearDialog(Dialog):
    """`clear` is told whether the History is to go too. A stray Enter or Y loses the least."""

    def __init__(
        self,
        parent: QWidget,
        question: str,
        history_too: str,
        clear: Callable[[bool], object],
        help_page: str | None = None,
    ) -> None:
        self.form = form = Ui_Clear()
        super().__init__(parent, form)
        self.help_page = help_page
        self.setAccessibleDescription(question)
        form.icon.setPixmap(picture("icons/question"))
        form.text.setText(question)
        if form.text.sizeHint().width() > _TEXT_WIDTH:
            form.text.setWordWrap(True)
            form.text.setFixedWidth(_TEXT_WIDTH)
        form.history.setText(history_too)
        self.bind_hot_letter(form.history)
        form.no.setFocus()
        self.accepted.connect(lambda: clear(form.history.isChecked()))


def clear(
    parent: QWidget,
    store: Store,
    kind: GameKind[Any],
    marks: Sequence[Mark],
    then: Callable[[], object] = lambda: None,
    reason: Reason = Reason.CLEAR,
) -> None:
    """Make a backup, and then the marks. `then` is called only if it has been done."""

    def done(_: None) -> None:
        store.save_results(kind)
        then()

    def refusal(cause: str) -> str:
        return tr("Cannot save to {place}: {cause}.", place=store.database.file.path, cause=cause)

    jobs = store.jobs()
    work = partial(jobs.mark, kind, reason, marks)
    run_job(parent, parent.windowTitle(), tr("Making a backup first..."), work, done, refusal)


def erase(
    parent: QWidget, scores: HighScores[Any], then: Callable[[], object] = lambda: None
) -> None:
    mark = Mark("erased", "top10", scores.lists)
    clear(parent, scores.store, scores.kind, [mark], then, Reason.ERASE)
