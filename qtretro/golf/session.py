"""The game on the table and the records that it changes. Every move is saved before it is shown."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from random import Random
from typing import Any

from qtretro.core import scores
from qtretro.core.rng import game_id
from qtretro.core.scores import PLAYER, Player
from qtretro.golf.cards import LAST_DEAL
from qtretro.golf.game import GAME, Game, SavedGame, Setup
from qtretro.golf.options import OPTIONS, Options
from qtretro.golf.rules import Rules
from qtretro.golf.stats import (
    Result,
    Statistics,
    Tally,
    Win,
    Wins,
    statistics_record,
    wins_record,
)
from qtretro.shell.store import Store


class Session:
    """A command that cannot be carried out raises a ValueError that says why."""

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
        self.unnamed: Win | None = None
        """A win in the Top 10 that waits for its name."""
        saved = None if deal else store.find(GAME)
        game = saved.resume() if saved else None
        if (
            game
            and not game.table.is_won
            and (game.history.moves or game.setup.rules is self.rules)
        ):
            self.game: Game = game
        else:
            self.new(deal)

    @property
    def rules(self) -> Rules:
        """The rules of the next deal."""
        return self.rules_for_this_run or self.options.rules

    def choose(self, **options: Any) -> None:
        if "rules" in options:
            self.rules_for_this_run = None
        self.options = self.store.update(OPTIONS, lambda old: replace(old, **options))

    def new(self, deal: int | None = None) -> None:
        self.begin(Setup(deal or self.rng.randint(1, LAST_DEAL), self.rules))

    def begin(self, setup: Setup) -> None:
        self._keep(Game.begin(game_id(self.rng), setup))

    def play(self, move: str) -> None:
        self._go(self.game.play(move))

    def undo(self) -> None:
        if self.game.table.is_won:
            raise ValueError("A win is final")
        if not self.game.history.can_undo:
            raise ValueError("There is nothing to undo")
        self._go(self.game.at(self.game.history.cursor - 1))

    def restart(self) -> None:
        if self.game.table.is_won:
            self.begin(self.game.setup)
        else:
            self._go(self.game.at(0))

    def tally(self, rules: Rules) -> Tally:
        return self.store.load(statistics_record(rules)).tally

    def clear_statistics(self, rules: Rules) -> None:
        self.store.save(statistics_record(rules), Statistics())

    def top10(self, rules: Rules) -> tuple[Win, ...]:
        return scores.top10(self.store.load(wins_record(rules)).entries)

    def erase_top10(self, rules: Rules) -> None:
        self.store.save(wins_record(rules), Wins())

    def name_win(self, name: str) -> None:
        if win := self.unnamed:
            self.unnamed = None
            with self.store.transaction():
                self._enter(scores.settled(win, name))
                self.store.save(PLAYER, Player(name))

    def _go(self, game: Game) -> None:
        """Move to another position of the same game."""
        record = statistics_record(game.setup.rules)
        # The result goes first. Where the store is not atomic, a kill in between leaves the game
        # one move short, and its id keeps that move from counting again.
        with self.store.transaction():
            if game.table.is_won and not self.store.load(record).has_won(game.id):
                self._rank(game)
            if game.table.is_over:
                result = Result(game.id, game.table.cards_left)
                self.store.update(record, lambda old: old.counting(result))
            elif self.game.table.is_lost:
                self.store.update(record, lambda old: old.withdrawing(game.id))
            self._keep(game)

    def _keep(self, game: Game) -> None:
        self.game = game
        self.store.save(GAME, SavedGame.of(game))

    def _rank(self, game: Game) -> None:
        win = Win(
            id=game.id,
            name=self.store.load(PLAYER).name,
            date=self.today(),
            settled=False,
            cards_left=len(game.table.talon),
            deal=game.setup.deal,
        )
        if scores.makes_the_list(self.store.load(wins_record(game.setup.rules)).entries, win):
            self.unnamed = win
            self._enter(win)

    def _enter(self, win: Win) -> None:
        record = wins_record(self.game.setup.rules)
        self.store.update(record, lambda old: Wins(scores.enter(old.entries, win)))
