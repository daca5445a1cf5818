"""The shots that it takes to sink a fleet, firing where most berths cross: the pars of rank.py."""

import argparse
import sys
from itertools import product
from pathlib import Path
from random import Random
from statistics import mean, stdev

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

import numpy as np

from qtretro.destroyer import Fleet, Variant
from qtretro.destroyer.model.battle import Battle
from qtretro.destroyer.model.board.grid import CELLS, Direction, around
from qtretro.destroyer.model.board.ships import Berth
from qtretro.destroyer.model.board.variant import FLEETS
from qtretro.destroyer.model.rules import Against, Hits, Rules, Side

# How much likelier a berth is for each hit that it would explain.
PULL = 50.0


def row(mask):
    return np.array([bool(mask & cell.bit) for cell in CELLS])


def berths_of(ship):
    """For each berth: which part lies on each cell, from 1, and the cells beside it."""
    berths = [Berth(ship, cell, way) for cell in CELLS for way in Direction]
    berths = [berth for berth in berths if berth.on_grid]
    parts = np.zeros((len(berths), len(CELLS)), int)
    for line, berth in zip(parts, berths, strict=True):
        for part, cell in enumerate(berth.cells, 1):
            line[CELLS.index(cell)] = part
    return parts, np.array([row(around(berth.mask) & ~berth.mask) for berth in berths])


def sink(rules, berths, rng):
    variant = rules.variant
    battle = Battle.start(rules, 0, None, Fleet.random(rng, variant))
    covers = {ship: (parts > 0).astype(float) for ship, (parts, _) in berths.items()}
    weights = {ship: np.ones(len(parts)) for ship, (parts, _) in berths.items()}
    while not battle.winner:
        chances = sum(each @ covers[ship] / each.sum() for ship, each in weights.items())
        chances = np.where(row(battle.chart(Side.PLAYER).unshot), chances, -1)
        at = rng.choice(np.flatnonzero(chances > chances.max() - 1e-9))
        battle = battle.fire(CELLS[at])
        hit, named, part, wreck = battle.shots[-1].report
        if wreck:
            del weights[named]
        for ship, each in weights.items():
            parts, beside = berths[ship]
            there = parts[:, at] > 0
            if wreck:
                each *= covers[ship] @ row(variant.room_taken(wreck.mask)) == 0
            elif named is ship:
                each *= there if part is None else parts[:, at] == part + 1
            elif hit and not named:
                each *= np.where(there, PULL if ship.length > 1 else 0, 1)
            else:
                each *= ~there
            if hit and not variant.touching:
                each *= ~beside[:, at]
    return len(battle.shots)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=800)
    games = parser.parse_args().games
    for ships, touching in product(FLEETS, (True, False)):
        berths, line = {ship: berths_of(ship) for ship in FLEETS[ships]}, []
        for hits, named in (Hits.ORDERED, True), (Hits.RANDOM, True), (Hits.ORDERED, False):
            variant = Variant(ships, touching, named)
            rules = Rules(hits=hits, against=Against.TARGET, variant=variant)
            shots = [sink(rules, berths, Random(seed)) for seed in range(games)]
            line.append(f"{mean(shots):.1f} ± {stdev(shots) / games**0.5:.1f}")
        print(ships, "touching" if touching else "apart", *line, sep="\t", flush=True)


if __name__ == "__main__":
    main()
