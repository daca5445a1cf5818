"""The battle of the day: its fleet, its rules, and what it is worth in the calendar."""

from collections.abc import Iterator
from datetime import date
from itertools import count

from qtretro.core.daily import DayResult
from qtretro.core.sha256 import sha256
from qtretro.destroyer.model.battle import Battle
from qtretro.destroyer.model.board.fleet import Fleet
from qtretro.destroyer.model.board.grid import Cell, Direction
from qtretro.destroyer.model.board.ships import Berth, Ship
from qtretro.destroyer.model.game import Game, day_id
from qtretro.destroyer.model.rules import Against, Hits, Rules, Side, Skill

# Ordered hits would tell the player more than the Admiral is told, and so make par easy.
RULES = Rules(Skill.ADMIRAL, hits=Hits.RANDOM, against=Against.TARGET)

_WAYS = Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST


def fleet_of(day: date) -> Fleet:
    """Every legal fleet is equally likely. No release may change what a day gives."""
    draws = _draws(day)
    while True:
        berths = tuple(
            next(berth for stern, way in draws if (berth := Berth(ship, stern, way)).on_grid)
            for ship in Ship
        )
        cells = [cell for berth in berths for cell in berth.cells]
        if len(set(cells)) == len(cells):
            return Fleet(berths)


def _draws(day: date) -> Iterator[tuple[Cell, Direction]]:
    """From a hash, since Python does not promise that a seed always gives the same choices."""
    for number in count():
        digest = sha256(f"destroyer {day.isoformat()} {number}".encode())
        cell, way = divmod(int.from_bytes(digest, "big") % 400, 4)
        yield Cell(*divmod(cell, 10)), _WAYS[way]


def battle_of(day: date, game_id: str, *, is_practice: bool = False) -> Game:
    game_id = game_id if is_practice else f"{day_id(day)}-{game_id}"
    return Game(game_id, day.toordinal(), enemy=fleet_of(day), day=day).start(RULES)


def day_of(battle: Battle) -> date | None:
    """The day whose fleet it is fought against, if any."""
    # With room for the days round it, whatever seed a stored game holds.
    is_a_day = date(1000, 1, 1).toordinal() < battle.seed < date(9000, 1, 1).toordinal()
    is_daily = is_a_day and battle.rules.against is RULES.against
    return date.fromordinal(battle.seed) if is_daily else None


def day_result(game: Game, par: int | None = None) -> DayResult:
    shots = len(game.battle.chart(Side.PLAYER).answers) if game.battle else 0
    won = game.is_over and not game.given_up
    return DayResult(shots, par, won=won, helped=game.helped, given_up=game.given_up)
