"""Which keys get through to Golf's commands."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from qtretro.golf.play.letters import letter
from qtretro.golf.view.scene import GolfScene
from qtretro.shell.game.keys import HeldKey

Key = Qt.Key

_MAY_REPEAT = {Key.Key_Tab, Key.Key_Backtab}
_MAY_REPEAT |= {Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down}
_MODIFIERS = {Key.Key_Control, Key.Key_Shift, Key.Key_Meta}
_CONTROL, _SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def _acts_during_a_show(event: QKeyEvent) -> bool:
    # Ctrl+Q quits in any language, and a friend's game can be pasted over the title.
    letters = "QV" if event.modifiers() & _CONTROL else letter("Q") + letter("S")
    keys = {*map(ord, letters), Key.Key_F1, Key.Key_F11}
    return event.key() in keys or event.matches(QKeySequence.StandardKey.FullScreen)


def _may_repeat(event: QKeyEvent, can_undo: bool) -> bool:
    """Redo and the keys that move about may. Undo stops at the deal, short of an earlier game."""
    if event.modifiers() & _CONTROL:
        letters = "YZ" if can_undo or event.modifiers() & _SHIFT else "Y"
    else:
        letters = letter("U") if can_undo else ""
    return event.key() in {*map(ord, letters), *_MAY_REPEAT}


class Keyboard(QObject):
    """A key that ends a show does no more, since the player could not see the table. A key held
    down acts once, or D would run through the draw pile. `move_cursor` is offered the rest."""

    def __init__(
        self, stage: QWidget, scene: GolfScene, move_cursor: Callable[[int], bool]
    ) -> None:
        super().__init__(stage)
        self._scene, self._interlude, self._move_cursor = scene, scene.interlude, move_cursor
        self._keys = HeldKey()
        self._held = False
        stage.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.KeyRelease:
            self._keys.release(event)
        elif event.type() == QEvent.Type.ShortcutOverride:
            may_repeat = _may_repeat(event, self._scene.game.history.can_undo)
            self._held = self._keys.is_held(event) and not may_repeat
            if self._held or (self._interlude.is_on and not _acts_during_a_show(event)):
                # Accepting it keeps the key from the shortcuts.
                event.accept()
                return True
        elif event.type() == QEvent.Type.KeyPress and (self._held or self._interlude.is_on):
            # A modifier waits for its key, which may be one that acts.
            if not self._held and event.key() not in _MODIFIERS:
                self._interlude.skip()
            return True
        return event.type() == QEvent.Type.KeyPress and self._move_cursor(event.key())
