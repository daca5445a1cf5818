"""The question that Clear asks."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from qtretro.forms.clear import Ui_Clear
from qtretro.shell.dialogs import Dialog
from qtretro.shell.style.assets import picture

_TEXT_WIDTH = 440


class ClearDialog(Dialog):
    """`clear` is told whether the History is to go too. A stray Enter or Y loses the least."""

    def __init__(
        self, parent: QWidget, question: str, history_too: str, clear: Callable[[bool], object]
    ) -> None:
        self.form = form = Ui_Clear()
        super().__init__(parent, form)
        self.setAccessibleDescription(question)
        form.icon.setPixmap(picture("icons/question"))
        form.text.setText(question)
        if form.text.sizeHint().width() > _TEXT_WIDTH:
            form.text.setWordWrap(True)
            form.text.setFixedWidth(_TEXT_WIDTH)
        form.history.setText(history_too)
        self.bind_hot_letter(form.history)
        form.no.setFocus()
        self.accepted.connect(lambda: clear(form.history.isChecked()))
