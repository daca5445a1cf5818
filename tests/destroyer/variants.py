"""Every variant, whole games under them, and geometry that shares no code with the game."""

from functools import cache
from itertools import product

from qtretro.destroyer import Chart, aim
from qtretro.destroyer.model.board.variant import Variant

VARIANTS = [
    Variant(*each) for each in product(("five", "ten", "four"), (True, False), (True, False))
]


def name_of(variant):
    touching = "touching" if variant.touching else "apart"
    return f"{variant.ships}-{touching}-{'named' if variant.named_hits else 'hidden'}"


def charts(fleet, skill, rng, aim=aim):
    """Each chart of a game, from the one after the first shot to the last."""
    chart = Chart(variant=fleet.variant)
    while not chart.all_sunk:
        cell = aim(chart, skill, rng)
        chart = chart.after(cell, fleet.answer(cell, chart))
        yield chart


@cache
def places(length):
    """Every place for a ship, as a set of (row, column)."""
    across = [[(r, c + i) for i in range(length)] for r in range(10) for c in range(11 - length)]
    down = [[(c, r) for r, c in place] for place in across if length > 1]
    return [frozenset(place) for place in across + down]


@cache
def room(place, touching):
    steps = (0,) if touching else (-1, 0, 1)
    return frozenset((r + y, c + x) for r, c in place for y in steps for x in steps)
