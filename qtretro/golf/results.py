"""What the end of a game of Golf does to the statistics and the Top 10."""

from datetime import date

from qtretro.core.game import GameKind
from qtretro.core.record import Editor
from qtretro.core.scores import claim_place
from qtretro.golf.game import GAME, Game, SavedGame
from qtretro.golf.history import SELECTIONS
from qtretro.golf.stats import Result, Win, statistics_record, wins_record


def count(records: Editor, game: Game, day: date) -> None:
    table, setup = game.table, game.setup
    statistics = statistics_record(setup.rules)
    if not (game.outcome and setup.deal):
        records.update(statistics, lambda old: old.withdrawing(game.id))
        return
    if table.is_won and not records.load(statistics).has_won(game.id):
        spare = len(table.talon)
        win = Win(id=game.id, date=day, helped=game.helped, cards_left=spare, deal=setup.deal)
        claim_place(records, wins_record(setup.rules), win)
    records.update(statistics, lambda old: old.counting(Result(game.id, table.cards_left)))


GOLF = GameKind("golf", GAME, SavedGame.resume, count, SELECTIONS)
