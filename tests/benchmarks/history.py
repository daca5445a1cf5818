"""History, Handicap and a move's save with many finished games, beside the same with few."""

import argparse
import os
import sys
import time
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtWidgets import QApplication
from qtretro.storage.archive import Archive

from qtretro.audio.speaker import Speaker
from qtretro.golf.control.late_pars import LatePars
from qtretro.golf.game import Setup
from qtretro.golf.results import GOLF
from qtretro.golf.window import GolfWindow
from qtretro.shell.style.style import dress
from qtretro.storage.store import Store
from tests.golf.lines import WIN_ON_2
from tests.golf.past import career
from tests.player import dialog, press

FEW, ROUNDS = 200, 9


def ms(work, *arguments):
    """Processor time, with the painting that follows."""
    start = time.process_time()
    work(*arguments)
    QApplication.processEvents()
    return 1000 * (time.process_time() - start)


def opened(file, games, *, indexed):
    store = Store(file)
    store.games.merge(list(career(games)))
    if indexed:
        Archive(store.games).make_indexes(GOLF.selections)
    window = GolfWindow(store, Speaker(muted=True), 2)
    window.background.stop()
    window.come_forward()
    return window


def looks(window, rng):
    yield "Open History", ms(press, window, "Ctrl+L")
    bar = dialog(window).list.verticalScrollBar()
    for letter in "duspomt":
        yield "Sort", ms(press, window, letter)
        yield "Scroll to anywhere", ms(bar.setValue, rng.randint(0, bar.maximum()))
    press(window, "Esc")
    yield "Open Handicap", ms(press, window, "Ctrl+K")
    press(window, "Esc")


def moves(window):
    session = window.session
    session.deal(Setup(2, session.rules))
    (late := LatePars(session)).next_job()
    while late.next_job():
        pass
    for move in WIN_ON_2[:-1]:
        start = time.process_time()
        session.play(move)
        saved = time.process_time()
        late.next_job()
        yield "A move's save", 1000 * (saved - start)
        yield "Asking for a late par", 1000 * (time.process_time() - saved)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    many, rng = parser.parse_args().games, Random(1)
    dress(QApplication([]))
    with TemporaryDirectory() as folder:
        sizes = {"few": FEW, "many": many, "unindexed": many}
        windows = {
            name: opened(Path(folder, name), games, indexed=name != "unindexed")
            for name, games in sizes.items()
        }
        times = {}
        for _ in range(ROUNDS):
            for name, window in windows.items():
                for what, took in (
                    *(looks(window, rng) if name != "unindexed" else ()),
                    *moves(window),
                ):
                    times.setdefault(what, {}).setdefault(name, []).append(took)
        print(f"{'Median ms':24}{FEW:>9,}{many:>9,}{'ratio':>7}")
        for what, by_size in times.items():
            few, more = median(by_size["few"]), median(by_size["many"])
            print(f"{what:24}{few:9.3f}{more:9.3f}{more / few:7.2f}")
        bare = median(times["A move's save"]["unindexed"])
        print(f"With no indexes, as an earlier release left it, a move's save takes {bare:.3f} ms.")
        first = {}
        for what, took in looks(windows["unindexed"], rng):
            first[what] = max(took, first.get(what, 0))
        print("The first look, which makes them:", *(f"{k} {v:.0f} ms;" for k, v in first.items()))
        for window in windows.values():
            window.close()
            window.store.close()


if __name__ == "__main__":
    main()
