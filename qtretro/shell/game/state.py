"""What a game's window knows beyond its saved game."""

from dataclasses import replace
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Signal

F = TypeVar("F")


class WindowState(QObject, Generic[F]):
    """Owns a frozen dataclass of facts. A subclass's named transitions alone can change them."""

    changed = Signal()

    def __init__(self, parent: QObject, facts: F) -> None:
        super().__init__(parent)
        self._facts = facts

    def _become(self, **changes: Any) -> None:
        facts: Any = self._facts
        self._facts = replace(facts, **changes)
        self.changed.emit()
