"""What the end of a battle does to the statistics, the Top 10 and the Admiral's memory."""

from datetime import date

from qtretro.core.game import GameKind
from qtretro.core.record import Editor
from qtretro.core.scores import claim_place
from qtretro.destroyer.game import GAME, Game
from qtretro.destroyer.history import SELECTIONS
from qtretro.destroyer.memory import remember
from qtretro.destroyer.rules import Against
from qtretro.destroyer.scoring import score_of
from qtretro.destroyer.stats import STATISTICS, VARIANT_WINS, VICTORIES, VariantWin, Victory


def count(records: Editor, game: Game, day: date) -> None:
    battle, outcome = game.battle, game.outcome
    if not (battle and outcome and battle.rules.against is Against.COMPUTER):
        return
    if game.id in records.load(STATISTICS).counted:
        return
    rules, score, helped = battle.rules, score_of(battle), game.helped
    if outcome.won and rules.is_1992:
        victory = Victory(id=game.id, date=day, helped=helped, score=score, rules=rules)
        claim_place(records, VICTORIES, victory)
    elif outcome.won:
        win = VariantWin(id=game.id, date=day, helped=helped, shots=score, rules=rules)
        claim_place(records, VARIANT_WINS, win)
    records.update(STATISTICS, lambda old: old.after(game.id, battle, helped=helped))
    remember(records, game)


DESTROYER = GameKind("destroyer", GAME, Game.resume, count, SELECTIONS)
