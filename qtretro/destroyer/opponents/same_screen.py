"""A second player at the same screen."""

from qtretro.core.messages import tr
from qtretro.destroyer.game import Game
from qtretro.destroyer.opponents.opponent import Opponent
from qtretro.destroyer.rules import Side
from qtretro.destroyer.view.match_messages import named


class SameScreen(Opponent):
    shares_screen = True

    def names(self, game: Game) -> dict[Side, str]:
        return named(game.names)

    def titles(self, game: Game) -> dict[Side, str]:
        return {
            #: A grid's title. Keep it short.
            side: tr("{player}'s fleet", player=name)
            for side, name in self.names(game).items()
        }

    def viewer(self, game: Game) -> Side:
        return game.battle.turn if game.battle else game.placer

    def has_yet_to_set_up(self, game: Game) -> bool:
        return game.enemy is None
