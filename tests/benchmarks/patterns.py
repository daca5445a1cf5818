"""What it gives and costs the Admiral to learn a pattern of one ship, after ten games.

Each player's eleventh fleet is sunk twice with the same luck: without that learning, and with it.
"""

import argparse
import sys
from math import inf
from pathlib import Path
from random import Random
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from qtretro.destroyer import Skill
from qtretro.destroyer.ai import learning
from qtretro.destroyer.model.notes import Notes
from tests.benchmarks.skills import LESSONS, mean
from tests.destroyer.players import PLAYERS, sink


def shots(fleet, notes, seed, proof):
    learning.learn.cache_clear()
    with patch.object(learning, "SHIP_PROOF", proof):
        return len(sink(fleet, Skill.ADMIRAL, Random(seed), notes))


def pair(player, seed):
    """None if he sees no such pattern, for the two battles would then be the same."""
    rng = Random(f"{player} {seed}")
    notes = Notes(tuple(str(PLAYERS[player](rng)) for _ in range(LESSONS)))
    if not any(getattr(pattern, "ship", None) for pattern in learning.learn(notes.fleets).patterns):
        return None
    fleet = PLAYERS[player](rng)
    return [shots(fleet, notes, seed, proof) for proof in (inf, learning.SHIP_PROOF)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="players with the pattern")
    games = parser.parse_args().games
    print("| Fleets | Players | Pattern seen in | There, without | With | Change over all |")
    for player, players in ("destroyer on an edge", games), ("uniform", 10 * games):
        pairs = list(filter(None, (pair(player, seed) for seed in range(players))))
        changes = [after - before for before, after in pairs] + [0] * (players - len(pairs))
        means = map(mean, zip(*pairs, strict=True)) if len(pairs) > 1 else "--"
        print(f"| {player} | {players} | {len(pairs)} | {' | '.join(means)} | {mean(changes)} |")
