"""The hot letters that a key can reach at this moment, and the English ones that they replace."""

import re
from collections import defaultdict
from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction, QKeySequence, QShortcut, QShortcutEvent
from PySide6.QtWidgets import QAbstractButton, QGroupBox, QLabel, QMenu, QMenuBar, QWidget

_HOT = re.compile(r"&(\w)")
_LABEL, _ALT_LABEL = "hotLabel", "hotLabelWithAlt"

# A widget keeps only its translated label.
_english: defaultdict[str, set[str]] = defaultdict(set)


def hot_letter(label: str) -> str:
    """A label's hot letter as a capital, which is how Qt names a key.

    >>> hot_letter("Sal&vo"), hot_letter("&Новая"), hot_letter("A && B")
    ('V', 'Н', '')
    """
    found = _HOT.search(label.replace("&&", ""))
    return found[1].upper() if found else ""


def remember(english: str, translated: str) -> None:
    if "&" in english and (letter := hot_letter(english)):
        _english[translated].add(letter)


def forget() -> None:
    _english.clear()


def any_translated() -> bool:
    return bool(_english)


def mark(holder: QAction | QShortcut, label: str) -> None:
    """Note that an action or a shortcut answers to the label's hot letter with no Alt."""
    holder.setProperty(_LABEL, label)


def bare_key(widget: QWidget, label: str, *, with_alt: bool = False) -> QShortcut:
    """A shortcut on the label's hot letter, in either case."""
    shortcut, letter = QShortcut(widget), hot_letter(label)
    held = ["", "Shift+", *["Alt+"] * with_alt]
    shortcut.setKeys([QKeySequence(each + letter) for each in held] if letter else [])
    mark(shortcut, label)
    if with_alt:
        shortcut.setProperty(_ALT_LABEL, label)
    return shortcut


def click_on_hot_letter(owner: QWidget, button: QAbstractButton) -> None:
    """Have the bare hot letter focus and click the button, while `owner` is on show."""
    if hot_letter(button.text()):
        shortcut = bare_key(owner, button.text())
        shortcut.activated.connect(button.setFocus)
        shortcut.activated.connect(button.click)


class InstantAlt(QObject):
    """Has Alt and a hot letter click at once. Qt waits 100 ms, so the next key overtakes it."""

    def cover(self, widget: QWidget) -> None:
        for button in widget.findChildren(QAbstractButton):
            button.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QShortcutEvent) and isinstance(watched, QAbstractButton)):
            return False
        if event.isAmbiguous():
            return False
        if watched.isCheckable():
            watched.setFocus()
        watched.click()
        return True


def in_reach(widget: QWidget, *, alt: bool) -> list[tuple[str, set[str]]]:
    """Each hot letter of a menu, a menu bar or a window, with its English ones."""
    labels = {each: _english.get(each, set()) for each in _labels(widget, alt) if hot_letter(each)}
    # Quit and Exit may be one word, with both letters. Beside Quick Start, it can only be Exit.
    sure = {letter for english in labels.values() if len(english) == 1 for letter in english}
    return [
        (hot_letter(label), english - sure if len(english) > 1 else english)
        for label, english in labels.items()
    ]


def _labels(top: QWidget, alt: bool) -> Iterator[str]:
    if isinstance(top, QMenu | QMenuBar):
        yield from (action.text() for action in top.actions() if action.isVisible())
        return
    for holder in (*top.findChildren(QAction), *top.findChildren(QShortcut)):
        label = holder.property(_ALT_LABEL if alt else _LABEL)
        if label and _is_live(holder.parent(), top):
            yield label
    if alt:
        for bar in top.findChildren(QMenuBar):
            yield from _labels(bar, alt) if _is_live(bar, top) else ()
        yield from (each.title() for each in top.findChildren(QGroupBox) if _is_live(each, top))
        buddied = [each for each in top.findChildren(QLabel) if each.buddy()]
        texts: list[QLabel | QAbstractButton] = [*buddied, *top.findChildren(QAbstractButton)]
        yield from (each.text() for each in texts if _is_live(each, top))


def _is_live(owner: QObject | None, top: QWidget) -> bool:
    return isinstance(owner, QWidget) and owner.isVisible() and owner.window() is top
