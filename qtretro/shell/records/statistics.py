"""The Statistics page."""

from collections.abc import Callable, Sequence

from qtretro.core.messages import tr
from qtretro.shell.dialogs import Dialog
from qtretro.shell.fitting import TABLE_ROOM
from qtretro.shell.records.tables import Rows, fill_table, new_table, spread_columns
from qtretro.shell.records.window import Page

_LINES = 15


class StatisticsPage(Page):
    def __init__(self, dialog: Dialog, headings: Sequence[str], rows: Callable[[], Rows]) -> None:
        super().__init__(dialog)
        self._headings, self._rows = headings, rows
        self.table = new_table(self, tr("Statistics"))
        self.column.addWidget(self.table)
        self.setFocusProxy(self.table)

    def refresh(self) -> None:
        fill_table(self.table, self._headings, self._rows(), _LINES)
        spread_columns(self.table, TABLE_ROOM)
