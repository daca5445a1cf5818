"""Simulated players, each with a pattern in laying out a fleet, for tests and benchmarks."""

from itertools import combinations

from qtretro.destroyer import Chart, Fleet, Ship, aim
from qtretro.destroyer.model.board.grid import CELLS, Direction
from qtretro.destroyer.model.board.ships import Berth


def distance(one, other, measure=max):
    return min(
        measure((abs(a.row - b.row), abs(a.column - b.column)))
        for a in one.cells
        for b in other.cells
    )


def lay(rng, likes):
    """A fleet laid ship by ship, each in a random berth that the player likes."""
    berths = []
    for ship in Ship:
        while True:
            berth = Berth(ship, rng.choice(CELLS), rng.choice(list(Direction)))
            if berth.on_grid and all(distance(berth, b) for b in berths) and likes(berth, berths):
                berths.append(berth)
                break
    return Fleet(tuple(berths))


def edges(rng):
    return lay(rng, lambda berth, _: all({0, 9} & set(cell) for cell in berth.cells))


def packed(rng):
    return lay(rng, lambda new, old: not old or any(distance(new, b, sum) == 1 for b in old))


def apart(rng):
    while True:
        fleet = Fleet.random(rng)
        if all(distance(*pair) > 1 for pair in combinations(fleet.berths, 2)):
            return fleet


def destroyer_on_edge(rng):
    while True:
        fleet = Fleet.random(rng)
        if all({0, 9} & set(cell) for cell in fleet.cells(Ship.DESTROYER)):
            return fleet


PLAYERS = {
    "uniform": Fleet.random,
    "edges": edges,
    "packed": packed,
    "apart": apart,
    "destroyer on an edge": destroyer_on_edge,
}


def sink(fleet, skill, rng, notes=None, aim=aim):
    """The shots that a skill fires to sink a fleet."""
    chart = Chart()
    while not chart.all_sunk:
        cell = aim(chart, skill, rng, notes)
        chart = chart.after(cell, fleet.ship_at(cell))
    return list(chart.shots)
