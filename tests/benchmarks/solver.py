"""Golf's solver beside a plain memoised search: time, memory, and the share of deals won."""

import argparse
import re
import resource
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import mean

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from qtretro.core.move_list import MoveList
from qtretro.golf import Rules, Table, search, solve
from qtretro.golf.ai.mistakes import judge
from qtretro.golf.solve_range import cores, solve_range
from tests.golf.plain_search import best_score


def timed(work, tables):
    answers, times = [], []
    for table in tables:
        start = time.process_time()
        answers.append(work(table))
        times.append(1000 * (time.process_time() - start))
    return answers, times


def peak_mb(work, tables, times):
    """A whole process that solves the slowest deal."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        pool.submit(work, tables[times.index(max(times))]).result()
        return pool.submit(high_water_mb).result()


def high_water_mb():
    return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def slices_ms(task):
    times, start = [], time.process_time()
    for _ in task:
        times.append(1000 * (time.process_time() - start))
        start = time.process_time()
    return [*times, 1000 * (time.process_time() - start)]


def careless_game(table, rng):
    history = MoveList.replay(table)
    while moves := history.now.moves():
        history = history.play(rng.choice(moves[:-1] or moves))
    return history


def speed(rules, deals, compared):
    tables = [Table.deal(deal, rules) for deal in range(1, deals + 1)]
    best, ours = timed(solve, tables)
    scores, plain = timed(best_score, tables[:compared])
    assert scores == [each.score for each in best[:compared]]
    reviews = [sum(slices_ms(judge(careless_game(table, Random(1))))) for table in tables[:50]]
    slices = [ms for table in tables[:50] for ms in slices_ms(search(table))]
    print(f"{rules.value}:")
    for name, work, times in (("solver", solve, ours), ("plain search", best_score, plain)):
        print(
            f"  {name}, deals 1-{len(times)}: mean {mean(times):.1f} ms, "
            f"worst {max(times):.0f} ms, peak {peak_mb(work, tables, times):.1f} MB"
        )
    print(f"  {sum(plain) / sum(ours[:compared]):.0f} times as fast on the same deals")
    print(f"  longest slice {max(slices):.1f} ms, longest review {max(reviews):.0f} ms", flush=True)


def memory():
    # The figure is the most that any child has ever used, so the short run goes first.
    for last in (300, 3000):
        command = [sys.executable, "-m", "qtretro", "solve", "--deal", f"1-{last}"]
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
        print(f"solve --deal 1-{last}: largest process {peak:.1f} MB", flush=True)


def shares(deals):
    for rules in Rules:
        scores = [best.score for best in solve_range(range(1, deals + 1), rules, cores())]
        won = sum(score <= 0 for score in scores)
        print(f"{rules.value}: {won} of {deals} can be won, mean par {mean(scores):.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--compared", type=int, default=5, help="deals for the plain search")
    parser.add_argument("--shares", type=int, metavar="N", help="only count wins in deals 1 to N")
    flags = parser.parse_args()
    if flags.shares:
        shares(flags.shares)
    else:
        memory()
        for rules in Rules:
            speed(rules, flags.deals, flags.compared)
