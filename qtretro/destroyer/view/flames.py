"""What tells one wounded ship's flames from its neighbour's, where hits are named."""

from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QPainter

from qtretro.core.messages import tr
from qtretro.destroyer.ships import Escort, Ship, Vessel
from qtretro.shell.style import colours
from qtretro.shell.style.assets import Face
from qtretro.shell.style.pixels import CENTRE, box, inset, stamp, write

_TAG_WIDTH, _TAG_HEIGHT = 17, 11


def _badge(ship: Vessel) -> tuple[str, QColor]:
    """A boat has none, for one hit sinks it."""
    badges: dict[Vessel, tuple[str, QColor]] = {
        Ship.CARRIER: (tr("Ca", "short for carrier"), colours.WHITE),
        Ship.BATTLESHIP: (tr("Ba", "short for battleship"), colours.YELLOW),
        Ship.CRUISER: (tr("Cr", "short for cruiser"), colours.LIME),
        Ship.SUBMARINE: (tr("Su", "short for submarine"), colours.CYAN),
        Ship.DESTROYER: (tr("De", "short for destroyer"), colours.MAGENTA),
        Escort.FRIGATE: (tr("Fr", "short for frigate"), colours.WHITE),
        Escort.CORVETTE: (tr("Co", "short for corvette"), colours.SILVER),
    }
    return badges[ship]


def enclose(painter: QPainter, run: QRect, ship: Vessel) -> None:
    """One outline round hits on one ship that lie next to each other."""
    painter.fillRect(inset(run, 2), colours.BLACK)
    box(painter, inset(run, 1), _badge(ship)[1], cut=1)


def tag(painter: QPainter, cell: QRect, ship: Vessel) -> None:
    place = QRect(0, cell.bottom() - _TAG_HEIGHT, _TAG_WIDTH, _TAG_HEIGHT)
    place.moveLeft(cell.center().x() - _TAG_WIDTH // 2)
    stamp(painter, place, ("tag", ship), partial(_paint_tag, place, ship))


def _paint_tag(place: QRect, ship: Vessel, painter: QPainter) -> None:
    letters, colour = _badge(ship)
    painter.fillRect(place, colour)
    write(painter, place.translated(1, -1), letters, colours.BLACK, CENTRE, Face.DIALOG)
