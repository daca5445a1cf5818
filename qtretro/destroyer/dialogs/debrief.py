"""Debrief's controls, in the window's corner."""

from PySide6.QtWidgets import QWidget

from qtretro.forms.destroyer_debrief import Ui_Debrief
from qtretro.shell.dialogs import Dialog


class DebriefDialog(Dialog):
    """Its scroll bar counts the shots of both sides."""

    def __init__(self, parent: QWidget, shots: int) -> None:
        self.form = form = Ui_Debrief()
        super().__init__(parent, form, child=True)
        form.shot.setInvertedControls(False)
        form.shot.setMaximum(shots)
        for button in (form.wasted, form.cancel):
            self.bind_hot_letter(button)
        self.show()
        form.shot.setFocus()
