"""Setting up: placing, turning and dragging ships, until Start."""

from random import Random
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject

from qtretro.destroyer.control.presenter import Presenter
from qtretro.destroyer.fleet import Berth, Fleet, PlacementError, Ship
from qtretro.destroyer.game import LAST_FLEET
from qtretro.destroyer.grid import Cell, Direction
from qtretro.destroyer.view import messages
from qtretro.destroyer.view.scene import Spot
from qtretro.destroyer.view.sight import Cover, Sight
from qtretro.shell.game.keys import bind

if TYPE_CHECKING:
    from qtretro.destroyer.dialogs.set_up import SetUpDialog


class _Grip(NamedTuple):
    """A press on a placed ship. It is a click until the pointer leaves the cell."""

    ship: Ship
    cell: Cell
    part: int
    dragged: bool = False


def _turned(direction: Direction, quarters: int) -> Direction:
    compass = list(Direction)
    return compass[(compass.index(direction) + quarters) % len(compass)]


class Placing(QObject):
    def __init__(self, presenter: Presenter, rng: Random) -> None:
        super().__init__(presenter)
        self._presenter, self._scene, self._rng = presenter, presenter.scene, rng
        self._grip: _Grip | None = None
        self._dialog: SetUpDialog | None = None
        form = presenter.form
        form.actionStart.triggered.connect(self._start)
        form.actionRandomFleet.triggered.connect(self._place_at_random)
        form.actionLastFleet.triggered.connect(self._place_last_fleet)
        bind(form.actionTurn)
        form.actionTurn.triggered.connect(lambda: self._turn(1))
        self._scene.turned.connect(self._turn)
        self._scene.pointer_moved.connect(self._follow_pointer)
        self._scene.released.connect(self._release)

    @property
    def dialog(self) -> "SetUpDialog":
        """Made when it is first wanted, to keep it out of start-up."""
        if self._dialog is None:
            from qtretro.destroyer.dialogs.set_up import SetUpDialog

            presenter = self._presenter
            self._dialog = dialog = SetUpDialog(presenter.window)
            dialog.chosen.connect(presenter.changed)
            dialog.finished.connect(presenter.changed)
            # A drag of its caption must not take it over the left grid.
            dialog.moved.connect(presenter.changed)
            dialog.form.start.clicked.connect(self._start)
            dialog.form.random.clicked.connect(self._place_at_random)
            dialog.form.last.clicked.connect(self._place_last_fleet)
        return self._dialog

    @property
    def is_open(self) -> bool:
        return self._dialog is not None and not self._dialog.isHidden()

    @property
    def last_fleet(self) -> Fleet | None:
        """Two players have none, or one could look at what the other had used."""
        stored = self._presenter.window.store.find(LAST_FLEET)
        return stored.fleet() if stored and not self._presenter.rules.two_players else None

    @property
    def _fleet(self) -> Fleet:
        return self._presenter.game.placed

    def open(self) -> None:
        self._show_dialog()
        self._presenter.changed.emit()

    def _show_dialog(self) -> None:
        if not self.is_open:
            self.dialog.show()
            self.dialog.raise_()
            self.dialog.select(Ship.CARRIER)
            self.dialog.select_next(self._fleet)

    def close(self) -> None:
        if self.is_open:
            self.dialog.hide()
        self._grip = None
        self._scene.left.grid.show_ghost(None)

    def show(self) -> None:
        presenter, fleet = self._presenter, self._fleet
        presenter.show(presenter.viewer, Sight.in_harbour(fleet), Sight.hidden(Cover.TITLE))
        if self.is_open:
            dialog = self.dialog
            dialog.form.start.setEnabled(not fleet.missing)
            dialog.form.last.setEnabled(self.last_fleet is not None)
            presenter.keep_in_corner(dialog)
            self._scene.invite(presenter.viewer, dialog.ship)
            presenter.say(messages.placing(fleet, dialog.ship, dialog.direction))
            self._show_ghost()
        else:
            self.close()
            self._scene.invite(None)
            presenter.say(messages.in_harbour(fleet))

    def press(self, spot: Spot | None) -> None:
        cell = self._own(spot)
        if cell and (ship := self._fleet.ship_at(cell)):
            self._grip = _Grip(ship, cell, self._fleet.cells(ship).index(cell))
        else:
            self.place(spot)

    def place(self, spot: Spot | None, part: int = 0) -> None:
        """Put the selected ship with that part of it on the spot."""
        ship = self.dialog.ship
        try:
            if not (berth := self._berth_at(spot, part)):
                raise PlacementError("That click was outside the left grid")
            fleet = self._fleet.place(*berth)
        except PlacementError as error:
            self._show_ghost()
            self._presenter.refuse(messages.misplaced(ship, str(error)))
        else:
            self._put(fleet)

    def _put(self, fleet: Fleet) -> None:
        self.dialog.select_next(fleet)
        self._presenter.move_on(self._presenter.game.with_fleet(fleet), "place")

    def _place_at_random(self) -> None:
        self._show_dialog()
        self._put(Fleet.random(self._rng))

    def _place_last_fleet(self) -> None:
        if fleet := self.last_fleet:
            self._show_dialog()
            self._put(fleet)

    def _start(self) -> None:
        presenter, game = self._presenter, self._presenter.game
        self.close()
        if self._fleet.missing:
            presenter.changed.emit()
            presenter.refuse(messages.cannot_start(self._fleet))
        elif presenter.rules.two_players and game.enemy is None:
            presenter.move_on(game.hand_over())
        else:
            presenter.move_on(game.start(presenter.rules, presenter.session.habits), "start")

    def _own(self, spot: Spot | None) -> Cell | None:
        return spot.cell if spot and spot.side is self._presenter.viewer else None

    def _berth_at(self, spot: Spot | None, part: int) -> Berth | None:
        cell, direction = self._own(spot), self.dialog.direction
        return Berth(self.dialog.ship, cell.towards(direction, -part), direction) if cell else None

    def _fits(self, berth: Berth) -> bool:
        others = (None, berth.ship)
        return berth.on_grid and all(self._fleet.ship_at(cell) in others for cell in berth.cells)

    def _ship_under_pointer(self) -> Ship | None:
        """Once all are placed, pointing at a ship offers that ship and not the ghost."""
        cell = self._own(self._scene.pointed)
        idle = not (self._fleet.missing or self._grip)
        return self._fleet.ship_at(cell) if cell and idle else None

    def _follow_pointer(self) -> None:
        grip = self._grip
        if grip and not grip.dragged and self._own(self._scene.pointed) != grip.cell:
            self._pick_up(grip)
        elif self.is_open:
            self._show_ghost()

    def _pick_up(self, grip: _Grip) -> None:
        self._grip = grip._replace(dragged=True)
        self.dialog.select(grip.ship, self._fleet.berth(grip.ship).direction)
        self._presenter.changed.emit()

    def _release(self, spot: Spot | None) -> None:
        grip, self._grip = self._grip, None
        if grip:
            self.place(spot, grip.part if grip.dragged else 0)

    def _show_ghost(self) -> None:
        grip = self._grip
        berth = self._berth_at(self._scene.pointed, grip.part if grip else 0)
        if self._ship_under_pointer() or (grip and not grip.dragged):
            berth = None
        self._scene.left.grid.show_ghost((berth, self._fits(berth)) if berth else None)

    def _turn(self, quarters: int) -> None:
        if not self.is_open:
            return
        if (ship := self._ship_under_pointer()) and self._scene.pointed:
            self._swing(ship, self._scene.pointed, quarters)
            return
        if self._grip and not self._grip.dragged:
            self._pick_up(self._grip)
        self.dialog.select(self.dialog.ship, _turned(self.dialog.direction, quarters))
        self._presenter.changed.emit()

    def _swing(self, ship: Ship, pivot: Spot, quarters: int) -> None:
        """Turn a placed ship about one of its cells, on to the next heading that has room."""
        part, direction = (
            self._fleet.cells(ship).index(pivot.cell),
            self._fleet.berth(ship).direction,
        )
        for turns in (1, 2, 3):
            self.dialog.select(ship, _turned(direction, turns if quarters > 0 else -turns))
            if (berth := self._berth_at(pivot, part)) and self._fits(berth):
                break
        self.place(pivot, part)
