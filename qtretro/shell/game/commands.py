"""A game's commands: what each action does, when it is on offer, and what a refusal leads to."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QShortcut
from PySide6.QtWidgets import QMainWindow

from qtretro.core.messages import IllegalMove
from qtretro.shell.game.keys import bind
from qtretro.shell.game.session import OvertakenError
from qtretro.shell.game.sound import Sound

Test = Callable[[], object]


class Commands(QObject):
    refused = Signal(object)
    """Carries the IllegalMove. Any other error in a command is a bug, and goes to the log."""
    overtaken = Signal()
    """Another copy of the program has moved, so the game is to be shown afresh."""

    def __init__(self, parent: QMainWindow, sound: Sound) -> None:
        super().__init__(parent)
        self._window, self._sound = parent, sound
        self._states: list[tuple[Callable[[bool], None], Test]] = []
        self._runs: dict[QAction, Callable[[], object]] = {}
        self.make_way: Callable[[], bool] = lambda: True
        """Ends whatever must end before a command. Says whether the command may then run."""
        self.as_one: Callable[[], AbstractContextManager[None]] = nullcontext
        """Makes one render of all that a command changes."""

    def add(
        self,
        action: QAction,
        run: Callable[[], object],
        *more_keys: str,
        enabled: Test | None = None,
        checked: Test | None = None,
        always: bool = False,
        says_why: bool = False,
    ) -> None:
        """With `says_why` its keys run it even while it is grey, so that it can refuse."""
        bind(action, *more_keys)
        self._runs[action] = run
        action.triggered.connect(lambda: self.run(run, always=always))
        for show, test in ((action.setEnabled, enabled), (action.setChecked, checked)):
            if test:
                self._states.append((show, test))
        if says_why:
            # The stage's, so that a dialog inside the window disables them.
            stage = self._window.centralWidget()
            assert stage
            keys = QShortcut(stage)
            keys.setKeys(action.shortcuts())
            keys.activated.connect(lambda: self.run(run))
            self._states.append((keys.setEnabled, lambda: not action.isEnabled()))

    def run(self, run: Callable[[], object], *, always: bool = False) -> None:
        """Carry out what the player asks for. `always` does so whatever `make_way` says."""
        with self.as_one():
            if self.make_way() or always:
                self.attempt(run)

    def say_why(self, action: QAction) -> None:
        """Run a grey action's command, which must then refuse."""
        self.run(self._runs[action])

    def attempt(self, run: Callable[[], object]) -> None:
        """For a step that the program takes by itself, such as one that a timer begins."""
        with self.as_one():
            try:
                run()
            except OvertakenError:
                self.overtaken.emit()
            except IllegalMove as refusal:
                self._sound.play("refuse")
                self.refused.emit(refusal)

    def refresh(self) -> None:
        """Grey and tick each action as it should be now. It is part of a game's render step."""
        for show, test in self._states:
            show(bool(test()))
