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
        super().__init__(parent, form)
        self.help_page = "help"
        self._topics, self._go_to = form.topics, form.goTo
        form.goTo.clicked.connect(self._go)
        form.topics.itemDoubleClicked.connect(self._go)

    def list_topics(self, pages: Iterable[Page]) -> None:
        self._topics.clear()
        for page in pages:
            QListWidgetItem(page.title, self._topics).setData(_NAME, page.name)
        self._topics.setCurrentRow(0)
        has_pages = self._topics.count() > 0
        self._go_to.setEnabled(has_pages)
        # An empty list has nowhere to show the focus.
        policy = Qt.FocusPolicy
        self._topics.setFocusPolicy(policy.StrongFocus if has_pages else policy.NoFocus)

    def _go(self) -> None:
        self.accept()
        self.chosen.emit(self._topics.currentItem().data(_NAME))


class HistoryDialog(TopicsDialog):
    def __init__(self, parent: QWidget, visited: Iterable[Page]) -> None:
        self.form = Ui_HelpHistory()
        super().__init__(parent, self.form)
        self.list_topics(visited)
        self.form.topics.setFocus()
