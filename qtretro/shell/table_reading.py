"""Lets a screen reader read a table's rows, with their headings."""

from PySide6.QtCore import QEvent, QModelIndex, QObject, Qt, QTimer
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from qtretro.core.messages import tr


def cell_name(heading: str, value: str) -> str:
    """Orca reads a row from end to end but not the headings, so each cell carries its own."""
    return tr("{heading}: {value}", heading=heading, value=value)


def name_cells(table: QTreeWidget, rows: list[QTreeWidgetItem]) -> None:
    for column in range(table.columnCount()):
        heading = table.headerItem().text(column).strip()
        for row in rows:
            if heading and (value := row.text(column).strip()):
                row.setData(column, Qt.ItemDataRole.AccessibleTextRole, cell_name(heading, value))
    if not any(isinstance(each, _RowPicker) for each in table.children()):
        table.installEventFilter(_RowPicker(table))


class _RowPicker(QObject):
    """Of a table that is entered with no row picked out, Orca reads only the name."""

    def __init__(self, table: QTreeWidget) -> None:
        super().__init__(table)
        self._table = table

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and QAccessible.isActive():
            QTimer.singleShot(0, self, self._pick)
        return False

    def _pick(self) -> None:
        table = self._table
        if not table.selectedItems() and (first := table.topLevelItem(0)):
            # Qt has made it current in silence, and tells only of a change.
            table.setCurrentIndex(QModelIndex())
            table.setCurrentItem(first)
