"""Keeping a dialog on a small screen, in a language whose words are long."""

from collections.abc import Iterable

from PySide6.QtWidgets import QLayout, QWidget

from qtretro.shell.geometry.screens import DIALOG_ROOM
from qtretro.shell.style.assets import Face, font

TABLE_ROOM = DIALOG_ROOM.width() - 32
"""The width inside the widest dialog's frame and margins."""


def narrow_while_wide(dialog: QWidget, *groups: Iterable[QWidget]) -> None:
    """Set one group of like widgets after another in the small face, until the dialog fits."""
    for group in groups:
        # A hidden dialog's layouts do not hear of changes.
        for layout in dialog.findChildren(QLayout):
            layout.invalidate()
        if dialog.sizeHint().width() <= DIALOG_ROOM.width():
            return
        for widget in group:
            widget.setFont(font(Face.SMALL))
