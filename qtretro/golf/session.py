"""Golf's game on the table, and the round that it may belong to."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date
from itertools import chain
from random import Random
from typing import Any

from qtretro.core.messages import IllegalMove, tr
from qtretro.core.record import Editor
from qtretro.core.scores import claim_place, game_id
from qtretro.core.task import Task, complete
from qtretro.golf import caddie
from qtretro.golf.cards import LAST_DEAL
from qtretro.golf.game import STUDIED, Game, Setup
from qtretro.golf.options import OPTIONS, Options
from qtretro.golf.pro import pro_score
from qtretro.golf.results import GOLF
from qtretro.golf.round import ROUND, Round, RoundScore, best_rounds_record
from qtretro.golf.rules import Rules, Table
from qtretro.golf.stats import Statistics, Tally, Win, statistics_record, wins_record
from qtretro.shell.game.session import Session
from qtretro.storage.high_scores import HighScores
from qtretro.storage.store import Store


class GolfSession(Session[Game, Options]):
    def __init__(
        self,
        store: Store,
        rng: Random,
        today: Callable[[], date],
        deal: int | None = None,
        rules: Rules | None = None,
        game: Game | None = None,
    ) -> None:
        super().__init__(store, GOLF, OPTIONS, rng, today)
        self.rules_for_this_run = rules
        self._pars: dict[Table, int] = {}
        self._left: tuple[str, Game | None] | None = None
        if game:
            self._hold(game)
        elif deal or not (self._resume() and self._is_worth_resuming):
            self.deal(Setup(deal or complete(self.next_deal()), self.rules))

    @property
    def rules(self) -> Rules:
        """The rules of the next deal."""
        return self.rules_for_this_run or self.options.rules

    @property
    def last_round(self) -> Round | None:
        return self.store.find(ROUND)

    @property
    def round(self) -> Round | None:
        """The round whose hole is on the table."""
        round = self.last_round if self.game.setup.round else None
        return round if round and round.tee == self.game.setup else None

    @property
    def left_game(self) -> Game | None:
        """The game that was under way when this one was dealt."""
        # Looked up once for each game, since the menus ask after every move.
        if not self._left or self._left[0] != self.game.id:
            self._left = self.game.id, next((g for g in self.others() if g.history.moves), None)
        game, round = self._left[1], self.last_round
        if not (game and game.is_under_way):
            return None
        # A hole whose score has been taken is over.
        return game if not game.setup.round or (round and round.tee == game.setup) else None

    @property
    def undo_goes_back_a_game(self) -> bool:
        return not self.game.history.moves and self.left_game is not None

    @property
    def can_undo(self) -> bool:
        game = self.game
        return (game.history.can_undo and not game.table.is_won) or self.undo_goes_back_a_game

    @property
    def par(self) -> int | None:
        """Of the game on the table, once the Pro has played its deal."""
        game = self.game
        return self._pars.get(game.history.positions[0]) if game.pro is None else game.pro

    def find_par(self, setup: Setup) -> Task[int]:
        """It is at once for a deal that the Pro has played in this run."""
        start = setup.table()
        if start not in self._pars:
            self._pars[start] = yield from pro_score(start)
        return self._pars[start]

    def note_par(self) -> None:
        """Give a finished game the par that came after its end. Any other gets it with a move."""
        if self.game.table.is_over and self.game.pro != self.par:
            self.amend(replace(self.game, pro=self.par))

    def go_back_a_game(self) -> None:
        if not (game := self.left_game):
            raise IllegalMove(tr("No game was left unfinished"))
        self.return_to(game)

    def option(self, name: str) -> Any:
        return self.rules if name == "rules" else super().option(name)

    def choose(self, **changes: Any) -> None:
        if "rules" in changes:
            self.rules_for_this_run = None
        super().choose(**changes)

    def deals(self) -> Iterator[int]:
        while True:
            yield self.rng.randint(1, LAST_DEAL)

    def next_deal(self) -> Task[int]:
        if self.options.winnable_only:
            return (yield from caddie.first_winnable(self.deals(), self.rules))
        return next(self.deals())

    def deal(self, setup: Setup) -> None:
        self.begin(Game.begin(game_id(self.rng), setup))

    def resume_or_deal(self, setup: Setup) -> bool:
        """Says whether a game of that deal was under way, and is now on the table."""
        games = chain([self.game], self.others())
        game = next((each for each in games if each.setup == setup and each.history.moves), None)
        if game and game.is_under_way:
            self.return_to(game)
            return True
        self.deal(setup)
        return False

    def play(self, move: str, *, shown: bool = False) -> None:
        game = self.game.play(move)
        helped = game.helped or shown or game.setup.deal in self.store.load(STUDIED).deals
        self.move_to(replace(game, helped=helped, shown=game.shown or shown, pro=self.par))

    def undo(self) -> None:
        if self.game.table.is_won:
            raise IllegalMove(tr("A win is final"))
        if not self.game.history.can_undo:
            raise IllegalMove(tr("There is nothing to undo"))
        self.go_to(self.game.history.cursor - 1)

    def redo(self) -> None:
        if not self.game.history.can_redo:
            raise IllegalMove(tr("There is nothing to redo"))
        self.go_to(self.game.history.cursor + 1)

    def go_to(self, cursor: int) -> None:
        self.move_to(replace(self.game.go_to(cursor), pro=self.par))

    def restart(self) -> None:
        if self.game.table.is_won or self.game.shown:
            self.deal(self.game.setup)
        else:
            self.go_to(0)

    def study(self, game: Game | None = None) -> None:
        """The caddie has given something away: any further move on that deal is helped."""
        deal = (game or self.game).setup.deal
        # Looked at first, for with Can I Still Win this follows every move.
        if deal and self.store.load(STUDIED).deals[-1:] != (deal,):
            self.store.update(STUDIED, lambda old: old.including(deal))

    def keep_round(self, round: Round) -> None:
        self.store.save(ROUND, round)

    def finish_hole(self) -> Round:
        """Make the score on the table final. A round that ends so may leave a place `unnamed`."""
        self.store.refresh()
        if not (before := self.round):
            raise IllegalMove(tr("Another copy of the program has finished this hole"))
        round, day = before.holed(self.game.table.score, helped=self.game.helped), self.today()
        total = RoundScore(
            id=round.id, date=day, helped=round.helped, score=round.score, par=round.par
        )

        def finish(records: Editor) -> None:
            if round.is_over:
                claim_place(records, best_rounds_record(round.rules), total)
            records.save(ROUND, round)

        self.store.change(finish)
        self.unnamed = self.rounds(round.rules).unnamed(round.id)
        return round

    def tally(self, rules: Rules) -> Tally:
        return self.store.load(statistics_record(rules)).tally

    def clear_statistics(self, rules: Rules) -> None:
        self.store.save(statistics_record(rules), Statistics())

    def high_scores(self) -> HighScores[Win]:
        return self.wins(self.game.setup.rules)

    def wins(self, rules: Rules) -> HighScores[Win]:
        return HighScores(self.store, wins_record(rules))

    def rounds(self, rules: Rules) -> HighScores[RoundScore]:
        return HighScores(self.store, best_rounds_record(rules))

    @property
    def _is_worth_resuming(self) -> bool:
        game = self.game
        # A deal that nobody has touched gives way to the rules that were asked for by a flag.
        asked = self.rules_for_this_run or game.setup.rules
        chosen = game.history.moves or game.setup.board or game.setup.rules is asked
        return bool(self.round or (chosen and not game.table.is_won))
