"""Each game beside a bare PySide6 window, on a virtual X desktop with sound. Linux only."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from datetime import date
from itertools import product
from pathlib import Path
from random import Random
from statistics import median, quantiles

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from qtretro.destroyer import Fleet, Skill
from qtretro.destroyer import stats as sea
from qtretro.destroyer.habits import HABITS, Habits
from qtretro.destroyer.rules import Battle
from qtretro.destroyer.rules import Rules as SeaRules
from qtretro.golf import Rules
from qtretro.golf import stats as course
from qtretro.golf.game import STUDIED, Studied
from qtretro.storage.high_scores import HighScores
from qtretro.storage.store import Store
from tests.desk import Desk
from tests.room import Room

PROBE = [sys.executable, str(Path(__file__).with_name("_probe.py"))]
TITLES = {"bare": "Bare", "golf": "Golf Solitaire", "destroyer": "Destroyer"}
GAMES = ("golf", "destroyer")
STARTS, SAVES = 21, 1000
# Each case is taken in turn, so that a slow minute on a shared machine falls on all alike.
TURNS = 4


def settings(desk, games=10):
    """A new settings file with so many finished games of each kind in it."""
    path = Path(tempfile.mkdtemp(dir=desk.folder), "settings.ini")
    store, rng = Store(path), Random(1)
    cards, battles, habits = course.Statistics(), sea.Statistics(), Habits()
    wins, victories = (
        HighScores(store, course.wins_record(Rules.CLASSIC)),
        HighScores(store, sea.VICTORIES),
    )
    battle = Battle.start(SeaRules(), 1, Fleet.random(rng), Fleet.random(rng))
    with store.transaction():
        for number in range(games):
            entry = {"id": f"{number:016x}", "date": date(2026, 1, 1)}
            rules = SeaRules(skill=rng.choice(list(Skill)))
            cards = cards.counting(course.Result(entry["id"], rng.randrange(25)))
            battles = battles.after(entry["id"], replace(battle, rules=rules))
            if number < 400 and number % 4 == 0:
                wins.settle(course.Win(**entry, cards_left=number % 9, deal=number + 1), "Ann")
                victories.settle(sea.Victory(**entry, score=number, rules=rules), "Ann")
            if number < 30:
                habits = habits.after(fleet := Fleet.random(rng), fleet.berths[0].cells * 4)
        store.save(course.statistics_record(Rules.CLASSIC), cards)
        store.save(sea.STATISTICS, battles)
        store.save(HABITS, habits)
    return path


def probe(desk, game, task, file):
    name, *flags = game.split()
    command = [*PROBE, name, task, *flags, "--settings", file]
    return json.loads(subprocess.check_output(command, env=desk.env))


def start(desk):
    files = {10: settings(desk), 10_000: settings(desk, 10_000)}
    times = {(game, 10): [] for game in ("bare", "hastened", "golf --deal 2")}
    times |= {(game, games): [] for game in GAMES for games in files}
    for _ in range(STARTS):
        for (game, games), taken in times.items():
            began = time.monotonic()
            taken.append(probe(desk, game, "start", files[games]) - began)
    for (game, games), taken in times.items():
        ratio = median(taken) / median(times["bare", 10])
        print(f"start, {game}, {games} games: {median(taken) * 1e3:.0f} ms, {ratio:.2f} × bare")


def rest(desk):
    sizes = {}
    for game, title in TITLES.items():
        process = desk.launch(title, [*PROBE, game, "live", "--settings", settings(desk)])
        desk.xdotool("key", "--delay", 300, "x", "d", "d", "F6", "F5", "e", "5", "Return")
        time.sleep(4)
        ticks = -busy(process.pid)
        time.sleep(10)
        ticks += busy(process.pid)
        pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
        sizes[game] = pages * os.sysconf("SC_PAGE_SIZE") / 1e6
        ratio = sizes[game] / sizes["bare"]
        print(f"memory, {game}: {sizes[game]:.0f} MB, {ratio:.2f} × bare")
        print(f"idle, {game}: {ticks / 1e6:.2f} ms of processor time in 10 s")
        process.terminate()
        process.wait()


def busy(pid):
    """Nanoseconds on a processor, over all threads."""
    return sum(int(f.read_text().split()[0]) for f in Path(f"/proc/{pid}/task").glob("*/schedstat"))


def moves(desk):
    cases = [("bare", "moves", 10), *product(GAMES, ["moves"], (10, 10_000))]
    times = {case: [] for case in (*cases, *product(GAMES, ["advised"], [10]))}
    for _, (game, task, games) in product(range(TURNS), times):
        times[game, task, games] += probe(desk, game, task, settings(desk, games))
    for (game, task, games), taken in times.items():
        cuts, ratio = quantiles(taken, n=100), median(taken) / median(times[cases[0]])
        middle = f"median {cuts[49] * 1e3:.1f} ms, {ratio:.1f} × bare"
        print(f"{task}, {game}, {games} games: {middle}, 99% {cuts[98] * 1e3:.1f} ms")


def saves(desk):
    """How long the player waits for a save, and how long it then takes to reach the disk."""
    stores = {n: Store(settings(desk, n), write_behind=True) for n in (10, 1000, 10_000)}
    times = {games: ([], []) for games in stores}
    for number, (games, store) in product(range(SAVES), stores.items()):
        began = time.perf_counter()
        store.save(STUDIED, Studied((number + 1,)))
        times[games][0].append(time.perf_counter() - began)
        store.finish()
        times[games][1].append(time.perf_counter() - began)
    for games, taken in times.items():
        shown = [
            f"{median(each) * 1e3:.2f} ms, {median(each) / median(ten):.2f} × ten"
            for each, ten in zip(taken, times[10], strict=True)
        ]
        print(f"save, {games} games: {shown[0]}; on the disk after {shown[1]}")


def games(desk):
    for game in GAMES:
        sizes = probe(desk, game, "games", settings(desk))
        shown = (f"{sizes[n - 1] / 1e6:.1f} MB after {n}" for n in (100, 500, len(sizes)))
        print(f"games, {game}: {', '.join(shown)}")


MEASURES = {measure.__name__: measure for measure in (start, rest, moves, saves, games)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", metavar="|".join(MEASURES))
    chosen = parser.parse_args().measures or list(MEASURES)
    if unknown := set(chosen) - set(MEASURES):
        parser.error(f"there is no measure called {unknown.pop()}")
    sys.stdout.reconfigure(line_buffering=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        # The games choose zoom 2 here. Pictures would put the screen on the disk that is timed.
        Desk(Path(folder), "1920x1200", pictures=False) as desk,
        Room(folder) as room,
    ):
        room.start_server()
        desk.env |= room.sound_settings
        for name in chosen:
            MEASURES[name](desk)
