"""Picking a card back."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from qtretro.core.messages import tr
from qtretro.forms.golf_backs import Ui_Backs
from qtretro.golf.model.options import Back
from qtretro.golf.view import art
from qtretro.shell.dialogs import Dialog
from qtretro.shell.style.icons import fill_icons


class BacksDialog(Dialog):
    def __init__(self, parent: QWidget, current: Back, choose: Callable[[Back], None]) -> None:
        self.form = form = Ui_Backs()
        super().__init__(parent, form)
        #: A golf course, on the back of a card. Each of the four designs has up to 14 letters.
        names = tr("Links"), tr("Galleon"), tr("Parrot"), tr("Castle")
        labels = dict(zip(Back, names, strict=True))
        fill_icons(form.backs, {back.value: (labels[back], art.back(back)) for back in Back})
        form.backs.setCurrentRow(list(Back).index(current))
        form.backs.doubleClicked.connect(self.accept)
        form.backs.setFocus()
        self.accepted.connect(lambda: choose(list(Back)[form.backs.currentRow()]))
