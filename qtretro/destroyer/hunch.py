"""The Admiral's suspicion, within one battle, that a whole fleet lies along the edges.

Fewest lines cross the edge cells, so a hunter who trusts the odds alone looks there last.
"""

from collections.abc import Sequence
from math import prod

from qtretro.destroyer.chart import Chart
from qtretro.destroyer.fleet import Ship
from qtretro.destroyer.grid import RIM
from qtretro.destroyer.lines import Line, lines, open_lines

# The odds on such a fleet before the first shot. Higher ones cost shots against other fleets.
SUSPICION = 0.02


def rim_lifts(chart: Chart) -> dict[Ship, float]:
    """How many times likelier than its other lines a ship's lines along the edges have become."""
    shares = {}
    for ship in Ship:
        shares[ship] = _rim_share(open_lines(chart, ship))
        if not shares[ship]:
            return {}
    odds = SUSPICION * prod(shares[ship] / _rim_share(lines(ship.length)) for ship in Ship)
    return {ship: 1 + odds / share for ship, share in shares.items()}


def _rim_share(choices: Sequence[Line]) -> float:
    return sum(not line.mask & ~RIM for line in choices) / (len(choices) or 1)
