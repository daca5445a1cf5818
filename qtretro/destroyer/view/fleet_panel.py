"""The panel under a grid: that side's five ships from the side, and their damage."""

from functools import partial

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QPainter

from qtretro.core.messages import tr
from qtretro.destroyer.fleet import Ship
from qtretro.destroyer.ships import Vessel
from qtretro.destroyer.view.grid import art
from qtretro.destroyer.view.sight import Sight
from qtretro.shell.game.stage import Drawing, Scene
from qtretro.shell.style import colours
from qtretro.shell.style.assets import Face
from qtretro.shell.style.pixels import CENTRE, bevel, box, dither, inset, write

_PART, _HULL, _GAUGE, _NAME = 24, 26, 4, 13
# Room for "Destroyer sunk", picked out, which is much wider than the ship.
_MARGIN = 16
_ROWS = ((Ship.CARRIER, Ship.BATTLESHIP), (Ship.CRUISER, Ship.SUBMARINE, Ship.DESTROYER))


class FleetPanel:
    def __init__(self, scene: Scene, rect: QRect) -> None:
        self.rect = rect
        self._sight = Sight()
        self._picked: Vessel | None = None
        scene.drawing(rect, self._paint_panel, z=1)
        # One each, for a shot changes only one ship.
        self._drawings: dict[Vessel, Drawing] = {
            ship: scene.drawing(
                self.place_of(ship).adjusted(-_MARGIN, -2, _MARGIN, _GAUGE + _NAME + 1),
                partial(self._paint_ship, ship),
                z=2,
            )
            for ship in Ship
        }

    def show(self, sight: Sight) -> None:
        # A ship is sunk when all its parts are marked, so the damage tells all.
        for ship, drawing in self._drawings.items():
            if sight.damage.get(ship) != self._sight.damage.get(ship):
                drawing.update()
        self._sight = sight

    def pick_out(self, ship: Vessel | None) -> None:
        if ship is not self._picked:
            for each in filter(None, (ship, self._picked)):
                self._drawings[each].update()
            self._picked = ship

    def place_of(self, ship: Vessel) -> QRect:
        """Where a ship's picture lies, with its stern to the left."""
        [(row, ships)] = [(row, ships) for row, ships in enumerate(_ROWS) if ship in ships]
        gap = (self.rect.width() - sum(each.length for each in ships) * _PART) // (len(ships) + 1)
        before = ships[: ships.index(ship)]
        x = self.rect.x() + gap + sum(each.length * _PART + gap for each in before)
        y = self.rect.y() + 4 + row * (_HULL + _GAUGE + _NAME)
        return QRect(x, y, ship.length * _PART, _HULL)

    def _paint_panel(self, painter: QPainter) -> None:
        bevel(painter, self.rect, colours.WHITE, colours.GREY, colours.WHITE, lit=1, shaded=1)
        box(painter, inset(self.rect, 1), colours.BLACK)

    def _paint_ship(self, ship: Vessel, painter: QPainter) -> None:
        hull = self.place_of(ship)
        damage, sunk = self._sight.damage.get(ship), self._sight.incoming.is_sunk(ship)
        painter.drawPixmap(hull.topLeft(), art(f"side-{ship}"))
        if damage is None or sunk:
            painter.fillRect(hull, dither(colours.WHITE))
        for part in range(ship.length):
            gauge = QRect(hull.x() + part * _PART + 1, hull.bottom() + 2, _PART - 2, _GAUGE - 1)
            if damage is None:
                painter.fillRect(gauge, colours.SILVER)
            elif part in damage:
                painter.fillRect(gauge, colours.RED)
                mark = art("damage")
                corner = QPoint(gauge.center().x() - mark.width() // 2, gauge.y() - mark.height())
                painter.drawPixmap(corner + QPoint(1, -1), mark)
            else:
                painter.fillRect(gauge, colours.GREEN)
        label = QRect(
            hull.x() - _MARGIN, hull.bottom() + 1 + _GAUGE, hull.width() + 2 * _MARGIN, _NAME
        )
        name = ship.noun.capitalize()
        name = tr("{ship} sunk", ship=name) if sunk else name
        ink = colours.MAROON if sunk else colours.BLACK
        place = write(painter, label, name, ink, CENTRE, Face.SMALL)
        if ship is self._picked:
            painter.fillRect(place.adjusted(-3, 1, 3, 0), colours.NAVY)
            write(painter, label, name, colours.WHITE, CENTRE, Face.SMALL)
