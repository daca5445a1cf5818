"""A player at another machine. Their shots come through `control/network.py`."""

from qtretro.core.messages import tr
from qtretro.destroyer import protocol
from qtretro.destroyer.game import Game
from qtretro.destroyer.grid import Cell
from qtretro.destroyer.opponents.opponent import Opponent
from qtretro.destroyer.rules import Side
from qtretro.destroyer.view.match_messages import named


class RemotePlayer(Opponent):
    def names(self, game: Game) -> dict[Side, str]:
        return named(game.names)

    def titles(self, game: Game) -> dict[Side, str]:
        #: A grid's title. Keep it short.
        theirs = tr("{player}'s fleet", player=self.names(game)[Side.ENEMY])
        return {Side.PLAYER: tr("Your fleet"), Side.ENEMY: theirs}

    def after_our_shot(self, game: Game, cell: Cell) -> Game:
        return protocol.fire(game, cell)


class KNavalBattlePlayer(RemotePlayer):
    def caveat(self) -> str:
        return tr("Not encrypted or checked")
