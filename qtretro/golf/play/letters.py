"""Golf's one-letter keys in the player's language."""

from collections.abc import Iterable

from PySide6.QtGui import QAction, QKeySequence

from qtretro.core.messages import tr
from qtretro.shell.keyboard.hot_letters import hot_letter, mark


def _labels() -> dict[str, str]:
    """By the English key. One that has a button must be the hot letter of its word."""
    return {
        "N": tr("&N", "key: New"),
        "R": tr("&R", "key: Restart"),
        "T": tr("&T", "key: Top 10"),
        "C": tr("&C", "key: Clear"),
        "Q": tr("&Q", "key: Quit"),
        "D": tr("&D", "key: Draw"),
        "U": tr("&U", "key: Undo"),
        "H": tr("&H", "key: Hint"),
        "V": tr("&V", "key: Review"),
        "Y": tr("&Y", "key: Deal of the Day"),
        "X": tr("&X", "key: Next Hole"),
        "B": tr("&B", "key: Back of the cards"),
        "S": tr("&S", "key: Sound"),
        "A": tr("&A", "key: About"),
    }


def letter(english: str) -> str:
    return hot_letter(_labels()[english])


def translate_keys(actions: Iterable[QAction]) -> None:
    labels = _labels()
    for action in actions:
        if label := labels.get(action.shortcut().toString()):
            action.setShortcut(QKeySequence(hot_letter(label)))
            mark(action, label)
