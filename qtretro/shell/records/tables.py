"""Tables of plain text that fit a small screen, and the radio buttons that choose among them."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QButtonGroup,
    QLabel,
    QLayout,
    QRadioButton,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from qtretro.shell.figures import short_date
from qtretro.shell.fitting import TABLE_ROOM
from qtretro.shell.keyboard.hot_letters import click_on_hot_letter
from qtretro.shell.style.assets import Face, font
from qtretro.shell.style.controls import BAR_HEIGHT, SCROLL_BAR
from qtretro.shell.table_reading import name_cells

Rows = Sequence[Sequence[object]]

ROW_HEIGHT = 15


def right(heading: str) -> str:
    """Marks a heading whose column is set to the right."""
    return f">{heading}"


def new_table(parent: QWidget, name: str) -> QTreeWidget:
    table = QTreeWidget(parent)
    table.setRootIsDecorated(False)
    table.setAllColumnsShowFocus(True)
    table.setAccessibleName(name)
    return table


def empty_note(parent: QWidget, text: str) -> QLabel:
    """What stands in the place of a list or a plot that has nothing to show."""
    note = QLabel(text, parent, wordWrap=True, margin=8, alignment=Qt.AlignmentFlag.AlignCenter)
    note.setFrameShape(QLabel.Shape.StyledPanel)
    return note


def fill_table(table: QTreeWidget, headings: Sequence[str], rows: Rows, lines: int) -> None:
    """Show rows as plain text, in a table `lines` high and as wide as they need.

    If that is too wide, the small face is used, and then the widest columns are cut short.
    """
    chosen, header = table.currentIndex().row(), table.header()
    table.clear()
    table.setColumnCount(len(headings))
    table.setHeaderLabels([heading.removeprefix(">") for heading in headings])
    items = [QTreeWidgetItem(table, list(map(_cell, row))) for row in rows]
    for column, heading in enumerate(headings):
        side = Qt.AlignmentFlag.AlignRight if heading[:1] == ">" else Qt.AlignmentFlag.AlignLeft
        # Words would otherwise touch the figures that are set to the right before them.
        gap = "  " * (column > 1 and headings[column - 1][:1] == ">" != heading[:1])
        for item in (table.headerItem(), *items):
            if item.text(column):
                item.setText(column, gap + item.text(column))
            item.setTextAlignment(column, side | Qt.AlignmentFlag.AlignVCenter)
    name_cells(table, items)
    scrolls, policy = len(rows) > lines, Qt.ScrollBarPolicy
    table.setHorizontalScrollBarPolicy(policy.ScrollBarAlwaysOff)
    table.setVerticalScrollBarPolicy(
        policy.ScrollBarAlwaysOn if scrolls else policy.ScrollBarAlwaysOff
    )
    trim = 2 + SCROLL_BAR * scrolls
    widths = _fit_columns(table, [table.headerItem(), *items], TABLE_ROOM - trim)
    header.setStretchLastSection(False)
    header.setSectionsMovable(False)
    header.setMinimumSectionSize(1)
    header.setSectionResizeMode(header.ResizeMode.Fixed)
    for column, width in enumerate(widths):
        table.setColumnWidth(column, width)
    header.setStretchLastSection(True)
    table.setMinimumWidth(sum(widths) + trim)
    table.setFixedHeight(BAR_HEIGHT + 2 + lines * max(ROW_HEIGHT, table.sizeHintForRow(0)))
    if 0 <= chosen < len(items):
        table.setCurrentItem(items[chosen])


def spread_columns(table: QTreeWidget, width: int) -> None:
    """Widen a filled table, with an equal share for each column."""
    share = (width - table.minimumWidth()) // table.columnCount()
    for column in range(table.columnCount() - 1):
        table.setColumnWidth(column, table.columnWidth(column) + share)


def add_choices(owner: QWidget, row: QLayout, labels: Sequence[str], first: int) -> QButtonGroup:
    """A radio button for each label, with its number as its id and its hot letter in `owner`."""
    group = QButtonGroup(row)
    for number, label in enumerate(labels):
        row.addWidget(button := QRadioButton(label))
        button.setChecked(number == first)
        group.addButton(button, number)
        click_on_hot_letter(owner, button)
    return group


def _cell(value: object) -> str:
    return short_date(value) if isinstance(value, date) else str(value)


def _fit_columns(table: QTreeWidget, items: Sequence[QTreeWidgetItem], room: int) -> list[int]:
    for face, margins in (Face.DIALOG, 16), (Face.DIALOG, 10), (Face.SMALL, 16), (Face.SMALL, 10):
        table.setFont(font(face))
        table.header().setFont(font(face))
        measure, columns = table.fontMetrics().horizontalAdvance, range(table.columnCount())
        widths = [max(measure(item.text(at)) for item in items) + margins for at in columns]
        if sum(widths) <= room:
            break
    while sum(widths) > room:
        widths[widths.index(max(widths))] -= 1
    return widths
