"""Menu items that each stand for a field of a game's stored options."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup

from qtretro.shell.game.commands import Commands, Test
from qtretro.shell.game.session import Session
from qtretro.shell.game.sound import Sound


class OptionsMenu(QObject):
    chosen = Signal(str)
    """An option's name, once its new value is stored."""

    def __init__(self, commands: Commands, session: Session[Any, Any], sound: Sound) -> None:
        super().__init__(commands)
        self._commands, self._session, self._sound = commands, session, sound

    def switch(self, name: str, action: QAction, enabled: Test | None = None) -> None:
        is_on = partial(self._session.option, name)

        def toggle() -> None:
            self._choose(name, not is_on())

        self._commands.add(action, toggle, enabled=enabled, checked=is_on, always=True)

    def choice(self, name: str, items: Mapping[Any, QAction], enabled: Test | None = None) -> None:
        group = QActionGroup(self)
        for value, action in items.items():
            group.addAction(action)
            choose, checked = partial(self._choose, name, value), partial(self._is, name, value)
            self._commands.add(action, choose, enabled=enabled, checked=checked, always=True)

    def _is(self, name: str, value: object) -> object:
        return self._session.option(name) == value

    def _choose(self, name: str, value: object) -> None:
        self._session.choose(**{name: value})
        if not self._sound.is_on():
            self._sound.stop()
        self.chosen.emit(name)
