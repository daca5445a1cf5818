"""Choosing a course by its code."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from qtretro.core.messages import InputError
from qtretro.forms.golf_course import Ui_Course
from qtretro.golf.round.model import Course
from qtretro.shell.dialogs import Dialog, tell


class CourseDialog(Dialog):
    def __init__(self, parent: QWidget, last: str, choose: Callable[[Course], None]) -> None:
        self.form = form = Ui_Course()
        super().__init__(parent, form)
        self.help_page = "golf-round"
        self._choose = choose
        form.paste.clicked.connect(self._paste)
        form.code.setText(last)
        form.code.selectAll()
        form.code.setFocus()

    def accept(self) -> None:
        try:
            course = Course.parse(self.form.code.text())
        except InputError as error:
            tell(self, self.windowTitle(), error.text, "warning")
            self.form.code.setFocus()
        else:
            super().accept()
            self._choose(course)

    def _paste(self) -> None:
        self.form.code.selectAll()
        self.form.code.paste()
        self.form.code.setFocus()
