"""Covering the table for a while, with a picture that depends only on the time."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPointF, QRectF, Signal
from PySide6.QtGui import QPainter, QPixmap

from qtretro.golf.view.art import CARD_HEIGHT, CARD_WIDTH
from qtretro.shell.game.stage import Animation, Scene

Frames = Callable[[QPainter, float], None]
"""Paints the picture for so many seconds from the start."""


class Interlude(QObject):
    """A time in which a key or click only ends it. With animations off, its picture is still."""

    ended = Signal()
    """It has run its time, or been skipped. It stays on until it is cancelled."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._scene = scene
        self.is_on = False
        self._animation = Animation(scene)

    def start(self, frames: Frames, ms: int, *, stays: bool = False) -> None:
        """One that `stays` keeps its last picture until it is skipped."""

        def step(progress: float) -> None:
            self._cover(lambda painter: frames(painter, progress * ms / 1000))

        self.is_on = True
        end = (lambda: None) if stays else self.skip
        if self._scene.animated and ms:
            self._animation.play(ms, step, end)
        else:
            step(0.75)
            self._animation.wait(ms, end)

    def skip(self) -> None:
        self.ended.emit()

    def cancel(self) -> None:
        self._animation.abandon()
        self.is_on = False
        self._cover(None)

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
