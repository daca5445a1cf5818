"""Finished battles, made without a window."""

from dataclasses import replace
from datetime import date, timedelta
from random import Random

from qtretro.destroyer import Fleet
from qtretro.destroyer.model.board.grid import CELLS
from qtretro.destroyer.model.game import Game
from qtretro.destroyer.model.notes import NOTES, Notes
from qtretro.destroyer.model.results import ending
from qtretro.destroyer.model.rules import Rules, Side
from tests.ledger import add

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


def result_of(game, number=0):
    day = date(2026, 1, 1) + timedelta(number % 3000)
    result = ending(replace(game, id=f"past{number}"))
    times = {"started": number, "finished": number + 1, "sequence": number + 1}
    return result._replace(date=str(day), origin="past", name="Ann" * bool(result.top10), **times)


def keep(store, *games):
    add(store, [result_of(game, number) for number, game in enumerate(games)])


def teach(store, fleets, shots=()):
    """Earlier battles, of which the Admiral has noted those fleets and that opening."""
    won, notes = result_of(played()), (NOTES.write(Notes().after(it, shots)) for it in fleets)
    ids = ((f"taught{number}", number, each) for number, each in enumerate(notes))
    add(store, [won._replace(id=id, game_id=id, sequence=at, notes=each) for id, at, each in ids])


def count(session, game):
    """As if its last shot had just been fired."""
    session.begin(replace(game, id=f"{session.rng.getrandbits(64):x}"))
    session.store.refresh()
