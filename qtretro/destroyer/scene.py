"""The screen: the blue box over two boards. It shows what it is told, and reports clicks."""

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsSceneMouseEvent

from qtretro.destroyer.blue_box import BlueBox
from qtretro.destroyer.fleet import Ship
from qtretro.destroyer.fleet_panel import FleetPanel
from qtretro.destroyer.game import Game
from qtretro.destroyer.grid import Cell
from qtretro.destroyer.rules import Side
from qtretro.destroyer.sea import Sea
from qtretro.destroyer.sight import Sight
from qtretro.shell import colours
from qtretro.shell.assets import Face
from qtretro.shell.pixels import RIGHT, bevel, box, inset, write
from qtretro.shell.stage import Scene, pixel_at


class Board:
    """One side's raised panel: a caption that lights up under fire, the grid and the fleet."""

    def __init__(self, scene: Scene, x: int, title: str) -> None:
        self.rect = QRect(x, 75, 308, 400)
        self.sea = Sea(scene, QPoint(x + 32, 113))
        self.panel = FleetPanel(scene, QRect(x + 13, 378, 282, 92))
        self._title = title
        self.remark = ""
        self._drawing = scene.drawing(self.rect, self._paint)

    def show(self, sight: Sight, remark: str) -> None:
        self.remark = remark
        self.sea.show(sight)
        self.panel.show(sight)
        self._drawing.update()

    def _paint(self, painter: QPainter) -> None:
        box(painter, self.rect, colours.BLACK, cut=1)
        bevel(painter, inset(self.rect, 1))
        caption = QRect(self.rect.x() + 3, self.rect.y() + 3, self.rect.width() - 6, 17)
        lit = self.sea.sight.under_fire
        painter.fillRect(caption, colours.NAVY if lit else colours.GREY)
        words = caption.adjusted(10, 0, -10, 0)
        write(
            painter, words, self._title, colours.YELLOW if lit else colours.WHITE, face=Face.SYSTEM
        )
        write(painter, words, self.remark, colours.WHITE, RIGHT, Face.DIALOG)


class DestroyerScene(Scene):
    clicked = Signal(object, object)
    """The side and the cell, or None twice for a click on neither grid."""

    def __init__(self) -> None:
        super().__init__(colours.SILVER)
        self.blue_box = BlueBox(self)
        self.boards = {
            Side.PLAYER: Board(self, 8, "Your fleet"),
            Side.ENEMY: Board(self, 324, "Computer's fleet"),
        }
        self._invited: Side | None = None
        self._placing: Ship | None = None
        self._pointed: tuple[Side | None, Cell | None] = None, None
        self._pressed: tuple[Side | None, Cell | None] = None, None

    def show_game(self, game: Game, opponent: str) -> None:
        left, right = self.boards[Side.PLAYER], self.boards[Side.ENEMY]
        if battle := game.battle:
            afloat = len(battle.afloat(Side.PLAYER))
            left.show(Sight.in_battle(battle, Side.PLAYER), f"{afloat} of {len(Ship)} afloat")
            right.show(Sight.in_battle(battle, Side.ENEMY), opponent)
        else:
            placed = len(game.fleet.berths)
            left.show(Sight.in_harbour(game.fleet), f"{placed} of {len(Ship)} placed")
            right.show(Sight(damage={ship: [] for ship in Ship}, covered=True), opponent)

    def invite(self, side: Side | None, placing: Ship | None = None) -> None:
        """Say on which grid a click is awaited, and which ship it would place."""
        self._invited, self._placing = side, placing
        self._follow_pointer()

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed = self._under(event)
            self.clicked.emit(*self._pressed)

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        # A second click on one cell could only be refused, and would wipe out the first's answer.
        if self._under(event) != self._pressed:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        self._pointed = self._under(event)
        self._follow_pointer()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.GraphicsSceneLeave:
            self._pointed = None, None
            self._follow_pointer()
        return super().event(event)

    def _under(self, event: QGraphicsSceneMouseEvent) -> tuple[Side | None, Cell | None]:
        for side, board in self.boards.items():
            if cell := board.sea.cell_at(pixel_at(event.scenePos())):
                return side, cell
        return None, None

    def _follow_pointer(self) -> None:
        for side, board in self.boards.items():
            cell = self._pointed[1] if self._pointed[0] is side else None
            shots = board.sea.sight.incoming.shots
            invited = side is self._invited
            board.sea.point_at(cell if invited and cell not in shots else None)
            # Every flame looks alike, so pointing at one recalls which ship it was.
            struck = shots.get(cell) if cell else None
            board.panel.pick_out(struck or (self._placing if invited else None))
