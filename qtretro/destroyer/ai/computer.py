"""The computer's turn in a battle."""

from qtretro.destroyer.ai.aim import aim
from qtretro.destroyer.model.battle import Battle
from qtretro.destroyer.model.board.grid import Cell
from qtretro.destroyer.model.notes import Notes
from qtretro.destroyer.model.rules import Side, luck


def next_shot(battle: Battle, notes: Notes | None = None) -> Cell:
    """Asking again, even after a restart, changes nothing."""
    chart = battle.chart(Side.ENEMY)
    rng = luck(battle.seed, "shot", len(chart.answers) + len(battle.called))
    return aim(chart, battle.rules.skill, rng, notes, called=battle.called)
