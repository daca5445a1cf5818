"""The Admiral's aim."""

from random import Random

from qtretro.destroyer.chart import Chart
from qtretro.destroyer.grid import mask_of
from qtretro.destroyer.habits import Habits
from qtretro.destroyer.odds import odds


def targets(chart: Chart, rng: Random, habits: Habits | None) -> int:
    chances = odds(chart)
    best = max(chances.values())
    return mask_of(cell for cell, chance in chances.items() if chance >= best - 1e-9)
