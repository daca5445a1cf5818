"""The PC speaker: one voice, playing the tunes in resources/tunes/."""

import time

from PySide6.QtCore import QObject

from qtretro.audio import tones
from qtretro.audio.helper import Helper

# Seconds before another helper may be started. It doubles with each that plays nothing, so that a
# machine with no sound does not start one at every move.
SHORTEST_PAUSE, LONGEST_PAUSE = 0.25, 8.0


class Speaker(QObject):
    """Plays one tune at a time, and never waits. Muted, or with no working device, it is silent."""

    def __init__(self, muted: bool = False) -> None:
        super().__init__()
        self._volume = 100
        self._muted = muted
        self._helper = Helper(self)
        self._helper.said.connect(self._hear)
        self._helper.ended.connect(self._replace_helper)
        self._is_ready = False
        self._number = 0
        self._order = ""
        self._may_repeat = False
        self._pause = SHORTEST_PAUSE
        self._paused_until = time.monotonic()

    @property
    def volume(self) -> int:
        """From 0 to 100. A change holds from the next sound."""
        return self._volume

    @volume.setter
    def volume(self, volume: int) -> None:
        self._volume = min(100, max(0, volume))
        if not self._volume:
            self.stop()

    @property
    def is_playing(self) -> bool:
        return bool(self._order)

    def warm_up(self) -> None:
        """Open the device now, so that the first sound does not have to wait for it."""
        is_wanted = self._volume and not self._muted
        if is_wanted and not self._helper.is_running and time.monotonic() >= self._paused_until:
            self._helper.start()

    def play(self, name: str, semitones: int = 0) -> None:
        """Play resources/tunes/NAME.txt, raised by `semitones`, in place of what is playing."""
        # A wrong name raises here, where it is logged.
        tones.tune(name)
        self.warm_up()
        if self._volume and self._helper.is_running:
            self._number += 1
            self._may_repeat = True
            self._give(f"{self._number} {name} {semitones} {self._volume}")

    def stop(self) -> None:
        if self._order:
            self._give("")

    def duration(self, name: str) -> int:
        """A tune's length in milliseconds."""
        return tones.milliseconds(tones.tune(name))

    def close(self) -> None:
        """Give the device back, for good. Call this before the application shuts down."""
        self._muted, self._order = True, ""
        self._helper.kill()

    def _give(self, order: str) -> None:
        self._order = order
        if self._is_ready:
            self._helper.tell(order)

    def _hear(self, line: str) -> None:
        if line == "ready":
            self._is_ready = True
            self._give(self._order)
        elif line == str(self._number):
            self._order, self._pause = "", SHORTEST_PAUSE

    def _replace_helper(self) -> None:
        was_ready, self._is_ready = self._is_ready, False
        if was_ready and self._order and self._may_repeat:
            # The device has changed under this tune, which gets one try on the new one.
            self._may_repeat = False
            self._helper.start()
        else:
            self._order = ""
            self._paused_until = time.monotonic() + self._pause
            self._pause = min(LONGEST_PAUSE, 2 * self._pause)
