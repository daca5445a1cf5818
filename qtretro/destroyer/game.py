"""A whole game, from set-up to the last shot, and the form in which it is saved."""

from dataclasses import dataclass, field, replace
from typing import Any

from qtretro.core.game import Outcome, require_id
from qtretro.core.history import History
from qtretro.core.messages import IllegalMove, InputError, tr
from qtretro.core.record import Record
from qtretro.destroyer.fleet import Fleet
from qtretro.destroyer.grid import Cell
from qtretro.destroyer.habits import Habits, hide
from qtretro.destroyer.rules import Battle, Rules, Side, luck
from qtretro.destroyer.scoring import Score
from qtretro.destroyer.skill import Skill


@dataclass(frozen=True)
class Setup:
    """All that comes before the first shot. Until Start there are no rules."""

    seed: int
    player: str
    # Stored although the seed gave it, so that a later release may hide its ships differently.
    enemy: str | None = None
    rules: Rules | None = None


@dataclass(frozen=True)
class SavedGame:
    id: str
    setup: Setup
    moves: tuple[str, ...] = ()
    cursor: int = 0
    helped: bool = False
    given_up: bool = False

    def __post_init__(self) -> None:
        require_id(self.id)

    def listing(self) -> dict[str, Any]:
        rules = self.setup.rules or Rules()
        return {"moves": self.moves[: self.cursor], "skill": rules.skill.value}


@dataclass(frozen=True)
class Game:
    """The fleets and, once it has started, the battle."""

    id: str
    seed: int
    fleet: Fleet = field(default_factory=Fleet)
    enemy: Fleet | None = None
    """Before the battle, there is one only while a second player sets up."""
    history: History[Battle] | None = None
    helped: bool = False
    given_up: bool = False

    @classmethod
    def resume(cls, saved: SavedGame) -> "Game":
        setup = saved.setup
        game = cls(saved.id, setup.seed, Fleet.parse(setup.player), helped=saved.helped)
        if setup.enemy is not None:
            game = game.hand_over().with_fleet(Fleet.parse(setup.enemy))
        if setup.rules is None:
            if saved.moves:
                raise InputError(tr("it has shots but no battle"))
            return game
        opening = Battle.start(setup.rules, setup.seed, game.fleet, game.enemy or Fleet())
        history = History.replay(opening, saved.moves, saved.cursor)
        return replace(game, history=history, given_up=saved.given_up)

    def saved(self) -> SavedGame:
        enemy = None if self.enemy is None else str(self.enemy)
        setup = Setup(self.seed, str(self.fleet), enemy, self.battle.rules if self.battle else None)
        if self.history is None:
            return SavedGame(self.id, setup)
        moves, cursor = self.history.moves, self.history.cursor
        return SavedGame(self.id, setup, moves, cursor, self.helped, self.given_up)

    @property
    def battle(self) -> Battle | None:
        return self.history.now if self.history else None

    @property
    def is_over(self) -> bool:
        return self.battle is not None and self.battle.winner is not None

    @property
    def is_under_way(self) -> bool:
        return bool(self.fleet.berths) and not (self.is_over or self.given_up)

    @property
    def outcome(self) -> Outcome | None:
        """A battle that is given up is a defeat. One between two players is not recorded."""
        if not self.battle or self.battle.rules.two_players or self.is_under_way:
            return None
        won = self.battle.winner is Side.PLAYER
        return Outcome(won, Score.of(self.battle).total if won else 0)

    @property
    def turn(self) -> Side | None:
        """Whose shot it is; nobody's during set-up or after the end."""
        return self.battle.turn if self.battle and not self.is_over else None

    @property
    def placer(self) -> Side:
        """Who is setting up."""
        return Side.PLAYER if self.enemy is None else Side.ENEMY

    @property
    def placed(self) -> Fleet:
        """The fleet that is being set up."""
        return self.enemy or self.fleet

    def with_fleet(self, fleet: Fleet) -> "Game":
        if self.history:
            raise IllegalMove(tr("The battle has started, so no ship can move"))
        return replace(self, fleet=fleet) if self.enemy is None else replace(self, enemy=fleet)

    def hand_over(self) -> "Game":
        """Let the second player set up."""
        if self.fleet.missing:
            raise IllegalMove(tr("A fleet has no {ship}", ship=self.fleet.missing[0].noun))
        return replace(self, enemy=Fleet())

    def start(self, rules: Rules, habits: Habits | None = None) -> "Game":
        if self.history:
            raise IllegalMove(tr("The battle has started already"))
        rules = replace(rules, two_players=self.enemy is not None)
        known = habits if rules.skill is Skill.ADMIRAL else None
        enemy = self.enemy or hide(luck(self.seed, "fleet"), known)
        opening = Battle.start(rules, self.seed, self.fleet, enemy)
        return replace(self, enemy=enemy, history=History.replay(opening))

    def fire(self, cell: Cell) -> "Game":
        if not self.history:
            raise IllegalMove(
                tr("The battle has not started, so there is no shot at {cell}", cell=cell)
            )
        return replace(self, history=self.history.play(str(cell)))


GAME = Record(
    "destroyer/game", lambda: tr("the Destroyer game in progress"), SavedGame, check=Game.resume
)


@dataclass(frozen=True)
class LastFleet:
    text: str = ""

    def fleet(self) -> Fleet:
        return Fleet.parse(self.text)


LAST_FLEET = Record(
    "destroyer/last-fleet", lambda: tr("the last fleet"), LastFleet, check=LastFleet.fleet
)
