"""What Designer cannot say about an action's keys."""

from PySide6.QtGui import QAction, QKeyEvent, QKeySequence

# Longer than any gap in a burst of keys, and shorter than any keyboard's delay before it repeats.
_HOLD_MS = 140


def bind(action: QAction, *more_keys: str) -> None:
    """Add keys to the one in the form. A bare letter works with Shift as well."""
    keys = [*(key.toString() for key in action.shortcuts()), *more_keys]
    keys += [f"Shift+{key}" for key in keys if len(key) == 1 and key.isalpha()]
    action.setShortcuts([QKeySequence(key) for key in dict.fromkeys(keys)])


class HeldKey:
    """Tells a key that is held down from one that is struck twice quickly.

    On X11 Qt calls both a repeat, so turning an action's `autoRepeat` off would lose fast moves.
    """

    def __init__(self) -> None:
        self._pressed = 0
        self._released: tuple[int, int] | None = None
        self._held = False

    def release(self, event: QKeyEvent) -> None:
        self._released = event.key(), event.timestamp()

    def is_held(self, event: QKeyEvent) -> bool:
        """Whether this press comes from holding the key down. It must be given every press."""
        # X11 repeats with a release and a press at one instant, and Qt misses some of those.
        repeat = event.isAutoRepeat() or self._released == (event.key(), event.timestamp())
        self._held = repeat and (self._held or event.timestamp() - self._pressed > _HOLD_MS)
        self._pressed = event.timestamp()
        return self._held
