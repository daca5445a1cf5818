"""The one step that brings the scene, the menus and the dialogs into line with the state."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Generic, TypeVar

from PySide6.QtCore import QObject

from qtretro.shell.game.commands import Commands
from qtretro.shell.game.feature import Feature

S = TypeVar("S")


class Renderer(QObject, Generic[S]):
    """`draw` is given the screen of the one feature that has it."""

    def __init__(
        self, commands: Commands, features: Sequence[Feature[S]], draw: Callable[[S], None]
    ) -> None:
        super().__init__(commands)
        self._commands, self._features, self._draw = commands, features, draw
        self._waiting, self._is_due = 0, False

    def render(self) -> None:
        """Render at once, or else when the command that is being carried out is over."""
        self._is_due = True
        if self._waiting:
            return
        self._is_due = False
        self._commands.refresh()
        for feature in self._features:
            feature.render()
        [screen] = (each for each in (it.screen() for it in self._features) if each is not None)
        self._draw(screen)

    @contextmanager
    def once(self) -> Iterator[None]:
        """However many transitions are made within it, only the last state is shown."""
        self._waiting += 1
        try:
            yield
        finally:
            self._waiting -= 1
            if self._is_due:
                self.render()
