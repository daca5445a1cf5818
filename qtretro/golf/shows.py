"""The title screen and the victory parade. Each is a picture that depends only on the time."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap

from qtretro.golf import art
from qtretro.golf.art import CARD_HEIGHT, CARD_WIDTH
from qtretro.golf.cards import ACE, DECK, KING, Card, Suit
from qtretro.golf.layout import PLAYED_PILE
from qtretro.golf.options import Options
from qtretro.golf.panels import plaque
from qtretro.shell import colours
from qtretro.shell.assets import Face, font, picture
from qtretro.shell.pixels import CENTRE, write
from qtretro.shell.stage import HEIGHT, WIDTH, Animation, Scene

Frames = Callable[[QPainter, float], None]
"""Paints the picture for so many seconds from the start."""

TITLE_MS = 3500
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


def _eased(seconds: float, start: float, length: float) -> float:
    progress = min(1.0, max(0.0, (seconds - start) / length))
    return 1 - (1 - progress) ** 3


def _draw_card(
    painter: QPainter, centre: QPointF, face: QPixmap, back: QPixmap, turn: float
) -> None:
    """`turn` runs from -1, face down, through 0, edge on, to 1."""
    width = max(3, round(CARD_WIDTH * abs(turn)))
    corner = round(centre.x() - width / 2), round(centre.y() - CARD_HEIGHT / 2)
    side = face if turn > 0 else back
    painter.drawPixmap(QRectF(*corner, width, CARD_HEIGHT), side, QRectF(side.rect()))


def title(options: Options) -> Frames:
    """A run from ace to king is dealt in an arc on the fairway, and turns over in a wave."""
    course, back, suits = picture("golf/title"), art.back(options.back), list(Suit)
    run = [Card(rank, suits[rank * 3 % 4]) for rank in range(ACE, KING + 1)]

    def paint(painter: QPainter, seconds: float) -> None:
        painter.drawPixmap(0, 0, course)
        for number, card in enumerate(run):
            along = number - len(run) // 2
            rest = QPointF(WIDTH / 2 + 19 * along, 326 + 0.9 * along**2)
            start = QPointF(WIDTH / 2, HEIGHT + CARD_HEIGHT)
            centre = start + (rest - start) * _eased(seconds, 0.05 * number, 0.4)
            turned = _eased(seconds, 0.9 + 0.07 * number, 0.35)
            centre.setY(centre.y() - 22 * math.sin(math.pi * turned))
            # A face is not made until it turns up, which keeps it out of start-up.
            face = art.face(card) if turned > 0.5 else back
            _draw_card(painter, centre, face, back, 2 * turned - 1)
        painter.fillRect(0, 436, WIDTH, 44, colours.BLACK)
        line = QRect(0, 441, WIDTH, 16)
        write(painter, line, "Press any key to play", colours.YELLOW, CENTRE, Face.SYSTEM)
        credit = "After the 1991 game by Charles A. Hardy"
        write(painter, line.translated(0, 19), credit, colours.SILVER, CENTRE, Face.SMALL)

    return paint


_SPARKS = colours.YELLOW, colours.CYAN, colours.MAGENTA, colours.LIME, colours.RED
_BURST_SECONDS, _BURST_GAP = 1.5, 0.3


def _firework(painter: QPainter, centre: QPointF, age: float, colour: QColor) -> None:
    """`age` runs from 0 to 1. Each spark has a tail of where it just was."""
    for ray in range(28):
        angle, reach = math.tau * ray / 28, 110 if ray % 2 else 72
        for tail, size in enumerate((4, 3, 2, 2)):
            then = max(0.0, age - 0.04 * tail)
            radius = reach * (1 - (1 - then) ** 3)
            x = centre.x() + radius * math.cos(angle)
            y = centre.y() + radius * math.sin(angle) + 36 * then**2
            side = size - int(age**2 * 4)
            if side > 0:
                ink = colours.WHITE if tail == 0 and age < 0.5 else colour
                painter.fillRect(round(x), round(y), side, side, ink)


def victory(options: Options, detail: str) -> Frames:
    """Fireworks over the course at night, while the pack dances in a ring round the cup."""
    night, cup, back = picture("golf/night"), picture("icons/trophy"), art.back(options.back)
    faces = [
        art.face(card, options.four_colours)
        for card in DECK[::-1]
        if card.rank > 10 or card.rank == ACE
    ]
    board = QRect(190, 132, 260, 142)

    def paint(painter: QPainter, seconds: float) -> None:
        painter.drawPixmap(0, 0, night)
        latest = int(seconds / _BURST_GAP)
        for burst in range(max(0, latest - int(_BURST_SECONDS / _BURST_GAP) + 1), latest + 1):
            # Steps of the golden ratio spread the bursts evenly, and never repeat.
            centre = QPointF(40 + 560 * (burst * 0.618 % 1), 40 + 130 * (burst * 0.414 % 1))
            age = (seconds - burst * _BURST_GAP) / _BURST_SECONDS
            _firework(painter, centre, age, _SPARKS[burst % len(_SPARKS)])

        dancers = []
        for number, face in enumerate(faces):
            angle = math.tau * number / len(faces) - 0.7 * seconds
            hop = 26 * max(0.0, math.sin(2 * angle + 5 * seconds))
            spot = QPointF(WIDTH / 2 + 272 * math.cos(angle), 352 + 68 * math.sin(angle) - hop)
            start = QPointF(PLAYED_PILE.center())
            centre = start + (spot - start) * _eased(seconds, 0.04 * number, 0.5)
            # Cards on the near side face us, and turn away as they go round the back.
            dancers.append((math.sin(angle), centre, face))
        for depth, centre, face in sorted(dancers, key=lambda dancer: dancer[0]):
            _draw_card(painter, centre, face, back, max(-1.0, min(1.0, 2.5 * depth)))

        rect = board.translated(0, round(-60 - 240 * (1 - _eased(seconds, 0.2, 0.6))))
        plaque(painter, rect)
        painter.drawPixmap(QRect(rect.center().x() - 31, rect.y() + 12, 64, 64), cup)
        painter.setFont(font(Face.SYSTEM, 2))
        write(
            painter,
            QRect(rect.x(), rect.y() + 80, rect.width(), 32),
            "You won!",
            colours.YELLOW,
            CENTRE,
        )
        line = QRect(rect.x(), rect.y() + 114, rect.width(), 16)
        write(painter, line, detail, colours.WHITE, CENTRE, Face.SYSTEM)

    return paint
