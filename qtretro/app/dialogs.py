"""The suite's own dialogs, which no start needs. `suite_commands.dialogs` imports them."""

from collections.abc import Callable

from PySide6.QtCore import QEventLoop

from qtretro.app.control_panel import ControlPanel
from qtretro.core.messages import tr
from qtretro.core.worker import Worker
from qtretro.shell import progress
from qtretro.shell.records.restore import RestoreDialog
from qtretro.shell.records.transfer import export_records, import_records
from qtretro.shell.window import Window


def show_control_panel(window: Window, focus: str = "") -> None:
    ControlPanel(window, focus).pop_up()


COMMANDS: dict[str, Callable[[Window], None]] = {
    "actionControlPanel": show_control_panel,
    "actionExport": lambda window: export_records(window, window),
    "actionImport": lambda window: import_records(window, window),
    "actionRestore": lambda window: RestoreDialog(window, window).pop_up(),
}


def wait_for_migration(worker: Worker[None]) -> None:
    worker.join(progress.PATIENCE_S)
    if worker.is_alive():
        text, loop = tr("Bringing your records up to this version..."), QEventLoop()
        dialog = progress.ProgressDialog(None, "qtretro", text, worker, can_cancel=False)
        dialog.finished.connect(loop.quit)
        dialog.pop_up()
        loop.exec()
