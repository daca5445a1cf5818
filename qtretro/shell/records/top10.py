"""The dialog that shows a game's Top 10, or several of them, and the asking of a name."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QLayout,
    QPushButton,
    QRadioButton,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from qtretro.core.messages import tr
from qtretro.core.scores import PLACES
from qtretro.forms.top10 import Ui_Top10
from qtretro.shell.dialogs import Dialog, NameDialog, ask
from qtretro.shell.figures import short_date
from qtretro.shell.fitting import TABLE_ROOM, narrow_while_wide
from qtretro.shell.records.clear import erase
from qtretro.shell.style.assets import Face, font, picture
from qtretro.shell.style.controls import BAR_HEIGHT, SCROLL_BAR
from qtretro.shell.style.pixels import split_label
from qtretro.shell.table_reading import name_cells
from qtretro.storage.high_scores import HighScores, Place

Rows = Sequence[Sequence[object]]

_ROW_HEIGHT = 15


def right(heading: str) -> str:
    """Marks a heading whose column is set to the right."""
    return f">{heading}"


def helped_mark(helped: bool) -> str:
    #: In a narrow column: the player had advice in this game.
    return tr("helped") if helped else ""


def ask_name(
    parent: QWidget, place: Place[Any], praise: str, show_list: Callable[[Any], None] | None = None
) -> NameDialog:
    """`show_list` is given the entry, once the player has entered a name."""
    dialog = NameDialog(parent, praise, place.entry.name)

    def finished(accepted: int) -> None:
        place.settle(dialog.name)
        if accepted and show_list:
            show_list(replace(place.entry, name=dialog.name))

    dialog.finished.connect(finished)
    dialog.pop_up()
    return dialog


class Listing(NamedTuple):
    """One list. Its label has a hot letter."""

    label: str
    headings: Sequence[str]
    rows: Callable[[], Rows]
    high_scores: Callable[[], HighScores[Any]]
    """What Erase empties."""


def _cell(value: object) -> str:
    return short_date(value) if isinstance(value, date) else str(value)


def fill_table(table: QTreeWidget, headings: Sequence[str], rows: Rows, lines: int) -> None:
    """Show rows as plain text, in a table as wide as they need and `lines` high."""
    table.clear()
    table.setColumnCount(len(headings))
    table.setHeaderLabels([heading.removeprefix(">") for heading in headings])
    items = [QTreeWidgetItem(table, list(map(_cell, row))) for row in rows]
    metrics, header = table.fontMetrics(), table.header()
    header.setStretchLastSection(False)
    header.setSectionsMovable(False)
    header.setMinimumSectionSize(1)
    header.setSectionResizeMode(header.ResizeMode.Fixed)
    for column, heading in enumerate(headings):
        side = Qt.AlignmentFlag.AlignRight if heading[:1] == ">" else Qt.AlignmentFlag.AlignLeft
        # Words would otherwise touch the figures that are set to the right before them.
        gap = "  " * (column > 1 and headings[column - 1][:1] == ">" != heading[:1])
        width = 0
        for item in (table.headerItem(), *items):
            if item.text(column):
                item.setText(column, gap + item.text(column))
            item.setTextAlignment(column, side | Qt.AlignmentFlag.AlignVCenter)
            width = max(width, metrics.horizontalAdvance(item.text(column)))
        table.setColumnWidth(column, width + 16)
    name_cells(table, items)
    scrolls = len(rows) > lines
    policy = Qt.ScrollBarPolicy
    table.setHorizontalScrollBarPolicy(policy.ScrollBarAlwaysOff)
    table.setVerticalScrollBarPolicy(
        policy.ScrollBarAlwaysOn if scrolls else policy.ScrollBarAlwaysOff
    )
    table.setMinimumWidth(header.length() + 2 + (SCROLL_BAR if scrolls else 0))
    table.setFixedHeight(BAR_HEIGHT + 2 + lines * max(_ROW_HEIGHT, table.sizeHintForRow(0)))
    header.setStretchLastSection(True)


def _narrow(table: QTreeWidget, room: int) -> None:
    """The widest columns give way, and their texts end in an ellipsis."""
    for _ in range(table.minimumWidth() - room):
        widest = max(range(table.columnCount() - 1), key=table.columnWidth)
        table.setColumnWidth(widest, table.columnWidth(widest) - 1)
    table.setMinimumWidth(min(table.minimumWidth(), room))


def line_up(*tables: QTreeWidget) -> None:
    """Give filled tables, which stand one above another, the same columns."""
    for table in tables:
        table.header().setStretchLastSection(False)
    for column in range(tables[0].columnCount()):
        widest = max(table.columnWidth(column) for table in tables)
        for table in tables:
            table.setMinimumWidth(table.minimumWidth() + widest - table.columnWidth(column))
            table.setColumnWidth(column, widest)


def add_choices(dialog: Dialog, row: QLayout, labels: Sequence[str], first: int) -> QButtonGroup:
    """A radio button for each label, with its number as its id."""
    group = QButtonGroup(dialog)
    for number, label in enumerate(labels):
        button = QRadioButton(label, dialog)
        button.setChecked(number == first)
        row.addWidget(button)
        group.addButton(button, number)
        dialog.bind_hot_letter(button)
    return group


class Top10Dialog(Dialog):
    def __init__(
        self, parent: QWidget, listings: Sequence[Listing], first: int = 0, row: int = -1
    ) -> None:
        """Opens on `listings[first]`, with the given row picked out."""
        self.form = form = Ui_Top10()
        super().__init__(parent, form)
        self._listings = listings
        self._choice = add_choices(self, form.choices, [each.label for each in listings], first)
        form.icon.setPixmap(picture("icons/trophy"))
        self._choice.idClicked.connect(self.show_chosen)
        form.erase.clicked.connect(self._ask_to_erase)
        self.show_chosen()
        if item := form.table.topLevelItem(row):
            form.table.setCurrentItem(item)
        form.ok.setFocus()

    @property
    def chosen(self) -> int:
        return self._choice.checkedId()

    @property
    def _listing(self) -> Listing:
        return self._listings[self.chosen]

    @property
    def list_name(self) -> str:
        return "".join(split_label(self._listing.label))

    def pop_up(self, centre: QPoint | None = None) -> None:
        narrow_while_wide(self, self.findChildren(QRadioButton) + self.findChildren(QCheckBox))
        super().pop_up(centre)

    def add_button(self, label: str) -> QPushButton:
        """After Erase."""
        button, row = QPushButton(label, self), self.form.layout3
        row.insertWidget(row.count() - 1, button)
        self.bind_hot_letter(button)
        return button

    def show_chosen(self) -> None:
        form = self.form
        rows = [(f"{place}.", *row) for place, row in enumerate(self._listing.rows(), 1)]
        for face in (Face.DIALOG, Face.SMALL):
            form.table.setFont(font(face))
            form.table.header().setFont(font(face))
            fill_table(form.table, (right(""), *self._listing.headings), rows, PLACES)
            if form.table.minimumWidth() <= TABLE_ROOM:
                break
        _narrow(form.table, TABLE_ROOM)
        form.pages.setFixedHeight(form.table.minimumHeight())
        form.pages.setCurrentWidget(form.table if rows else form.empty)
        form.erase.setEnabled(bool(rows))

    def _ask_to_erase(self) -> None:
        #: The name is that of the list, such as "Classic".
        question = tr("Erase this Top 10 ({name})?", name=self.list_name)
        ask(self, tr("Erase"), question, self._erase)

    def _erase(self) -> None:
        self.form.ok.setFocus()
        erase(self, self._listing.high_scores(), self.show_chosen)
