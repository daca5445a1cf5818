"""The computer as an opponent."""

from qtretro.destroyer.ai.aim import aim
from qtretro.destroyer.grid import Cell
from qtretro.destroyer.habits import Habits
from qtretro.destroyer.rules import Battle, Side, luck


def next_shot(battle: Battle, habits: Habits | None = None) -> Cell:
    """Asking again, even after a restart, changes nothing."""
    chart = battle.chart(Side.ENEMY)
    return aim(chart, battle.rules.skill, luck(battle.seed, "shot", len(chart.answers)), habits)
