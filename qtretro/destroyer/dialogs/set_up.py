"""The Set Up dialog, which stays open in the window's corner while the ships are placed."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QMoveEvent
from PySide6.QtWidgets import QRadioButton, QWidget

from qtretro.core.messages import tr
from qtretro.destroyer.fleet import Fleet
from qtretro.destroyer.grid import Direction
from qtretro.destroyer.ships import Escort, Ship, Vessel
from qtretro.destroyer.variant import ORIGINAL, Variant
from qtretro.forms.destroyer_set_up import Ui_SetUp
from qtretro.shell.dialogs import Dialog


class SetUpDialog(Dialog):
    chosen = Signal()
    """The player has picked another direction."""
    ship_chosen = Signal()
    moved = Signal()

    def __init__(self, parent: QWidget) -> None:
        self.form = form = Ui_SetUp()
        super().__init__(parent, form, child=True)
        every: tuple[Vessel, ...] = *Ship, *Escort
        self.ships: dict[Vessel, QRadioButton] = {ship: getattr(form, str(ship)) for ship in every}
        self._listed = every
        self.directions: dict[Direction, QRadioButton] = {
            direction: getattr(form, str(direction)) for direction in Direction
        }
        for button in self.ships.values():
            button.clicked.connect(self.ship_chosen)
        for button in self.directions.values():
            # A hot letter clicks only after a delay, and a quick click on the grid could beat it.
            button.pressed.connect(partial(button.setChecked, True))
            button.pressed.connect(self.chosen)
        self.list_ships(ORIGINAL)
        self.hide()

    @property
    def ship(self) -> Vessel:
        return next(ship for ship, button in self.ships.items() if button.isChecked())

    @property
    def direction(self) -> Direction:
        return next(way for way, button in self.directions.items() if button.isChecked())

    def moveEvent(self, event: QMoveEvent) -> None:
        self.moved.emit()

    def list_ships(self, variant: Variant) -> bool:
        """Says whether they are other than before."""
        if variant.vessels == self._listed:
            return False
        self._listed = variant.vessels
        for ship, button in self.ships.items():
            button.setVisible(ship in self._listed)
        has_more = Escort.BOAT_2 in self._listed
        self.form.boat.setText(tr("&1st Boat (1)") if has_more else tr("Boat (&1)"))
        # Ten must stand closer, to fit the smallest window.
        for column in self.form.shipColumn, self.form.directionColumn:
            column.setSpacing(1 if has_more else 3)
        self.select(self._listed[0])
        for part in self.form.ships, self:
            if layout := part.layout():
                layout.invalidate()
                layout.activate()
        return True

    def select(self, ship: Vessel, direction: Direction | None = None) -> None:
        self.ships[ship].setChecked(True)
        self.directions[direction or self.direction].setChecked(True)

    def select_next(self, fleet: Fleet) -> None:
        """The first unplaced ship from the selected one on, going round; if none, Start."""
        ships = self._listed
        at = ships.index(self.ship)
        waiting = [ship for ship in ships[at:] + ships[:at] if ship in fleet.missing]
        self.form.start.setEnabled(not waiting)
        if waiting:
            self.select(waiting[0])
        else:
            self.select(self.ship, fleet.berth(self.ship).direction)
            self.form.start.setFocus()
