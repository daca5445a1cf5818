"""Menu items that each stand for a field of a game's stored options."""

from collections.abc import Callable, Mapping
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
        self._add(action, name, lambda: not is_on(), enabled, is_on)

    def choice(self, name: str, items: Mapping[Any, QAction], enabled: Test | None = None) -> None:
        group = QActionGroup(self)

        def add(value: object, action: QAction) -> None:
            def is_chosen() -> object:
                return self._session.option(name) == value

            self._add(group.addAction(action), name, lambda: value, enabled, is_chosen)

        for value, action in items.items():
            add(value, action)

    def _add(
        self,
        action: QAction,
        name: str,
        value: Callable[[], object],
        enabled: Test | None,
        checked: Test,
    ) -> None:
        def choose() -> None:
            self._session.choose(**{name: value()})
            if not self._sound.is_on():
                self._sound.stop()
            self.chosen.emit(name)

        self._commands.add(action, choose, enabled=enabled, checked=checked, always=True)
