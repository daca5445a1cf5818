"""What the value network sees of a position. The player and the trainer both go by this file.

Each input is a count, and has a number. After a change here, run `dev.py train`.
"""

from qtretro.golf.model.cards import KING, STACK_HEIGHT, TALON_SIZE

SUITS = 4

_NEAR = (1, KING - 1)
"""Steps to the card underneath that may carry a run on, counted round the corner."""
_FAR = (0, 2, KING - 2)
"""Steps that one card from another stack can bridge."""
_NEAR_DEPTHS = 3

_BY_DEPTH = 0
_BY_BELOW = _BY_DEPTH + STACK_HEIGHT * KING
_HEIGHT = _BY_BELOW + STACK_HEIGHT * KING
_NEAR_STEP = _HEIGHT + STACK_HEIGHT
_FAR_STEP = _NEAR_STEP + _NEAR_DEPTHS * len(_NEAR) * KING
_TO_DRAW = _FAR_STEP + len(_FAR) * KING
_PILE_SIZE = _TO_DRAW + SUITS * KING
INPUTS = _PILE_SIZE + TALON_SIZE + 1


def card_inputs(rank: int, depth: int, below: int, under: int) -> list[int]:
    """For a card with `depth` cards on it and `below` beneath it, the first of rank `under`."""
    column = rank - 1
    inputs = [_BY_DEPTH + depth * KING + column, _BY_BELOW + below * KING + column]
    if depth == 0:
        inputs.append(_HEIGHT + below)
    step = (under - rank) % KING
    if below and step in _NEAR:
        row = min(depth, _NEAR_DEPTHS - 1) * len(_NEAR) + _NEAR.index(step)
        inputs.append(_NEAR_STEP + row * KING + column)
    if below and step in _FAR:
        inputs.append(_FAR_STEP + _FAR.index(step) * KING + column)
    return inputs


def draw_input(rank: int, copy: int) -> int:
    """On while more than `copy` cards of this rank are still to draw."""
    return _TO_DRAW + copy * KING + rank - 1


def pile_input(size: int) -> int:
    return _PILE_SIZE + size
