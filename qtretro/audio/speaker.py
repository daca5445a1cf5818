"""The PC speaker: one voice, playing the tunes in resources/tunes/."""

import re
import sys
from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import (
    QMessageLogContext,
    QObject,
    Qt,
    QTimer,
    QtMsgType,
    qInstallMessageHandler,
)

from qtretro.audio import tones
from qtretro.core.resources import RESOURCES

if TYPE_CHECKING:
    from qtretro.audio.sink import Sink

TICK_MS = 10
# What has been fed cannot be taken back, so the lead is also the delay of a stop or a new sound.
EFFECT_LEAD_MS = 50
# Music must ride out a slow repaint, and the gap would be heard more than the delay.
MUSIC_LEAD_MS = 120
MUSIC_FROM_MS = 1500
# Time for the device to play out what it holds before it is put to sleep.
LINGER_MS = 1000
# A sink whose server has died still calls itself active; it just takes no more samples.
STALLED_MS = 2500

_AUDIO_CHATTER = re.compile("multimedia|audio|pipewire|ffmpeg", re.IGNORECASE)


@cache
def _tune(name: str, semitones: int = 0) -> list[tones.Note]:
    return tones.parse((RESOURCES / "tunes" / f"{name}.txt").read_text(encoding="utf-8"), semitones)


class _Hush:
    """Keeps off standard error Qt's reports on its audio back-ends, and passes on all others."""

    def __init__(self) -> None:
        self._previous = qInstallMessageHandler(self._handle)

    def end(self) -> None:
        qInstallMessageHandler(self._previous if callable(self._previous) else None)

    def _handle(self, kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        if kind != QtMsgType.QtFatalMsg and _AUDIO_CHATTER.search(f"{context.category} {message}"):
            return
        if callable(self._previous):
            self._previous(kind, context, message)
        else:
            print(message, file=sys.stderr)


class Speaker(QObject):
    """Plays one tune at a time. When muted, or with no working device, it is silent."""

    def __init__(self, muted: bool = False) -> None:
        super().__init__()
        self._volume = 100
        self._may_open = not muted
        self._sink: Sink | None = None
        self._voice: tones.Voice | None = None
        self._hush: _Hush | None = None
        self._lead_ms = EFFECT_LEAD_MS
        self._waited_ms = 0
        self._feeder = QTimer(self, interval=TICK_MS, timerType=Qt.TimerType.PreciseTimer)
        self._feeder.timeout.connect(self._feed)
        self._sleeper = QTimer(self, interval=LINGER_MS, singleShot=True)
        self._sleeper.timeout.connect(self._sleep)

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
        return self._voice is not None

    def warm_up(self) -> None:
        """Open the device now, so that the first sound does not have to wait for it."""
        if not self._may_open:
            return
        self._may_open = False
        self._hush = _Hush()
        try:
            # Imported late: it is slow to load, and needs libraries that the games can do without.
            from qtretro.audio.sink import Sink
        except ImportError:
            return
        self._sink = Sink.open()
        if self._sink is not None:
            self._sleeper.start()

    def play(self, name: str, semitones: int = 0) -> None:
        """Play resources/tunes/NAME.txt, raised by `semitones`, in place of what is playing."""
        notes = _tune(name, semitones)
        if not self._volume:
            return
        self.warm_up()
        self.stop()
        if self._sink is None:
            return
        self._sleeper.stop()
        self._sink.wake()
        self._waited_ms = 0
        # Squared, so that equal steps of a slider sound about equal.
        self._voice = tones.Voice(notes, self._sink.rate, (self._volume / 100) ** 2)
        is_music = tones.milliseconds(notes) >= MUSIC_FROM_MS
        self._lead_ms = MUSIC_LEAD_MS if is_music else EFFECT_LEAD_MS
        # It starts at the first tick, so that making its samples does not hold up the frame.
        self._feeder.start()

    def stop(self) -> None:
        if self._voice is not None and self._sink is not None:
            self._sink.write(self._voice.release())
            self._voice = None
            self._feeder.stop()
            self._sleeper.start()

    def duration(self, name: str) -> int:
        """A tune's length in milliseconds."""
        return tones.milliseconds(_tune(name))

    def close(self) -> None:
        """Give the device back, for good. Call this before the application shuts down."""
        self.stop()
        self._sleeper.stop()
        self._may_open = False
        if self._sink is not None:
            self._sink.close()
            self._sink = None
        if self._hush is not None:
            self._hush.end()
            self._hush = None

    def _feed(self) -> None:
        if self._voice is None or self._sink is None:
            return
        wanted = self._sink.room(self._lead_ms)
        samples = self._voice.read(wanted)
        self._sink.write(samples)
        self._waited_ms = 0 if wanted else self._waited_ms + TICK_MS
        if len(samples) < wanted or self._waited_ms >= STALLED_MS:
            self.stop()

    def _sleep(self) -> None:
        if self._sink is not None:
            self._sink.sleep()
