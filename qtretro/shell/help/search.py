"""Search: from a word to its keyword, and from that to the pages which treat it."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QListWidget, QWidget

from qtretro.core.messages import tr
from qtretro.forms.help_search import Ui_HelpSearch
from qtretro.shell.announcer import Announcer
from qtretro.shell.help.index import Index
from qtretro.shell.help.topics import TopicsDialog

_LIST_KEYS = Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown


class SearchDialog(TopicsDialog):
    form: Ui_HelpSearch

    def __init__(self, parent: QWidget, index: Index) -> None:
        super().__init__(parent, form := Ui_HelpSearch())
        self._index = index
        self._is_following = False
        form.keywords.addItems(index.keywords)
        form.word.textEdited.connect(self._follow)
        form.keywords.currentTextChanged.connect(self._pick)
        form.keywords.itemClicked.connect(lambda item: self._pick(item.text()))
        form.keywords.itemDoubleClicked.connect(self._show_topics)
        form.showTopics.clicked.connect(self._show_topics)
        for widget in (form.word, form.keywords, form.topics):
            widget.installEventFilter(self)
        self._follow("")
        form.word.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        form = self.form
        if event.type() == QEvent.Type.FocusIn:
            # Enter takes the next step from where the focus is.
            (form.goTo if watched is form.topics else form.showTopics).setDefault(True)
        is_typed = watched is form.word and event.type() == QEvent.Type.KeyPress
        if is_typed and isinstance(event, QKeyEvent) and event.key() in _LIST_KEYS:
            QApplication.sendEvent(form.keywords, event)
            form.word.selectAll()
            return True
        return False

    def _follow(self, typed: str) -> None:
        keywords, row = self.form.keywords, self._index.find(typed)
        self._is_following = True
        keywords.setCurrentRow(-1 if row is None else row)
        self._is_following = False
        keywords.scrollToItem(keywords.item(row or 0), QListWidget.ScrollHint.PositionAtTop)
        self._offer(found=row is not None)
        if row is not None:
            Announcer.of(self).say(self._index.keywords[row], passing=True)

    def _pick(self, keyword: str) -> None:
        if not self._is_following:
            self.form.word.setText(keyword)
            self._offer(found=True)

    def _offer(self, *, found: bool) -> None:
        form = self.form
        self.list_topics([])
        form.showTopics.setEnabled(found)
        is_unknown = not found and bool(form.word.text().strip())
        form.note.setText(tr("No keyword matches. Try another word.") if is_unknown else "")
        if is_unknown:
            Announcer.of(self).say(form.note.text(), passing=True)

    def _show_topics(self) -> None:
        keyword = self.form.keywords.currentItem().text()
        self.form.word.setText(keyword)
        self.list_topics(self._index.topics(keyword))
        self.form.topics.setFocus()
