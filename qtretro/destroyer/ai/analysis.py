"""What can be learnt from a finished battle."""

from qtretro.core.history import History
from qtretro.core.task import Task
from qtretro.destroyer.ai.aim import aim
from qtretro.destroyer.ai.odds import possible
from qtretro.destroyer.battle import Battle
from qtretro.destroyer.chart import Chart
from qtretro.destroyer.fleet import Fleet
from qtretro.destroyer.rules import Against, Side, luck
from qtretro.destroyer.skill import Skill

_TRIES = 5


def wasted_shots(history: History[Battle]) -> Task[list[int]]:
    """The numbers, from 1, of the shots that a person fired where they could know no ship lay."""
    wasted = []
    for number, shot in enumerate(history.now.shots, 1):
        before = history.positions[number - 1]
        if not shot.hit and (
            shot.side is Side.PLAYER or before.rules.against is Against.SAME_SCREEN
        ):
            if shot.cell not in possible(before.chart(shot.side), before.parts_seen(shot.side)):
                wasted.append(number)
            yield
    return wasted


def admirals_shots(fleet: Fleet, seed: int) -> Task[int]:
    """How many shots the Admiral needs for a fleet. One try would say more about its luck."""
    shots = 0
    for attempt in range(_TRIES):
        chart, rng = Chart(), luck(seed, "debrief", attempt)
        while not chart.all_sunk:
            cell = aim(chart, Skill.ADMIRAL, rng)
            chart = chart.after(cell, fleet.ship_at(cell))
            yield
        shots += len(chart.answers)
    return round(shots / _TRIES)
