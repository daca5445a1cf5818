"""What the Admiral would have made of a fleet."""

from qtretro.core.task import Task
from qtretro.destroyer.ai.aim import aim
from qtretro.destroyer.model.board.chart import Chart
from qtretro.destroyer.model.board.fleet import Fleet
from qtretro.destroyer.model.rules import luck
from qtretro.destroyer.model.skill import Skill

_TRIES = 5


def admirals_shots(fleet: Fleet, seed: int) -> Task[int]:
    """How many shots the Admiral needs for a fleet. One try would say more about its luck."""
    shots = 0
    for attempt in range(_TRIES):
        chart, rng = Chart(variant=fleet.variant), luck(seed, "debrief", attempt)
        while not chart.all_sunk:
            cell = aim(chart, Skill.ADMIRAL, rng)
            chart = chart.after(cell, fleet.answer(cell, chart))
            yield
        shots += len(chart.answers)
    return round(shots / _TRIES)
