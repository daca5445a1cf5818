"""A list of pictures over their labels, as in Program Manager."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap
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

NAME = Qt.ItemDataRole.UserRole

_CELL_WIDTH = 90
_ICON = 32


class _IconPainter(QStyledItemDelegate):
    """Choosing an icon lights up its label. A larger picture is framed as well."""

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return QSize(_CELL_WIDTH, index.data(Qt.ItemDataRole.DecorationRole).height() + 30)

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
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
        width = painter.fontMetrics().horizontalAdvance(text) + 5
        label = QRect(cell.center().x() + 1 - width // 2, place.bottom() + 5, width, 14)
        painter.fillRect(label, ground)
        ink = palette.color(Role.HighlightedText if chosen else Role.Text)
        pixels.write(painter, label.adjusted(3, 0, 0, 0), text, ink)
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
