"""A list of games that reads only the rows on show, under headings that are buttons."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    Qt,
)
from PySide6.QtGui import QFontMetrics, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from qtretro.core.ledger.result import Result
from qtretro.core.messages import tr
from qtretro.shell.fitting import TABLE_ROOM
from qtretro.shell.records.tables import ROW_HEIGHT
from qtretro.shell.style import controls, pixels
from qtretro.shell.style.assets import Face, font
from qtretro.shell.style.controls import BAR_HEIGHT, SCROLL_BAR, State
from qtretro.shell.style.schemes import Group, Role
from qtretro.shell.table_reading import cell_name
from qtretro.storage.ledger.archive import SortedRows

Cells = Callable[[Result], Sequence[str]]
"""What each column says of a game."""

Index = QModelIndex | QPersistentModelIndex
Data = Qt.ItemDataRole

_ROOT, _ELIDE = QModelIndex(), Qt.TextElideMode.ElideRight
_LINES, _ARROW = 12, 11
_SETTINGS = (Face.DIALOG, 1), (Face.SMALL, 1), (Face.SMALL, 2)
_MARGINS = 6, 5, 4, 3
_ROOM = TABLE_ROOM - 1 - SCROLL_BAR


class Column(NamedTuple):
    label: str
    """The heading, with the hot letter that sorts by this column."""
    order: str
    """The SQL expression that `SortedRows` sorts by."""
    samples: Sequence[str]
    """Texts that it may hold. The column is as wide as the widest."""
    is_figure: bool = False
    highest_first: bool = False
    open_ended: bool = False
    """Its texts may be of any length, so it shares the room that is left over."""

    @property
    def heading(self) -> str:
        return pixels.plain_label(self.label)

    @property
    def side(self) -> Qt.AlignmentFlag:
        return pixels.RIGHT if self.is_figure else pixels.LEFT


class _Fit(NamedTuple):
    face: Face
    margin: int
    widths: list[int]
    lines: int
    """How many lines of text a row has."""


def _width(column: Column, metrics: QFontMetrics, lines: int) -> int:
    texts = column.samples
    if lines > 1:
        texts = [part for text in texts for part in pixels.in_two_lines(metrics, text, 0)]
    heading = metrics.horizontalAdvance(column.heading) + _ARROW
    return max([heading, *map(metrics.horizontalAdvance, texts)])


def _fit(columns: Sequence[Column]) -> _Fit:
    """The margins give way first, then the face, and then each row takes two lines."""
    for (face, lines), margin in product(_SETTINGS, _MARGINS):
        metrics = QFontMetrics(font(face))
        widths = [_width(each, metrics, lines) + 2 * margin for each in columns]
        if sum(widths) <= _ROOM:
            break
    while sum(widths) > _ROOM:
        widths[widths.index(max(widths))] -= 1
    open_ended = [number for number, column in enumerate(columns) if column.open_ended]
    for left, number in enumerate(open_ended):
        widths[number] += (_ROOM - sum(widths)) // (len(open_ended) - left)
    return _Fit(face, margin, widths, lines)


class _Model(QAbstractTableModel):
    def __init__(self, parent: QTableView, columns: Sequence[Column], cells: Cells) -> None:
        super().__init__(parent)
        self.rows: SortedRows | None = None
        self.order = ""
        """The order in words. The first cell says it: Orca hears no news while on a cell."""
        self._columns, self._cells = columns, lru_cache(maxsize=256)(cells)

    def rowCount(self, /, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows or ())

    def columnCount(self, /, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def headerData(self, section: int, way: Qt.Orientation, /, role: int = Data.DisplayRole) -> Any:
        is_heading = way == Qt.Orientation.Horizontal and role == Data.DisplayRole
        return self._columns[section].heading if is_heading else None

    def data(self, index: Index, /, role: int = Data.DisplayRole) -> Any:
        if role not in (Data.DisplayRole, Data.AccessibleTextRole):
            return None
        row = self.rows.at(index.row()) if self.rows and index.isValid() else None
        text = self._cells(row)[index.column()] if row else ""
        if text and role == Data.AccessibleTextRole:
            name = cell_name(self._columns[index.column()].heading, text)
            return name if index.row() or index.column() else f"{self.order} {name}"
        return text


class _Headings(QHeaderView):
    def __init__(self, parent: QTableView, columns: Sequence[Column], fit: _Fit) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self._columns, self._fit, self._held = columns, fit, -1
        self.sorted_by = 0, False
        self.setSectionsClickable(True)
        self.setSectionResizeMode(self.ResizeMode.Fixed)
        self.setFixedHeight(BAR_HEIGHT + 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._hold(self.logicalIndexAt(event.position().toPoint()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, point = self._held, event.position().toPoint()
        self._hold(-1)
        if held >= 0 and self.rect().contains(point) and self.logicalIndexAt(point) == held:
            self.sectionClicked.emit(held)

    def paintSection(self, painter: QPainter, rect: QRect, number: int) -> None:
        column, palette, down = self._columns[number], self.palette(), number == self._held
        painter.setFont(font(self._fit.face))
        painter.fillRect(rect, palette.color(Role.Shadow))
        face = rect.adjusted(0, 0, -(number < self.count() - 1), -1)
        controls.button_face(painter, face, palette, down=down, lit=1)
        place = rect.adjusted(self._fit.margin, 0, -self._fit.margin, -2).translated(down, down)
        ink = palette.color(Role.ButtonText)
        label = pixels.write_label(painter, place, column.label, ink, column.side)
        if number == self.sorted_by[0]:
            x = label.left() - 7 if column.is_figure else label.right() + 7
            way = Qt.ArrowType.DownArrow if self.sorted_by[1] else Qt.ArrowType.UpArrow
            pixels.triangle(painter, QPoint(x, place.center().y() + 1), way, ink)

    def _hold(self, number: int) -> None:
        self._held = number
        self.viewport().update()


class _Painter(QStyledItemDelegate):
    """Paints the cells, with the focus round a whole row."""

    def __init__(self, view: QTableView, columns: Sequence[Column], fit: _Fit) -> None:
        super().__init__(view)
        self._view, self._columns, self._fit = view, columns, fit

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index, /) -> None:
        rect, palette, chosen = option.rect, option.palette, option.state & State.State_Selected
        ink = palette.color(Group.Active, Role.HighlightedText if chosen else Role.Text)
        painter.fillRect(rect, palette.color(Group.Active, Role.Highlight if chosen else Role.Base))
        painter.setFont(font(self._fit.face))
        place, text = rect.adjusted(self._fit.margin, 0, -self._fit.margin, 0), index.data()
        metrics, side = painter.fontMetrics(), self._columns[index.column()].side
        lines = pixels.in_two_lines(metrics, text, place.width()) if self._fit.lines > 1 else [text]
        place.setHeight(rect.height() // len(lines))
        for line in lines:
            fits = metrics.horizontalAdvance(line) <= place.width()
            shown = line if fits else metrics.elidedText(line, _ELIDE, place.width())
            pixels.write(painter, place, shown, ink, side)
            place.translate(0, place.height())
        if chosen and self._view.hasFocus():
            whole = QRect(0, rect.y(), self._view.viewport().width(), rect.height())
            controls.focus_box(painter, whole, ink)


class HistoryList(QTableView):
    """A table, for a tree or a list would ask its model about every row."""

    def __init__(self, columns: Sequence[Column], cells: Cells) -> None:
        super().__init__()
        self._fit = fit = _fit(columns)
        self._model, self._headings = _Model(self, columns, cells), _Headings(self, columns, fit)
        self.setHorizontalHeader(self._headings)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self, columns, fit))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerItem)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        lines = self.verticalHeader()
        lines.hide()
        lines.setMinimumSectionSize(1)
        lines.setDefaultSectionSize(ROW_HEIGHT * fit.lines)
        for number, width in enumerate(fit.widths):
            self.setColumnWidth(number, width)
        self.setFixedHeight(BAR_HEIGHT + 3 + _LINES * ROW_HEIGHT)
        self._headings.setStretchLastSection(True)

    @property
    def rows(self) -> SortedRows | None:
        return self._model.rows

    @property
    def chosen(self) -> Result | None:
        index = self.currentIndex()
        return self.rows.at(index.row()) if self.rows and index.isValid() else None

    @property
    def cut_short(self) -> list[str]:
        """The texts of the chosen row that their columns have no room for."""
        fit, row = self._fit, self.currentIndex().row()
        metrics, texts = QFontMetrics(font(fit.face)), []
        for number, width in enumerate(fit.widths):
            text = self._model.index(row, number).data() or ""
            if metrics.horizontalAdvance(text) > fit.lines * (width - 2 * fit.margin):
                texts.append(text)
        return texts

    def show_rows(self, rows: SortedRows, sorted_by: int, *, descending: bool) -> None:
        self._headings.sorted_by = sorted_by, descending
        self._headings.viewport().update()
        heading = self._model.headerData(sorted_by, Qt.Orientation.Horizontal)
        self._model.order = (
            tr("Sorted by {heading}, descending.", heading=heading)
            if descending
            else tr("Sorted by {heading}, ascending.", heading=heading)
        )
        self._replace(rows)
        self._choose(0)

    def update_rows(self, rows: SortedRows) -> None:
        """Show newer rows in the same order. The chosen game stays chosen, wherever it stands."""
        chosen, number, bar = self.chosen, self.currentIndex().row(), self.verticalScrollBar()
        top = bar.value()
        if len(rows) == self._model.rowCount():
            self._model.rows = rows
            self.viewport().update()
        else:
            self._replace(rows)
        if chosen and not (self.chosen and self.chosen.id == chosen.id):
            found = rows.find(chosen)
            now = min(number, len(rows) - 1) if found is None else found
            self._choose(now)
            bar.setValue(top + now - number)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self._choose(0 if key == Qt.Key.Key_Home else self._model.rowCount() - 1)
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Do nothing, for Qt's search would read every row."""

    def selectionCommand(self, index: Index, /, event: Any = None) -> Any:
        # There is always a game for the buttons to act on, also after a click with Ctrl.
        flag = QItemSelectionModel.SelectionFlag
        return flag.ClearAndSelect | flag.Rows if index.isValid() else flag.NoUpdate

    def _replace(self, rows: SortedRows) -> None:
        self._model.beginResetModel()
        self._model.rows = rows
        self._model.endResetModel()
        self.updateGeometries()

    def _choose(self, number: int) -> None:
        self.setCurrentIndex(index := self._model.index(number, 0))
        self.scrollTo(index)
