"""How many shots each skill needs, how long a move takes, and what the Admiral's memory gives.

Every row of a table is played against the same fleets.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from time import process_time
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from qtretro.destroyer import Fleet, Skill, aim
from qtretro.destroyer.ai import admiral, placement_model
from qtretro.destroyer.habits import Habits, hide
from tests.destroyer.players import PLAYERS, sink

LESSONS = 10
NO_LATTICE = {length: {} for length in admiral.LATTICE_BONUS}
EQUAL_WORTH = {length: dict.fromkeys(row, 1) for length, row in admiral.WORTH.items()}
IDEAS = {
    "short ships first": (admiral, "WORTH", EQUAL_WORTH),
    "lattices": (admiral, "LATTICE_BONUS", NO_LATTICE),
    "hunting while homing": (admiral, "HUNT_WHILE_HOMING", 0),
    "the hunch": (placement_model, "SUSPICION", 0),
    "a varied opening": (admiral, "OPENING_SLACK", ()),
}


def timed(skill, seed):
    times = []

    def timed_aim(*arguments):
        start = process_time()
        cell = aim(*arguments)
        times.append(process_time() - start)
        return cell

    sink(Fleet.random(Random(f"fleet {seed}")), skill, Random(seed), aim=timed_aim)
    return len(times), sum(times), max(times)


def learning(player, seed):
    """The shots for a player's eleventh fleet, without and with a memory of the first ten."""
    rng, habits = Random(f"{player} {seed}"), Habits()
    for _ in range(LESSONS):
        habits = habits.after(PLAYERS[player](rng), ())
    fleet = PLAYERS[player](rng)
    return [len(sink(fleet, Skill.ADMIRAL, Random(seed), known)) for known in (None, habits)]


def hiding(seed):
    """The shots that a second Admiral needs, without and with the first hiding from it."""
    rng, habits = Random(f"hiding {seed}"), Habits()
    for _ in range(LESSONS):
        fleet = Fleet.random(rng)
        habits = habits.after(fleet, sink(fleet, Skill.ADMIRAL, rng))
    return [len(sink(hide(rng, known), Skill.ADMIRAL, rng)) for known in (None, habits)]


def without(ideas, seed):
    with ExitStack() as patches:
        for idea in ideas:
            patches.enter_context(patch.object(*IDEAS[idea]))
        return timed(Skill.ADMIRAL, seed)[0]


def mean(values):
    return f"{fmean(values):.2f} ± {stdev(values) / len(values) ** 0.5:.2f}"


def strength(run):
    print("| Skill | Mean shots | Worst game | Mean move | Worst move | Move, × Expert's |")
    results = {skill: list(zip(*run(partial(timed, skill)), strict=True)) for skill in Skill}
    moves = {skill: sum(times) / sum(shots) for skill, (shots, times, _) in results.items()}
    for skill, (shots, _, slowest) in results.items():
        print(
            f"| {skill.value.title()} | {mean(shots)} | {max(shots)} | {moves[skill] * 1e3:.3f} ms "
            f"| {max(slowest) * 1e3:.1f} ms | {moves[skill] / moves[Skill.EXPERT]:.1f} |"
        )


def memory(run):
    print(f"| Fleets | No memory | After {LESSONS} games | Change |")
    for player in PLAYERS:
        compare(player, run(partial(learning, player)))


def compare(name, pairs):
    before, after = zip(*pairs, strict=True)
    print(f"| {name} | {mean(before)} | {mean(after)} | {mean([b - a for a, b in pairs])} |")


def ideas(run):
    print("| Without | Mean shots |")
    for left_out in ([], *([idea] for idea in IDEAS), list(IDEAS)):
        print(
            f"| {', '.join(left_out) or 'nothing'} | {mean(run(partial(without, left_out)))} |",
            flush=True,
        )


TABLES = {
    "strength": (strength, 10_000),
    "memory": (memory, 2_000),
    "hiding": (lambda run: compare("hiding", run(hiding)), 400),
    "ideas": (ideas, 10_000),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="|".join(TABLES))
    parser.add_argument("--games", type=int, help="games for each row")
    parser.add_argument("--seed", type=int, default=1, help="the first game's seed")
    parser.add_argument("--jobs", type=int, help="processes to use")
    options = parser.parse_args()
    if unknown := set(options.tables) - set(TABLES):
        parser.error(f"there is no table called {unknown.pop()}")
    with ProcessPoolExecutor(options.jobs) as pool:
        for name in options.tables or ["strength", "memory"]:
            table, games = TABLES[name]
            seeds = range(options.seed, options.seed + (options.games or games))
            table(lambda play, seeds=seeds: list(pool.map(play, seeds, chunksize=20)))
            print(flush=True)
