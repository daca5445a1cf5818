"""The computer as an opponent."""

from qtretro.core.messages import tr
from qtretro.destroyer.ai.aim import aim
from qtretro.destroyer.battle import Battle
from qtretro.destroyer.game import Game
from qtretro.destroyer.grid import Cell
from qtretro.destroyer.habits import Habits
from qtretro.destroyer.opponents.opponent import Opponent
from qtretro.destroyer.rules import Side, luck


def next_shot(battle: Battle, habits: Habits | None = None) -> Cell:
    """Asking again, even after a restart, changes nothing."""
    chart = battle.chart(Side.ENEMY)
    rng = luck(battle.seed, "shot", len(chart.answers) + len(battle.called))
    return aim(chart, battle.rules.skill, rng, habits, called=battle.called)


class Computer(Opponent):
    is_computer = True

    def titles(self, game: Game) -> dict[Side, str]:
        return {Side.PLAYER: tr("Your fleet"), Side.ENEMY: tr("Computer's fleet")}

    def next_shot(self, battle: Battle, habits: Habits | None) -> Cell | None:
        return next_shot(battle, habits)


class Target(Computer):
    """The computer's fleet in a battle of the day. Its turn never comes."""

    def titles(self, game: Game) -> dict[Side, str]:
        return {Side.PLAYER: tr("Battle of the day"), Side.ENEMY: tr("The day's fleet")}
