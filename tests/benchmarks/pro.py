"""Golf's Pro: its regret, its scores beside longest-run play and Best, and its time in solves."""

import argparse
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from pathlib import Path
from statistics import mean, quantiles, stdev
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from qtretro.golf import Rules, Table, advise, consider, solve
from qtretro.golf.pro.layouts import Layouts
from qtretro.golf.solve_range import cores
from tests.golf.fair_choices import DEALS, after, positions


class Hole(NamedTuple):
    pro: int
    longest_run: int
    best: int
    solve_time: float
    turn_times: list[float]


def timed(work, table):
    start = time.process_time()
    return work(table), time.process_time() - start


def longest_run_score(table):
    while not table.is_over:
        layouts = Layouts(table)
        table = after(table, max(layouts.runs(layouts.start, table.top.rank).values(), key=len))
        table = table.play("d") if "d" in table.moves() else table
    return table.score


def play(rules, deal):
    """The game of `pro_score`, with each turn timed."""
    start = table = Table.deal(deal, rules)
    times = []
    while moves := table.moves():
        if moves != ["d"]:
            advice, seconds = timed(advise, table)
            moves = advice.moves
            times.append(seconds)
        table = after(table, moves)
    best, seconds = timed(solve, start)
    return Hole(table.score, longest_run_score(start), best.score, seconds, times)


def with_error(figures):
    return f"{mean(figures):.3f} ± {stdev(figures) / sqrt(len(figures)):.3f}"


def regret(pool, deals):
    known = list(positions(deals))
    regrets, errors = dict.fromkeys(range(1, min(deals, DEALS) + 1), 0), []
    advised = pool.map(advise, [position.table for position in known], chunksize=8)
    for position, advice in zip(known, advised, strict=True):
        regrets[position.deal] += position.regret(advice.moves)
        errors.append(abs(advice.expected - position.worth))
    print(f"{len(known)} positions of {len(regrets)} classic deals:")
    print(f"  regret {with_error(regrets.values())} a deal")
    print(f"  error of expected {with_error(errors)}", flush=True)


def slices_ms(table):
    start = time.process_time()
    for _ in consider(table):
        yield 1000 * (time.process_time() - start)
        start = time.process_time()
    yield 1000 * (time.process_time() - start)


def scores(pool, rules, deals):
    holes = list(pool.map(partial(play, rules), range(1, deals + 1)))
    print(f"{rules.value}, deals 1-{deals}:")
    for name in ("pro", "longest_run", "best"):
        made = [getattr(hole, name) for hole in holes]
        print(f"  {name}: mean {with_error(made)}, wins {mean(s <= 0 for s in made):.1%}")
    unit = mean(hole.solve_time for hole in holes)
    game = mean(sum(hole.turn_times) for hole in holes)
    turn = max(seconds for hole in holes for seconds in hole.turn_times)
    print(f"  solve {1000 * unit:.1f} ms; mean game {game / unit:.0f} solves, ", end="")
    print(f"longest turn {turn / unit:.0f} solves")
    slices = [ms for deal in range(1, 11) for ms in slices_ms(Table.deal(deal, rules))]
    print(f"  slices: mean {mean(slices):.1f} ms, ", end="")
    print(f"99% under {quantiles(slices, n=100)[-1]:.1f}, longest {max(slices):.1f}", flush=True)


if __name__ == "__main__":
    names = [rules.value for rules in Rules]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000, help="2 or more")
    parser.add_argument(
        "--rules", nargs="*", choices=names, default=names, help="none: only regret"
    )
    flags = parser.parse_args()
    with ProcessPoolExecutor(cores()) as pool:
        if "classic" in flags.rules or not flags.rules:
            regret(pool, flags.deals)
        for rules in map(Rules, flags.rules):
            scores(pool, rules, flags.deals)
