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
        "L": tr("&L", "key: Select Deal"),
        "G": tr("&G", "key: Go Back a Game"),
        "T": tr("&T", "key: Top 10"),
        "I": tr("&I", "key: Statistics"),
        "C": tr("&C", "key: Clear"),
        "Q": tr("&Q", "key: Quit"),
        "D": tr("&D", "key: Draw"),
        "U": tr("&U", "key: Undo"),
        "H": tr("&H", "key: Hint"),
        "E": tr("&E", "key: Peek"),
        "M": tr("&M", "key: Show Me"),
        "P": tr("&P", "key: Back to the Turning Point"),
        "V": tr("&V", "key: Review"),
        "Z": tr("&Z", "key: Hindsight"),
        "F": tr("&F", "key: Cards Gone"),
        "W": tr("&W", "key: Can I Still Win?"),
        "Y": tr("&Y", "key: Deal of the Day"),
        "O": tr("&O", "key: Play a Round"),
        "X": tr("&X", "key: Next Hole"),
        "K": tr("&K", "key: Scorecard"),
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
