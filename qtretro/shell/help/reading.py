"""Lets a screen reader read a help page and name its links."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtWidgets import QTextBrowser

from qtretro.core.messages import tr
from qtretro.shell.announcer import Announcer, in_sentences

_TO_A_LINK = Qt.Key.Key_Tab, Qt.Key.Key_Backtab


class HelpReading(QObject):
    def __init__(self, page: QTextBrowser) -> None:
        super().__init__(page)
        self._page = page
        self._announcer = Announcer.of(page)
        page.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A reader follows the caret. Everyone else has none, so that the arrow keys scroll.
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.KeyPress) and QAccessible.isActive():
            caret = Qt.TextInteractionFlag.TextSelectableByKeyboard
            self._page.setTextInteractionFlags(self._page.textInteractionFlags() | caret)
            if isinstance(event, QKeyEvent) and event.key() in _TO_A_LINK:
                QTimer.singleShot(0, self, self._tell_link)
        return False

    def tell_title(self, title: str) -> None:
        how = tr("Arrow keys read, and Tab finds the links")
        self._announcer.say(in_sentences(title, how), passing=True)

    def _tell_link(self) -> None:
        """Qt shows a reader no links, and Tab merely selects the words of the next one."""
        cursor = self._page.textCursor()
        if not (name := cursor.selectedText()):
            return
        cursor.setPosition(cursor.selectionEnd())
        if cursor.charFormat().anchorHref().startswith("#"):
            #: Spoken at a word of the help whose definition pops up.
            self._announcer.say(tr("{name}, link to a definition", name=name), passing=True)
        else:
            self._announcer.say(tr("{name}, link", name=name), passing=True)
