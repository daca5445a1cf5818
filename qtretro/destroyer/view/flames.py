"""What tells one wounded ship's flames from its neighbour's, where hits are named."""

from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QPainter

from qtretro.core.messages import tr
from qtretro.destroyer.model.board.ships import Escort, Ship, Vessel
from qtretro.destroyer.view.fitting import width_of
from qtretro.shell.style import colours
from qtretro.shell.style.assets import Face
from qtretro.shell.style.pixels import CENTRE, box, face_to_fit, inset, stamp, write

_TAG_WIDTH, _WIDEST_TAG, _TAG_HEIGHT = 17, 25, 11


def _badge(ship: Vessel) -> tuple[str, QColor]:
    """A boat has none, for one hit sinks it."""
    badges: dict[Vessel, tuple[str, QColor]] = {
        #: Two letters that tag a burning ship on the grid. All seven must differ.
        Ship.CARRIER: (tr("Ca", "short for carrier"), colours.WHITE),
        Ship.BATTLESHIP: (tr("Ba", "short for battleship"), colours.YELLOW),
        Ship.CRUISER: (tr("Cr", "short for cruiser"), colours.LIME),
        Ship.SUBMARINE: (tr("Su", "short for submarine"), colours.CYAN),
        Ship.DESTROYER: (tr("De", "short for destroyer"), colours.MAGENTA),
        Escort.FRIGATE: (tr("Fr", "short for frigate"), colours.WHITE),
        Escort.CORVETTE: (tr("Co", "short for corvette"), colours.SILVER),
    }
    return badges[ship]


def initials(ship: Vessel) -> str:
    return _badge(ship)[0]


def enclose(painter: QPainter, run: QRect, ship: Vessel) -> None:
    """One outline round hits on one ship that lie next to each other."""
    painter.fillRect(inset(run, 2), colours.BLACK)
    box(painter, inset(run, 1), _badge(ship)[1], cut=1)


def tag(painter: QPainter, cell: QRect, ship: Vessel) -> None:
    width = max(_TAG_WIDTH, min(_WIDEST_TAG, width_of(initials(ship), _face()) + 1))
    place = QRect(cell.center().x() - width // 2, cell.bottom() - _TAG_HEIGHT, width, _TAG_HEIGHT)
    stamp(painter, place, ("tag", ship, initials(ship)), partial(_paint_tag, place, ship))


def _paint_tag(place: QRect, ship: Vessel, painter: QPainter) -> None:
    letters, colour = _badge(ship)
    painter.fillRect(place, colour)
    write(painter, place.translated(1, -1), letters, colours.BLACK, CENTRE, _face())


def _face() -> Face:
    every = [initials(ship) for ship in (*Ship, Escort.FRIGATE, Escort.CORVETTE)]
    return face_to_fit(Face.DIALOG, lambda it: max(map(it.horizontalAdvance, every)) < _WIDEST_TAG)
