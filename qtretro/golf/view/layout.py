"""Where everything lies on Golf's 640×480 table."""

from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QSize

from qtretro.golf.model.cards import Card
from qtretro.golf.model.game import Game
from qtretro.golf.model.rules import DRAW, PLAYS, Table
from qtretro.golf.view.art import CARD_HEIGHT, CARD_WIDTH

CARD = QSize(CARD_WIDTH, CARD_HEIGHT)
PLAYED_PILE = QRect(QPoint(284, 222), CARD)
RUN = PLAYED_PILE.adjusted(0, 0, 273, 0)
DRAW_PILE = QRect(246, 332, 147, CARD_HEIGHT)
DRAW_COUNT = QRect(246, 434, 147, 18)
PLAQUE = QRect(8, 223, 264, 99)
"""The most room that the plaque has without covering anything."""
CHOICES = QRect(PLAQUE.x() + 7, PLAQUE.bottom() - 26, 250, 21)
"""Along the foot of the plaque."""
CHOICE_COUNT = 3
HELPED = QRect(522, 223, 110, 20)
STILL_TO_DRAW = QRect(438, 270, 194, 52)
STATISTICS = QRect(8, 328, 228, 125)
BUTTONS = QRect(404, 328, 228, 125)
BUTTON_ROWS = 5
GAP = 2
"""Between buttons."""
STATUS = QRect(0, 458, 640, 22)
STATUS_BUTTON = QRect(582, 460, 55, 19)
"""A long label widens it to the left."""
STATUS_BUTTON_ROOM = STATUS_BUTTON.adjusted(-55, 0, 0, 0)

_STACK_STEP, _ROW_STEP = 88, 22
# Enough of a card to read its index.
_RUN_STEP = 13
_TALON_STEP, _OPEN_TALON_STEP = 5, 20


class Place(NamedTuple):
    corner: QPoint
    z: int
    face_up: bool = True


def stack_card(stack: int, row: int) -> QRect:
    return QRect(QPoint(20 + _STACK_STEP * stack, 10 + _ROW_STEP * row), CARD)


def stack_key(stack: int) -> QRect:
    return QRect(stack_card(stack, 0).center().x() - 12, 197, 25, 21)


def button(number: int) -> QRect:
    """Two columns of five, filled downwards."""
    column, row = divmod(number, BUTTON_ROWS)
    return QRect(BUTTONS.x() + 115 * column, BUTTONS.y() + 25 * row + 1, 113, 23)


def button_row(row: int) -> QRect:
    return button(row) | button(row + BUTTON_ROWS)


def talon_card(number: int, of: int) -> QRect:
    """The fan stays centred as it shrinks. Card 0 is drawn next, and lies on top."""
    offset = (of - 1) * _TALON_STEP // 2 - number * _TALON_STEP
    return QRect(QPoint(PLAYED_PILE.x() + offset, DRAW_PILE.y()), CARD)


def source(table: Table, move: str) -> QRect:
    """The card that a move would take."""
    if move == DRAW:
        return talon_card(0, len(table.talon))
    stack = PLAYS.index(move)
    return stack_card(stack, len(table.stacks[stack]) - 1)


def played(game: Game) -> QRect:
    """The played pile, with its run."""
    return PLAYED_PILE.adjusted(0, 0, game.run * _run_step(game.run), 0)


def _run_step(run: int) -> int:
    return min(_RUN_STEP, (RUN.width() - CARD_WIDTH) // max(run, 1))


def places(game: Game, is_pile_open: bool = False) -> dict[Card, Place]:
    table, pile, run = game.table, game.pile, game.run
    found = {
        card: Place(stack_card(stack, row).topLeft(), row)
        for stack, cards in enumerate(table.stacks)
        for row, card in enumerate(cards)
    }
    for number, card in enumerate(table.talon):
        spread = QPoint(is_pile_open * number * (_OPEN_TALON_STEP - _TALON_STEP), 0)
        corner = talon_card(number, len(table.talon)).topLeft() - spread
        found[card] = Place(corner, -number, is_pile_open)
    step = _run_step(run)
    for height, card in enumerate(pile):
        along = max(0, height - (len(pile) - 1 - run))
        found[card] = Place(PLAYED_PILE.topLeft() + QPoint(along * step, 0), 10 + height)
    return found
