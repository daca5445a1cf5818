"""Covering the table for a while, with a picture that depends only on the time."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from qtretro.golf.view.art import CARD_HEIGHT, CARD_WIDTH
from qtretro.shell.game.stage import Animation, Scene

Frames = Callable[[QPainter, float], None]
"""Paints the picture for so many seconds from the start."""

_AN_HOUR_MS = 3_600_000


class Show:
    """Covers the table for a while. With animations off, it is one still picture."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.is_on = False
        self._animation = Animation(scene)

    def start(self, frames: Frames, ms: int, then: Callable[[], None]) -> None:
        def step(progress: float) -> None:
            self._cover(lambda painter: frames(painter, progress * ms / 1000))

        done = partial(self._end, then)
        self._animation.finish()
        self.is_on = True
        if self._scene.animated:
            self._animation.play(ms, step, done)
        else:
            step(0.75)
            self._animation.wait(ms, done)

    def watch(self, then: Callable[[], None]) -> None:
        """A show of the table itself, which lasts until it is skipped."""
        self._animation.wait(_AN_HOUR_MS, partial(self._end, then))
        self.is_on = True

    def skip(self) -> None:
        self._animation.finish()

    def cancel(self) -> None:
        """End it without what was to follow."""
        self._animation.abandon()
        self.is_on = False
        self._cover(None)

    def _end(self, then: Callable[[], None]) -> None:
        self.cancel()
        then()

    def _cover(self, curtain: Callable[[QPainter], None] | None) -> None:
        self._scene.curtain = curtain
        self._scene.update()


def eased(seconds: float, start: float, length: float) -> float:
    progress = min(1.0, max(0.0, (seconds - start) / length))
    return 1 - (1 - progress) ** 3


def draw_card(
    painter: QPainter, centre: QPointF, face: QPixmap, back: QPixmap, turn: float
) -> None:
    """`turn` runs from -1, face down, through 0, edge on, to 1."""
    width = max(3, round(CARD_WIDTH * abs(turn)))
    corner = round(centre.x() - width / 2), round(centre.y() - CARD_HEIGHT / 2)
    side = face if turn > 0 else back
    painter.drawPixmap(QRectF(*corner, width, CARD_HEIGHT), side, QRectF(side.rect()))
