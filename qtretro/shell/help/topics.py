"""What Search and History share: a list of pages, and a button that goes to one."""

from collections.abc import Iterable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidgetItem, QWidget

from qtretro.forms.help_history import Ui_HelpHistory
from qtretro.forms.help_search import Ui_HelpSearch
from qtretro.shell.dialogs import Dialog
from qtretro.shell.help.pages import Page

_NAME = Qt.ItemDataRole.UserRole


class TopicsDialog(Dialog):
    chosen = Signal(str)

    def __init__(self, parent: QWidget, form: Ui_HelpHistory | Ui_HelpSearch) -> None:
        self.form = form
        super().__init__(parent, form)
        self.help_page = "help"
        form.goTo.clicked.connect(self._go)
        form.topics.itemDoubleClicked.connect(self._go)

    def list_topics(self, pages: Iterable[Page]) -> None:
        self.form.topics.clear()
        for page in pages:
            QListWidgetItem(page.title, self.form.topics).setData(_NAME, page.name)
        self.form.topics.setCurrentRow(0)
        has_pages = self.form.topics.count() > 0
        self.form.goTo.setEnabled(has_pages)
        # An empty list has nowhere to show the focus.
        policy = Qt.FocusPolicy
        self.form.topics.setFocusPolicy(policy.StrongFocus if has_pages else policy.NoFocus)

    def _go(self) -> None:
        self.accept()
        self.chosen.emit(self.form.topics.currentItem().data(_NAME))
