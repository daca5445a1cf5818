"""Restore Records: the list of backups, and going back to one."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QLocale, QTime
from PySide6.QtWidgets import QWidget

from qtretro.core.messages import tr
from qtretro.forms.restore import Ui_Restore
from qtretro.shell.dialogs import Dialog, ask, tell
from qtretro.shell.figures import figure, locale, short_date
from qtretro.shell.progress import run_job
from qtretro.shell.records.tables import fill_table, right
from qtretro.shell.records.transfer import suite_transfer
from qtretro.shell.window import Window
from qtretro.storage.sqlite.backups import Backup, Reason

_LINES = 10


def _occasion(reason: Reason) -> str:
    return {
        #: Why a backup was made. The others name the command that it came before.
        Reason.DAY: tr("Daily backup"),
        Reason.IMPORT: tr("Before Import"),
        #: Clear empties statistics, and Erase a Top 10. Tell the two apart.
        Reason.CLEAR: tr("Before Clear"),
        Reason.ERASE: tr("Before Erase"),
        Reason.RESTORE: tr("Before Restore"),
        Reason.UPGRADE: tr("Before a new version"),
    }[reason]


def _row(backup: Backup) -> Sequence[object]:
    made, games = backup.made, backup.games()
    time = locale().toString(QTime(made.hour, made.minute), QLocale.FormatType.ShortFormat)
    # Qt parts the figures from "PM" with a narrow space, which our lettering lacks.
    time = time.replace("\u202f", " ")
    count = tr("damaged") if games is None else figure(games)
    return made.date(), time, count, _occasion(backup.reason)


class RestoreDialog(Dialog):
    def __init__(self, window: Window, parent: QWidget) -> None:
        self.form = form = Ui_Restore()
        super().__init__(parent, form)
        self.help_page, self._window, self._parent = "records", window, parent
        self._backups = list(window.store.backups)
        #: A heading in the list of backups: the time of day.
        time = tr("Time")
        #: A heading: how many finished games a backup holds.
        games = tr("Games", "count")
        #: A heading, over "Before Import", "Daily backup" and their like.
        made = tr("Made")
        headings = tr("Date"), right(time), right(games), made
        fill_table(form.table, headings, list(map(_row, self._backups)), _LINES)
        form.pages.setFixedHeight(form.table.minimumHeight())
        form.pages.setCurrentWidget(form.table if self._backups else form.empty)
        form.restore.setEnabled(bool(self._backups))
        form.restore.clicked.connect(self._ask)
        form.table.itemDoubleClicked.connect(self._ask)
        if first := form.table.topLevelItem(0):
            form.table.setCurrentItem(first)
        (form.table if first else form.shut).setFocus()
        (form.restore if first else form.shut).setDefault(True)

    def _ask(self) -> None:
        backup = self._backups[self.form.table.currentIndex().row()]
        question = tr(
            "Take the records of both games back to the backup of {date}?\n"
            "Your present records are backed up first.",
            date=short_date(backup.made.date()),
        )
        ask(self, self.windowTitle(), question, partial(self._restore, backup))

    def _restore(self, backup: Backup) -> None:
        window, parent, title = self._window, self._parent, self.windowTitle()
        transfer = suite_transfer(window)

        def finish(_: None) -> None:
            transfer.finish()
            window.activated()
            tell(parent, title, tr("Your records are as they were in that backup."))

        def refusal(cause: str) -> str:
            return tr("Cannot restore {file}: {cause}.", file=backup.path.name, cause=cause)

        self.accept()
        work = partial(transfer.restore, backup)
        run_job(parent, title, tr("Restoring your records..."), work, finish, refusal)
