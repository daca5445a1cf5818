"""How each Windows 3.1 control is painted. `style.py` says when."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPalette
from PySide6.QtWidgets import (
    QStyle,
    QStyleOption,
    QStyleOptionButton,
    QStyleOptionHeader,
    QStyleOptionMenuItem,
    QStyleOptionSlider,
)

from qtretro.shell.style import pixels
from qtretro.shell.style.pixels import CENTRE, LEFT, bevel, box, inset, stencil, write, write_label
from qtretro.shell.style.schemes import Group, Role

State = QStyle.StateFlag
Part = QStyle.SubControl

BAR_HEIGHT = 18
MENU_MARGIN = 16
INDICATOR = 13
LABEL_GAP = 5
SCROLL_BAR = 17

_TICK = """
    .......##
    ......##.
    .....##..
    ##..##...
    .####....
    ..##.....
"""
_RADIO = """
    ....#####....
    ..##ooooo##..
    .#ooooooooo#.
    .#oooxxxooo#.
    #oooxxxxxooo#
    #ooxxxxxxxoo#
    #ooxxxxxxxoo#
    #ooxxxxxxxoo#
    #oooxxxxxooo#
    .#oooxxxooo#.
    .#ooooooooo#.
    ..##ooooo##..
    ....#####....
"""


def ink(option: QStyleOption, role: Role) -> QColor:
    enabled = option.state & State.State_Enabled
    return option.palette.color(Group.Active if enabled else Group.Disabled, role)


def button_face(
    painter: QPainter, rect: QRect, palette: QPalette, *, down: bool, lit: int = 2
) -> None:
    face, light, dark = (palette.color(role) for role in (Role.Button, Role.Light, Role.Dark))
    if down:
        bevel(painter, rect, face, dark, lit=1, shaded=0)
    else:
        bevel(painter, rect, face, light, dark, lit=lit)


def focus_box(painter: QPainter, rect: QRect, colour: QColor) -> None:
    pixels.keep_crisp(painter)
    box(painter, rect, pixels.dither(colour))


def remembered(
    paint: Callable[[QPainter, QStyleOptionButton], None],
    painter: QPainter,
    option: QStyleOptionButton,
) -> None:
    """Paint a button once in each state, as Qt's own styles do. Set Up shows thirteen at once."""
    state = option.state.value, option.features.value, option.palette.cacheKey()
    looks = paint.__name__, option.text, painter.font().key(), state
    pixels.stamp(painter, option.rect, looks, lambda artist: paint(artist, option))


def push_button(painter: QPainter, option: QStyleOptionButton) -> None:
    outline, face = ink(option, Role.Shadow), inset(option.rect, 1)
    box(painter, option.rect, outline, cut=1)
    if option.features & QStyleOptionButton.ButtonFeature.DefaultButton:
        box(painter, face, outline)
        face = inset(face, 1)
    down = bool(option.state & (State.State_Sunken | State.State_On))
    button_face(painter, face, option.palette, down=down)
    place, text = option.rect.translated(down, down), ink(option, Role.ButtonText)
    label = write_label(painter, place, option.text, text, CENTRE)
    if option.state & State.State_HasFocus:
        focus_box(painter, label.adjusted(-2, 0, 1, 1), text)


def check_box(painter: QPainter, option: QStyleOption) -> None:
    rect, colour = option.rect, ink(option, Role.Text)
    painter.fillRect(rect, ink(option, Role.Base))
    box(painter, rect, colour)
    if option.state & State.State_Sunken:
        box(painter, inset(rect, 1), colour)
    if option.state & State.State_On:
        for step in range(INDICATOR):
            painter.fillRect(rect.x() + step, rect.y() + step, 1, 1, colour)
            painter.fillRect(rect.right() - step, rect.y() + step, 1, 1, colour)


def radio_button(painter: QPainter, option: QStyleOptionButton) -> None:
    """In one go: Qt would call the style five times for the parts."""
    whole, colour = QRect(option.rect), ink(option, Role.WindowText)
    corner = whole.topLeft() + QPoint(0, (whole.height() - INDICATOR) // 2)
    ring, base = ink(option, Role.Text), ink(option, Role.Base)
    stencil(painter, corner, _RADIO, ring)
    stencil(painter, corner, _RADIO, base, "o")
    stencil(painter, corner, _RADIO, ring if option.state & State.State_On else base, "x")
    place = whole.adjusted(INDICATOR + LABEL_GAP - 1, 0, 0, 0)
    label = write_label(painter, place, option.text, colour)
    if option.state & State.State_HasFocus:
        focus_box(painter, label.adjusted(-3, -2, 3, 2) & whole, ring)


def _menu_background(painter: QPainter, option: QStyleOptionMenuItem) -> QColor:
    """Fill an item's row, and return the colour to write on it."""
    selected = option.state & State.State_Selected
    painter.fillRect(option.rect, ink(option, Role.Highlight if selected else Role.Window))
    if not selected:
        return ink(option, Role.WindowText)
    return ink(option, Role.HighlightedText if option.state & State.State_Enabled else Role.Mid)


def menu_bar_item(painter: QPainter, option: QStyleOptionMenuItem) -> None:
    write_label(painter, option.rect, option.text, _menu_background(painter, option), CENTRE)


def menu_bar(painter: QPainter, option: QStyleOption) -> None:
    rect = option.rect
    painter.fillRect(rect, ink(option, Role.Window))
    painter.fillRect(rect.x(), rect.bottom(), rect.width(), 1, ink(option, Role.Shadow))


def menu_item(painter: QPainter, option: QStyleOptionMenuItem) -> None:
    rect, colour = option.rect, _menu_background(painter, option)
    if option.menuItemType == QStyleOptionMenuItem.MenuItemType.Separator:
        painter.fillRect(rect.x(), rect.center().y(), rect.width(), 1, ink(option, Role.Shadow))
        return
    if option.checked:
        stencil(painter, rect.topLeft() + QPoint(3, 6), _TICK, colour)
    label, _, key = option.text.partition("\t")
    row = rect.adjusted(MENU_MARGIN, 0, -MENU_MARGIN, 0)
    write_label(painter, row, label, colour)
    row.setLeft(row.right() - option.reservedShortcutWidth)
    write(painter, row, key, colour)
    if option.menuItemType == QStyleOptionMenuItem.MenuItemType.SubMenu:
        tip = QPoint(rect.right() - 6, rect.center().y())
        pixels.triangle(painter, tip, Qt.ArrowType.RightArrow, colour)


def column_heading(painter: QPainter, option: QStyleOptionHeader) -> None:
    menu_bar(painter, option)
    align = option.textAlignment & Qt.AlignmentFlag.AlignHorizontal_Mask or LEFT
    place = option.rect.adjusted(3, 0, -3, -1)
    write(painter, place, option.text, ink(option, Role.Text), align | pixels.Align.AlignVCenter)


def scroll_bar_part(option: QStyleOptionSlider, part: Part) -> QRect:
    """Where a part lies. Neighbours share their outlines, and the thumb is always square."""
    across = option.orientation == Qt.Orientation.Horizontal
    length = option.rect.width() if across else option.rect.height()
    step = SCROLL_BAR - 1
    groove = length - 2 * step
    thumb = step + QStyle.sliderPositionFromValue(
        option.minimum, option.maximum, option.sliderPosition, groove - SCROLL_BAR
    )
    start, size = {
        Part.SC_ScrollBarSubLine: (0, SCROLL_BAR),
        Part.SC_ScrollBarAddLine: (length - SCROLL_BAR, SCROLL_BAR),
        Part.SC_ScrollBarGroove: (step, groove),
        Part.SC_ScrollBarSlider: (thumb, SCROLL_BAR),
        Part.SC_ScrollBarSubPage: (step, thumb - step),
        Part.SC_ScrollBarAddPage: (thumb + SCROLL_BAR, length - step - thumb - SCROLL_BAR),
    }.get(part, (0, 0))
    return QRect(start, 0, size, SCROLL_BAR) if across else QRect(0, start, SCROLL_BAR, size)


def scroll_bar(painter: QPainter, option: QStyleOptionSlider) -> None:
    outline, arrow = ink(option, Role.Shadow), Qt.ArrowType
    painter.fillRect(option.rect, ink(option, Role.Mid))
    box(painter, option.rect, outline)
    across = option.orientation == Qt.Orientation.Horizontal
    for part, pointing in (
        (Part.SC_ScrollBarSubLine, arrow.LeftArrow if across else arrow.UpArrow),
        (Part.SC_ScrollBarAddLine, arrow.RightArrow if across else arrow.DownArrow),
        (Part.SC_ScrollBarSlider, None),
    ):
        rect = scroll_bar_part(option, part)
        held = option.state & State.State_Sunken and option.activeSubControls & part
        down = bool(pointing and held)
        box(painter, rect, outline)
        button_face(painter, inset(rect, 1), option.palette, down=down, lit=1)
        if pointing:
            centre = rect.translated(down, down).center()
            pixels.triangle(painter, centre, pointing, ink(option, Role.ButtonText), stem=3)
        elif option.state & State.State_HasFocus:
            focus_box(painter, inset(rect, 4), ink(option, Role.ButtonText))
