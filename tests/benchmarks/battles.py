"""Destroyer's History and Rank with many finished games, beside the same with few."""

import argparse
import os
import sys
from collections import defaultdict
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtWidgets import QApplication
from qtretro.storage.archive import Archive

from qtretro.audio.speaker import Speaker
from qtretro.destroyer import Skill
from qtretro.destroyer.results import DESTROYER
from qtretro.destroyer.rules import Mode, Rules
from qtretro.destroyer.window import DestroyerWindow
from qtretro.shell.style.style import dress
from qtretro.storage.store import Store
from tests.benchmarks.history import FEW, ROUNDS, ms
from tests.destroyer.past import played, row_of
from tests.player import dialog, press


def career(games):
    """Half are Salvo, and half of each kind are lost."""
    kinds = product(Skill, (Mode.STANDARD, Mode.SALVO), (True, False), (20, 35))
    rows = [row_of(played(Rules(skill, mode=mode), won=w, misses=n)) for skill, mode, w, n in kinds]
    for number, row in enumerate(Random(1).choices(rows, k=games)):
        saved = row.saved.replace(row.id, name := f"past{number}")
        yield row._replace(id=name, saved=saved, finished=number + 1)


def looks(window, rng):
    yield "Open History", ms(press, window, "Ctrl+L")
    bar = dialog(window).list.verticalScrollBar()
    for letter in "ouehsmt":
        yield "Sort", ms(press, window, letter)
        yield "Scroll to anywhere", ms(bar.setValue, rng.randint(0, bar.maximum()))
    press(window, "Esc")
    yield "Open Rank", ms(press, window, "Ctrl+K")
    yield "The rest of its plot", ms(dialog(window).plotting.finish)
    press(window, "Esc")


def measure(games):
    with TemporaryDirectory() as folder:
        store, times = Store(Path(folder, "settings.ini")), defaultdict(list)
        store.games.merge(list(career(games)))
        times["Make the indexes"] = [ms(Archive(store.games).make_indexes, DESTROYER.selections)]
        window = DestroyerWindow(store, Speaker(muted=True), Random(1))
        window.come_forward()
        for seed in range(ROUNDS):
            for name, taken in looks(window, Random(seed)):
                times[name].append(taken)
        window.close()
        store.close()
    return {name: median(each) for name, each in times.items()}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    games = parser.parse_args().games
    dress(app := QApplication())
    few, many = measure(FEW), measure(games)
    for name, taken in few.items():
        print(f"| {name} | {taken:.0f} ms | {many[name]:.0f} ms | {many[name] / taken:.1f} |")
