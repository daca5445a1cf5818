"""What the window needs of any opponent."""

from qtretro.destroyer.battle import Battle
from qtretro.destroyer.game import Game
from qtretro.destroyer.grid import Cell
from qtretro.destroyer.habits import Habits
from qtretro.destroyer.rules import Side


class Opponent:
    is_computer = False
    """Whether Skill, Pace and Advice apply."""
    shares_screen = False

    def names(self, game: Game) -> dict[Side, str]:
        """What messages call the two sides. With none they say "you" and "I"."""
        return {}

    def titles(self, game: Game) -> dict[Side, str]:
        """The caption over each side's grid."""
        raise NotImplementedError

    def viewer(self, game: Game) -> Side:
        """Who should be at the screen."""
        return Side.PLAYER

    def has_yet_to_set_up(self, game: Game) -> bool:
        return False

    def caveat(self) -> str:
        """What the player should be told throughout the battle."""
        return ""

    def after_our_shot(self, game: Game, cell: Cell) -> Game:
        return game.fire(cell)

    def next_shot(self, battle: Battle, habits: Habits | None) -> Cell | None:
        """None if the shot will come from a person."""
        return None
