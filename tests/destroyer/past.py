"""Finished battles, made without a window."""

from dataclasses import replace
from datetime import date, timedelta
from random import Random

from qtretro.destroyer import Fleet
from qtretro.destroyer.game import GAME, Game
from qtretro.destroyer.grid import CELLS
from qtretro.destroyer.rules import Rules, Side
from qtretro.destroyer.scoring import score_of
from qtretro.storage.games import Row

ORIGINAL = Rules()


def begun(rules=ORIGINAL, seed=1):
    return Game(f"game{seed}", seed, Fleet.random(Random(seed), rules.variant)).start(rules)


def _shot(game, *, hit):
    battle = game.battle
    fleet, free = battle.fleet(game.turn.other), battle.chart(game.turn).unshot
    cells = [cell for cell in CELLS if cell.bit & free and cell not in battle.called]
    return game.fire(next((cell for cell in cells if bool(fleet.ship_at(cell)) == hit), cells[0]))


def played(rules=ORIGINAL, *, misses=0, won=True, seed=1, stop_at=None, **marks):
    """The player misses so often and then only hits. The other side never does, or always."""
    game = begun(rules, seed)
    while game.turn and len(game.history.moves) != stop_at:
        if game.turn is Side.PLAYER:
            game, misses = _shot(game, hit=misses <= 0), misses - 1
        else:
            game = _shot(game, hit=not won)
    return replace(game, **marks)


def row_of(game, number=0):
    day, won = date(2026, 1, 1) + timedelta(number % 3000), game.battle.winner is Side.PLAYER
    saved = GAME.write(replace(game.saved(), id=f"past{number}"))
    result = day.isoformat(), won, score_of(game.battle)
    return Row("destroyer", f"past{number}", saved, number, number + 1, *result)


def keep(store, *games):
    store.games.merge([row_of(game, number) for number, game in enumerate(games)])


def count(session, game):
    """As if its last shot had just been fired."""
    session.begin(replace(game, id=f"{session.rng.getrandbits(64):x}"))
    session.store.refresh()
