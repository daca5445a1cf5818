"""The controls of a review: stepping through a finished game, and playing it through."""

from collections.abc import Callable
from typing import Generic

from PySide6.QtCore import QObject, QTimer, Signal

from qtretro.core.move_list import P
from qtretro.shell.review.replay import Replay


class Playback(QObject, Generic[P]):
    """`on_show` gives the replay, if there is one. `dwell_ms` says how long Play stays at its
    position, or None to pause there. Play goes back from the end to `first`.
    """

    stepped = Signal(object)
    """Carries the replay as it is now to be shown. Also sent when only Play has stopped."""

    def __init__(
        self,
        parent: QObject,
        on_show: Callable[[], Replay[P] | None],
        dwell_ms: Callable[[Replay[P]], int | None],
        first: int = 0,
    ) -> None:
        super().__init__(parent)
        self._on_show, self._dwell_ms, self._first = on_show, dwell_ms, first
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._play_on)

    @property
    def is_playing(self) -> bool:
        return self.timer.isActive()

    def go_to(self, cursor: int) -> None:
        self._step(lambda replay: replay.at(max(cursor, self._first)))

    def step_by(self, moves: int) -> None:
        self._step(lambda replay: replay.at(max(replay.cursor + moves, self._first)))

    def to_next_stop(self) -> None:
        self._step(Replay.at_next_stop)

    def to_previous_stop(self) -> None:
        self._step(Replay.at_previous_stop)

    def play_or_pause(self) -> None:
        if self.is_playing:
            self._step(lambda replay: replay)
        elif replay := self._on_show():
            start = replay.at(self._first) if replay.is_at_end else replay
            # From a place at which it pauses, it must still go on.
            self.timer.start(self._dwell_ms(start) or 0)
            self.stepped.emit(start)

    def stop(self) -> None:
        self.timer.stop()

    def _step(self, step: Callable[[Replay[P]], Replay[P]]) -> None:
        self.stop()
        if replay := self._on_show():
            self.stepped.emit(step(replay))

    def _play_on(self) -> None:
        if replay := self._on_show():
            replay = replay.at(replay.cursor + 1)
            if not replay.is_at_end and (wait := self._dwell_ms(replay)) is not None:
                self.timer.start(wait)
            self.stepped.emit(replay)
