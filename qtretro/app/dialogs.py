"""The suite's own dialogs, which no start needs. `suite_commands.dialogs` imports them."""

from PySide6.QtCore import QEventLoop

from qtretro.app.control_panel import ControlPanel
from qtretro.core.messages import tr
from qtretro.core.worker import Worker
from qtretro.shell import progress
from qtretro.shell.records import restore, transfer
from qtretro.shell.window import Window


def show_control_panel(window: Window, focus: str = "") -> None:
    panel = ControlPanel(window, window.store)
    if focus == panel.form.languages.objectName():
        panel.form.languages.setFocus()
    panel.pop_up()


def export_records(window: Window) -> None:
    transfer.export_records(window, window)


def import_records(window: Window) -> None:
    transfer.import_records(window, window)


def restore_records(window: Window) -> None:
    restore.restore_records(window, window)


def wait_for_migration(worker: Worker[None]) -> None:
    worker.join(progress.PATIENCE_S)
    if worker.is_alive():
        text, loop = tr("Bringing your records up to this version..."), QEventLoop()
        dialog = progress.ProgressDialog(None, "qtretro", text, worker, can_cancel=False)
        dialog.finished.connect(loop.quit)
        dialog.pop_up()
        loop.exec()
