"""Gives a window's news to the screen reader, once, when it can be heard."""

import sys

from PySide6.QtCore import QDeadlineTimer, QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget

# Orca 43 ignores announcements, and the program cannot tell which Orca is listening. Every Orca
# speaks a new description of the focused widget. NVDA and VoiceOver speak announcements.
BY_DESCRIPTION = sys.platform not in ("win32", "darwin")

_GATHER_MS = 80
# A reader that has yet to describe a new focus would read the news with it, and then again.
_AFTER_FOCUS_MS = 400
_AFTER_ACTIVATION_MS = 1000
_PER_CHANGE_MS = 8


def in_sentences(*parts: str) -> str:
    """
    >>> in_sentences("You won!", "", "Deal 2")
    'You won! Deal 2.'
    """
    return " ".join(each if each[-1] in ".:!?" else f"{each}." for each in parts if each)


class Announcer(QObject):
    """One for each window. With no screen reader running, it starts no timer."""

    settled = Signal()
    """The focus has rested long enough for the reader to have found it."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._news: list[str] = []
        self._passing = ""
        self._backlog = QDeadlineTimer(0)
        self.is_holding_back = False
        """Whether there is news that `say` has yet to be given."""
        self._gathering = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._settling = QTimer(self, singleShot=True)
        for timer in (self._gathering, self._settling):
            timer.timeout.connect(self._speak)
        self._settling.timeout.connect(self.settled)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._focus_moved)

    @classmethod
    def of(cls, widget: QWidget) -> "Announcer":
        window = widget.window()
        made = (each for each in window.children() if isinstance(each, cls))
        return next(made, None) or cls(window)

    @property
    def has_news(self) -> bool:
        return QAccessible.isActive() and (self.is_holding_back or bool(self._news))

    def say(self, text: str, *, passing: bool = False) -> None:
        """What is said within a moment is spoken as one, less any `passing` text that it outran."""
        self._news = [each for each in self._news if each != self._passing]
        self._passing = text if passing else ""
        if not (QAccessible.isActive() and self._window.isActiveWindow()):
            # Kept for when the window has the keyboard. By then only the latest will hold.
            self._news = [text]
            return
        if not (self._gathering.isActive() or self._settling.isActive()):
            self._news.clear()
        if text not in self._news:
            self._news.append(text)
        if not self._gathering.isActive():
            self._gathering.start()

    def drop_news(self) -> None:
        """What has yet to be spoken never will be."""
        self._news.clear()

    def allow_for_change(self) -> None:
        """Orca takes in every change, seen or not, before it turns to a new focus."""
        self._backlog.setRemainingTime(self._backlog.remainingTime() + _PER_CHANGE_MS)
        if self._settling.isActive():
            self._settling.start(self._settling.remainingTime() + _PER_CHANGE_MS)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Old news would be read again when the focus came back.
        if event.type() == QEvent.Type.FocusOut and isinstance(watched, QWidget):
            watched.removeEventFilter(self)
            watched.setAccessibleDescription("")
        return False

    def _focus_moved(self, old: QWidget | None, new: QWidget | None) -> None:
        if new and new.window() is self._window and QAccessible.isActive():
            within = old and old.window() is self._window
            wait = _AFTER_FOCUS_MS if within else _AFTER_ACTIVATION_MS
            self._settling.start(wait + self._backlog.remainingTime())

    def _speak(self) -> None:
        focused = self._window.focusWidget()
        if not (self._news and focused and self._window.isActiveWindow()):
            return
        if self._settling.isActive() or self._gathering.isActive():
            return
        if QApplication.activePopupWidget():
            self._settling.start(_AFTER_FOCUS_MS)
            return
        text, self._news = " ".join(self._news), []
        if not BY_DESCRIPTION:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(focused, text))
            return
        # The same refusal twice must still be a change.
        again = text == focused.accessibleDescription()
        focused.setAccessibleDescription(text + " " * again)
        focused.installEventFilter(self)
