"""The value network: the score to expect from a position whose turn is over.

It has one hidden layer of rectified units. The first half of them add to the score, and the rest
take from it. All the units are *lanes* of one integer, so one addition applies an input to them
all, and no float can make two machines disagree.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from qtretro.core.resources import RESOURCES
from qtretro.golf.ai.pro.inputs import card_inputs
from qtretro.golf.model.rules import Rules

UNITS = 256
POINT = 1024
"""What one point is in a weight, and in `estimate`."""
ZERO = 1 << 15
"""What a lane holds for 0, so that its top bit says whether the unit is on."""

_LANE = 16
_FULL = (1 << _LANE) - 1
ZEROS = ((1 << _LANE * UNITS) - 1) // _FULL * ZERO
"""The lanes before any input."""
_TAKERS = (1 << _LANE * UNITS) - (1 << _LANE * UNITS // 2)
_ROOM_BELOW = 22 * POINT
"""A lane spans 64 points. This puts the scores, from -16 to 35, in the middle of them."""


def weights_file(rules: Rules) -> Path:
    """It has a row for each input, of a little-endian lane for each unit."""
    return RESOURCES / "golf" / f"pro-{rules.value}.bin"


@cache
def weights(rules: Rules) -> tuple[int, ...]:
    """What each input adds to the lanes."""
    data, row = weights_file(rules).read_bytes(), UNITS * _LANE // 8
    starts = range(0, len(data), row)
    return tuple(int.from_bytes(data[at : at + row], "little") - ZEROS for at in starts)


def stack_lanes(ranks: Sequence[int], rules: Rules) -> int:
    """What a stack adds to the lanes. Its last rank is the exposed one."""
    rows = weights(rules)
    return sum(
        rows[number]
        for below, rank in enumerate(ranks)
        for number in card_inputs(rank, len(ranks) - 1 - below, below, ranks[below - 1])
    )


def estimate(lanes: int) -> int:
    on = lanes & ZEROS
    rectified = lanes & on - (on >> _LANE - 1)
    # Modulo a full lane, a number is the sum of its lanes, and a flipped lane is its negative.
    return ((rectified ^ _TAKERS) % _FULL + _ROOM_BELOW) % _FULL - _ROOM_BELOW
