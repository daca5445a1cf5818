from collections import Counter
from itertools import product
from math import prod
from random import Random

import pytest

from qtretro.destroyer import Cell, Chart, Fleet, Ship, Skill
from qtretro.destroyer.ai.odds import odds, possible
from qtretro.destroyer.fleet import Berth
from qtretro.destroyer.grid import CELLS, Direction
from tests.destroyer.players import sink


def berths_for(ship, shots, parts):
    hits = {cell for cell, answer in shots.items() if answer is ship}
    for stern, direction in product(CELLS, Direction):
        berth = Berth(ship, stern, direction)
        struck = [part for part, cell in enumerate(berth.cells) if cell in shots]
        agrees = berth.on_grid and hits == shots.keys() & set(berth.cells)
        if agrees and (parts is None or struck == parts[ship]):
            yield frozenset(berth.cells)


def late_position(seed, ordered):
    """The first position of a game at which every fleet that agrees with it can be listed."""
    fleet, chart = Fleet.random(Random(seed)), Chart()
    for number, cell in enumerate(sink(fleet, Skill.BEGINNER, Random(seed))):
        chart = chart.after(cell, fleet.ship_at(cell))
        if number < 35 or number % 5:
            continue
        shots = chart.shots
        parts = {
            ship: [part for part, cell in enumerate(fleet.cells(ship)) if cell in shots]
            for ship in Ship
        }
        parts = parts if ordered else None
        choices = [Counter(berths_for(ship, shots, parts)) for ship in Ship]
        if prod(map(len, choices)) < 20_000:
            return chart, parts, choices
    raise AssertionError("the game never narrowed down")


@pytest.mark.parametrize("ordered", [False, True])
@pytest.mark.parametrize("seed", range(8))
def test_the_odds_match_a_count_of_every_fleet(seed, ordered):
    chart, parts, choices = late_position(seed, ordered)
    fleets = [cells for each in product(*choices) if len(cells := frozenset().union(*each)) == 17]
    counts = Counter(cell for cells in fleets for cell in cells)
    chances = odds(chart, parts)
    assert chances.keys() == set(CELLS) - chart.shots.keys()
    for cell, chance in chances.items():
        assert chance == pytest.approx(counts[cell] / len(fleets), abs=0.02)
        assert (chance == 0, chance == 1) == (counts[cell] == 0, counts[cell] == len(fleets))
    assert possible(chart, parts) == [cell for cell in chances if counts[cell]]


def test_the_odds_on_an_empty_grid_add_up_to_the_fleet():
    assert sum(odds(Chart()).values()) == pytest.approx(17)


def test_a_cell_that_only_another_ship_can_use_is_not_open_to_this_one():
    chart = Chart().after(Cell.parse("A1"), Ship.DESTROYER).after(Cell.parse("B1"), None)
    chart = chart.after(Cell.parse("B2"), Ship.CARRIER)
    # The destroyer needs A2, so the carrier cannot start there and must reach F2 if it runs south.
    for miss in ("B3", "F1", "F3", "G2"):
        chart = chart.after(Cell.parse(miss), None)
    chances = odds(chart)
    assert chances[Cell.parse("A2")] == chances[Cell.parse("F2")] == 1
