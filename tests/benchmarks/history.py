"""History, a start, a save, Export and Import with many games, beside the release 1.0.0."""

import argparse
import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
from collections import defaultdict
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[2]
PROBE = Path(__file__).with_name("_records_probe.py")
RELEASE, STARTS = "6475d34", 9


def measure(folder, release, games):
    """Each figure of the release and of this checkout, which take their turns alike."""
    found = defaultdict(lambda: ([], []))

    def probe(side, what, settings, *more):
        code = str((release, ROOT)[side])
        env = os.environ | {"PYTHONPATH": code, "QT_QPA_PLATFORM": "offscreen", "LANGUAGE": "en"}
        env["QT_LOGGING_RULES"] = "*.warning=false"
        command = [sys.executable, PROBE, what, folder / f"{side}-{settings}", *map(str, more)]
        done = subprocess.run(command, env=env, stdout=subprocess.PIPE, check=True)
        for name, figure in json.loads(done.stdout).items():
            found[name][side].append(figure)

    probe(0, "fill", "own.ini", games)
    for name in "own.ini", "own.ini.sqlite":
        shutil.copyfile(folder / f"0-{name}", folder / f"1-{name}")
    probe(1, "migrate", "own.ini")
    for side in 0, 1:
        probe(side, "export", "own.ini", folder / f"{side}.json")
    for turn, side in product(range(3), (0, 1)):
        probe(side, "import_", f"other-{turn}.ini", folder / f"{side}.json")
    for game in "golf", "destroyer":
        for what in "play", *["start"] * STARTS:
            for side in 0, 1:
                probe(side, what, "own.ini", game)
    return {name: [median(each or [0]) for each in both] for name, both in found.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[25_000, 100_000])
    counts = parser.parse_args().games
    with TemporaryDirectory() as release:
        code = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(code)) as archive:
            archive.extractall(release, filter="data")
        for games in counts:
            with TemporaryDirectory() as folder:
                figures = measure(Path(folder), release, games)
            print(f"\n| {games:,} games | 1.0.0 | Now | Ratio |\n|---|---|---|---|")
            for name, (then, now) in figures.items():
                print(f"| {name} | {then:.2f} | {now:.2f} | {now / then if then else 0:.2f} |")


if __name__ == "__main__":
    main()
