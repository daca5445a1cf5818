"""A list of pictures over their labels, as in Program Manager."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPixmap
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from qtretro.shell.style import pixels
from qtretro.shell.style.assets import Face, font
from qtretro.shell.style.controls import focus_box
from qtretro.shell.style.schemes import Role

Index = QModelIndex | QPersistentModelIndex

NAME = Qt.ItemDataRole.UserRole

_CELL_WIDTH = 90
_ICON, _LINE, _BESIDE = 32, 13, 10


def _label(text: str) -> tuple[list[str], int]:
    """Its lines, and their width."""
    metrics = QFontMetrics(font(Face.SMALL))
    lines = pixels.in_two_lines(metrics, text, _CELL_WIDTH - _BESIDE)
    return lines, max(map(metrics.horizontalAdvance, lines))


class _IconPainter(QStyledItemDelegate):
    """Choosing an icon lights up its label. A larger picture is framed as well."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        lines, width = _label(index.data())
        height = index.data(Qt.ItemDataRole.DecorationRole).height() + 17 + _LINE * len(lines)
        return QSize(max(_CELL_WIDTH, width + _BESIDE), height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, text, palette = option.rect, index.data(), option.palette
        art: QPixmap = index.data(Qt.ItemDataRole.DecorationRole)
        place = art.rect().translated(cell.x() + (cell.width() - art.width()) // 2, cell.y() + 8)
        chosen = option.state & QStyle.StateFlag.State_Selected
        ground = palette.color(Role.Highlight if chosen else Role.Base)
        if art.width() > _ICON:
            painter.fillRect(pixels.inset(place, -4), ground)
        pixels.keep_crisp(painter)
        painter.drawPixmap(place.topLeft(), art)
        painter.setFont(font(Face.SMALL))
        lines, width = _label(text)
        left = cell.center().x() + 1 - (width + 5) // 2
        label = QRect(left, place.bottom() + 5, width + 5, _LINE * len(lines) + 1)
        painter.fillRect(label, ground)
        ink = palette.color(Role.HighlightedText if chosen else Role.Text)
        for number, line in enumerate(lines):
            row = QRect(left + 3, label.y() + _LINE * number, width, _LINE + 1)
            pixels.write(painter, row, line, ink, pixels.CENTRE)
        if option.state & QStyle.StateFlag.State_HasFocus:
            focus_box(painter, pixels.inset(label, -2), palette.color(Role.Text))


def fill_icons(view: QListWidget, icons: dict[str, tuple[str, QPixmap]]) -> None:
    """Add a label and a picture for each name, which the item keeps in the NAME role."""
    view.setItemDelegate(_IconPainter(view))
    for name, (label, art) in icons.items():
        item = QListWidgetItem(label, view)
        item.setData(NAME, name)
        item.setData(Qt.ItemDataRole.DecorationRole, art)
    view.setCurrentRow(0)
