"""A whole game, from set-up to the last shot, and the form in which it is saved."""

from dataclasses import dataclass, field, replace

from qtretro.core.history import History
from qtretro.core.record import Record
from qtretro.destroyer.fleet import Fleet, Ship
from qtretro.destroyer.grid import Cell, Direction
from qtretro.destroyer.rules import Battle, Rules, Side, luck


@dataclass(frozen=True)
class Setup:
    """All that comes before the first shot. Until Start there are no rules and no enemy."""

    seed: int
    player: str
    # Stored although the seed gave it, so that a later release may hide its ships differently.
    enemy: str = ""
    rules: Rules | None = None


@dataclass(frozen=True)
class SavedGame:
    id: str
    setup: Setup
    moves: tuple[str, ...] = ()
    cursor: int = 0


@dataclass(frozen=True)
class Game:
    """The player's fleet and, once it has started, the battle."""

    id: str
    seed: int
    fleet: Fleet = field(default_factory=Fleet)
    history: History[Battle] | None = None

    @classmethod
    def resume(cls, saved: SavedGame) -> "Game":
        setup = saved.setup
        game = cls(saved.id, setup.seed, Fleet.parse(setup.player))
        if setup.rules is None:
            if saved.moves:
                raise ValueError("it has shots but no battle")
            return game
        opening = Battle.start(setup.rules, setup.seed, game.fleet, Fleet.parse(setup.enemy))
        return replace(game, history=History.replay(opening, saved.moves, saved.cursor))

    def saved(self) -> SavedGame:
        if self.history is None:
            return SavedGame(self.id, Setup(self.seed, str(self.fleet)))
        battle = self.history.now
        setup = Setup(self.seed, str(self.fleet), str(battle.fleet(Side.ENEMY)), battle.rules)
        return SavedGame(self.id, setup, self.history.moves, self.history.cursor)

    @property
    def battle(self) -> Battle | None:
        return self.history.now if self.history else None

    @property
    def is_over(self) -> bool:
        return self.battle is not None and self.battle.winner is not None

    @property
    def turn(self) -> Side | None:
        """Whose shot it is; nobody's during set-up or after the end."""
        return self.battle.turn if self.battle and not self.is_over else None

    def place(self, ship: Ship, stern: Cell, direction: Direction) -> "Game":
        if self.history:
            raise ValueError(f"The battle has started, so the {ship} cannot move")
        return replace(self, fleet=self.fleet.place(ship, stern, direction))

    def start(self, rules: Rules) -> "Game":
        if self.history:
            raise ValueError("The battle has started already")
        enemy = Fleet.random(luck(self.seed, "fleet"))
        opening = Battle.start(rules, self.seed, self.fleet, enemy)
        return replace(self, history=History.replay(opening))

    def fire(self, cell: Cell) -> "Game":
        if not self.history:
            raise ValueError(f"The battle has not started, so there is no shot at {cell}")
        return replace(self, history=self.history.play(str(cell)))


GAME = Record("destroyer/game", "the Destroyer game in progress", SavedGame, check=Game.resume)
