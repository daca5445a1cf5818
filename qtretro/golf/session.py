"""The game on the table and the records that it changes. Every move is saved before it is shown."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date
from random import Random
from typing import Any

from qtretro.core.scores import game_id
from qtretro.core.task import Task, complete
from qtretro.golf import caddie
from qtretro.golf.cards import LAST_DEAL
from qtretro.golf.game import GAME, STUDIED, Game, SavedGame, Setup
from qtretro.golf.options import OPTIONS, Options
from qtretro.golf.round import ROUND, Round, RoundScore, best_rounds_record
from qtretro.golf.rules import Rules
from qtretro.golf.stats import Result, Statistics, Tally, Win, statistics_record, wins_record
from qtretro.storage.high_scores import Claim, HighScores
from qtretro.storage.store import Store


class GolfSession:
    """A command that cannot be carried out raises a ValueError that says why."""

    game: Game

    def __init__(
        self,
        store: Store,
        rng: Random,
        today: Callable[[], date],
        deal: int | None = None,
        rules: Rules | None = None,
    ) -> None:
        self.store, self.rng, self.today = store, rng, today
        self.rules_for_this_run = rules
        self.options: Options = store.load(OPTIONS)
        self.unnamed: Claim[Win] | None = None
        if deal or not self._resume():
            self.begin(Setup(deal or complete(self.next_deal()), self.rules))

    @property
    def rules(self) -> Rules:
        """The rules of the next deal."""
        return self.rules_for_this_run or self.options.rules

    @property
    def round(self) -> Round | None:
        """The round whose hole is on the table."""
        round = self.store.find(ROUND) if self.game.setup.round else None
        return round if round and round.tee == self.game.setup else None

    def choose(self, **options: Any) -> None:
        if "rules" in options:
            self.rules_for_this_run = None
        self.options = self.store.update(OPTIONS, lambda old: replace(old, **options))

    def deals(self) -> Iterator[int]:
        while True:
            yield self.rng.randint(1, LAST_DEAL)

    def next_deal(self) -> Task[int]:
        if self.options.winnable_only:
            return (yield from caddie.first_winnable(self.deals(), self.rules))
        return next(self.deals())

    def begin(self, setup: Setup) -> None:
        self._keep(Game.begin(game_id(self.rng), setup))

    def play(self, move: str, *, shown: bool = False) -> None:
        game = self.game.play(move)
        helped = game.helped or shown or game.setup.deal in self.store.load(STUDIED).deals
        self._go(replace(game, helped=helped, shown=game.shown or shown))

    def undo(self) -> None:
        if self.game.table.is_won:
            raise ValueError("A win is final")
        if not self.game.history.can_undo:
            raise ValueError("There is nothing to undo")
        self.go_to(self.game.history.cursor - 1)

    def redo(self) -> None:
        if not self.game.history.can_redo:
            raise ValueError("There is nothing to redo")
        self.go_to(self.game.history.cursor + 1)

    def go_to(self, cursor: int) -> None:
        self._go(self.game.at(cursor))

    def restart(self) -> None:
        if self.game.table.is_won or self.game.shown:
            self.begin(self.game.setup)
        else:
            self.go_to(0)

    def study(self) -> None:
        """The caddie has given something away: any further move on this deal is helped."""
        if deal := self.game.setup.deal:
            self.store.update(STUDIED, lambda old: old.including(deal))

    def tally(self, rules: Rules) -> Tally:
        return self.store.load(statistics_record(rules)).tally

    def clear_statistics(self, rules: Rules) -> None:
        self.store.save(statistics_record(rules), Statistics())

    def wins(self, rules: Rules) -> HighScores[Win]:
        return HighScores(self.store, wins_record(rules))

    def rounds(self, rules: Rules) -> HighScores[RoundScore]:
        return HighScores(self.store, best_rounds_record(rules))

    def _resume(self) -> bool:
        if not (saved := self.store.find(GAME)):
            return False
        self.game = game = saved.resume()
        # A deal that nobody has touched gives way to the rules that were asked for.
        chosen = game.history.moves or game.setup.board or game.setup.rules is self.rules
        return bool(self.round or (chosen and not game.table.is_won))

    def _go(self, game: Game) -> None:
        """Move to another position of the same game."""
        record = statistics_record(game.setup.rules)
        # The result goes first. Where the store is not atomic, a kill in between leaves the game
        # one move short, and its id keeps that move from counting again.
        with self.store.transaction():
            if game.table.is_over and game.is_recorded:
                if game.table.is_won and not self.store.load(record).has_won(game.id):
                    self._rank(game)
                result = Result(game.id, game.table.cards_left)
                self.store.update(record, lambda old: old.counting(result))
            elif self.game.table.is_lost:
                self.store.update(record, lambda old: old.withdrawing(game.id))
            self._keep(game)

    def _keep(self, game: Game) -> None:
        self.game = game
        self.store.save(GAME, SavedGame.of(game))

    def _rank(self, game: Game) -> None:
        assert game.setup.deal
        spare, deal = len(game.table.talon), game.setup.deal
        win = Win(id=game.id, date=self.today(), helped=game.helped, cards_left=spare, deal=deal)
        self.unnamed = self.wins(game.setup.rules).claim(win)
