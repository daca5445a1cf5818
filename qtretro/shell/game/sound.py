"""The speaker, behind a game's own Sound option."""

from collections.abc import Callable

from qtretro.audio import tones
from qtretro.audio.speaker import Speaker


class Sound:
    def __init__(self, speaker: Speaker, is_on: Callable[[], bool]) -> None:
        self._speaker, self.is_on = speaker, is_on

    def play(self, tune: str, semitones: int = 0) -> None:
        if self.is_on():
            self._speaker.play(tune, semitones)

    def stop(self) -> None:
        self._speaker.stop()

    def duration(self, tune: str) -> int:
        """In milliseconds, whether it is heard or not."""
        return tones.milliseconds(tones.tune(tune))
