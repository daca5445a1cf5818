"""A player of Destroyer, who has a mouse and the menus."""

from PySide6.QtCore import QDeadlineTimer, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtretro.destroyer import Cell, Fleet, Ship
from qtretro.destroyer.model.board.grid import CELLS
from qtretro.destroyer.model.rules import Side
from tests.player import click, dialog, on_stage, press, push

FLEET = Fleet.parse(
    "carrier A1 east, battleship C2 south, cruiser J10 north, submarine E8 west, destroyer B1 east"
)
NEVER = 10**6
"""A pace at which the computer does not get round to firing."""


def until(condition):
    deadline = QDeadlineTimer(10_000)
    while not condition():
        assert not deadline.hasExpired()
        QApplication.processEvents()


class Captain:
    def __init__(self, window):
        self.window = window

    @property
    def ticked_ship(self):
        ships = self.window.placing.dialog.ships
        return next(ship for ship, button in ships.items() if button.isChecked())

    @property
    def battle(self):
        return self.window.game.battle

    @property
    def told(self):
        return str(self.window.scene.blue_box.message)

    def choose(self, *paths):
        """Click through the menus, as in "Options/Hits/Random"."""
        for path in paths:
            menu = self.window.menuBar()
            for name in path.split("/"):
                [item] = [each for each in menu.actions() if each.text().replace("&", "") == name]
                spot = menu.actionGeometry(item).center()
                QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=spot)
                if menu := item.menu():
                    until(menu.isVisible)
            while popup := QApplication.activePopupWidget():
                popup.close()
            # Off screen, a menu takes the keyboard and does not give it back.
            (dialog(self.window) or self.window).activateWindow()
            QApplication.processEvents()

    def place_of(self, side, cell):
        cell = Cell.parse(cell) if isinstance(cell, str) else cell
        return self.window.scene.boards[side].grid.place_of(cell)

    def click(self, side, cell):
        click(self.window, self.place_of(side, cell).center())

    def mouse(self, action, cell, button=Qt.MouseButton.LeftButton):
        """Do QTest's "Move", "Press", "Release" or "Click" on a cell of the left grid."""
        place = self.window.scene.left.grid.place_of(Cell.parse(cell))
        viewport, spot = self.window.stage.viewport(), on_stage(self.window, place.center())
        if action == "Move":
            QTest.mouseMove(viewport, spot)
        else:
            getattr(QTest, f"mouse{action}")(viewport, button, pos=spot)
        QApplication.processEvents()

    def type(self, cell):
        press(self.window, *str(cell).lower(), "Return")

    def place(self, berth):
        push(self.window.placing.dialog.ships[berth.ship])
        push(self.window.placing.dialog.directions[berth.direction])
        click(self.window, self.window.scene.left.grid.place_of(berth.stern).center())

    def start(self, *options):
        self.choose(*options, "Game/Set Up")
        for berth in FLEET.berths:
            self.place(berth)
        self.choose("Game/Start")

    def wait_for_turn(self):
        until(lambda: self.window.game.turn is not Side.ENEMY)

    def fire(self, cells):
        """Fire at each cell in turn, for as long as the battle lasts."""
        for cell in cells:
            self.wait_for_turn()
            if self.battle.winner:
                break
            assert self.told.startswith("Your shot:")
            self.click(Side.ENEMY, cell)

    @property
    def ships(self):
        return [cell for ship in Ship for cell in self.battle.fleet(Side.ENEMY).cells(ship)]

    @property
    def water(self):
        return sorted(set(CELLS) - set(self.ships))

    def win(self):
        self.fire(self.ships)
        return self.score()

    def lose(self):
        self.fire(self.water + self.ships)
        return self.score()

    def score(self):
        until(lambda: dialog(self.window))
        return dialog(self.window)

    def sees(self, rect):
        """A part of the scene as it is on the screen, once nothing moves."""
        self.window.scene.settle()
        return self.window.stage.grab(self.window.stage.place_of(rect)).toImage()
