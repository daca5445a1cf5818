"""What the end of a battle does to the statistics, the Top 10 and the Admiral's memory."""

from datetime import date

from qtretro.core.game import GameKind
from qtretro.core.record import Editor
from qtretro.core.scores import claim_place
from qtretro.destroyer.game import GAME, Game
from qtretro.destroyer.habits import HABITS
from qtretro.destroyer.options import OPTIONS
from qtretro.destroyer.rules import Side
from qtretro.destroyer.stats import STATISTICS, VICTORIES, Victory


def count(records: Editor, game: Game, day: date) -> None:
    battle, outcome = game.battle, game.outcome
    if not (battle and outcome) or game.id in records.load(STATISTICS).counted:
        return
    if outcome.won:
        score, rules = outcome.score, battle.rules
        victory = Victory(id=game.id, date=day, helped=game.helped, score=score, rules=rules)
        claim_place(records, VICTORIES, victory)
    records.update(STATISTICS, lambda old: old.after(game.id, battle))
    is_telling = not game.given_up and game.fleet.variant.ships == "five"
    if is_telling and game.fleet.berths and records.load(OPTIONS).admiral_remembers:
        shots = list(battle.chart(Side.PLAYER).shots)
        records.update(HABITS, lambda old: old.after(game.fleet, shots))


DESTROYER = GameKind("destroyer", GAME, Game.resume, count)
