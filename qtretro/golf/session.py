"""Golf's game on the table, and the round that it may belong to."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import date
from itertools import chain
from random import Random
from typing import Any

from qtretro.core.messages import IllegalMove, tr
from qtretro.core.record import Editor
from qtretro.core.scores import game_id
from qtretro.core.task import Task
from qtretro.golf.cards import LAST_DEAL
from qtretro.golf.course import Course
from qtretro.golf.difficulty import Difficulty, dealt_record, listed
from qtretro.golf.game import STUDIED, Game, Setup
from qtretro.golf.options import OPTIONS, Options
from qtretro.golf.pro import pro_score
from qtretro.golf.results import GOLF
from qtretro.golf.round import (
    ROUND,
    UNRANKED,
    Round,
    RoundScore,
    best_rounds_record,
    keep_holed,
    keep_par,
)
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
            self.deal(Setup(deal or self.next_deal(), self.rules))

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
        return self._round_at(self.game.setup)

    @property
    def left_game(self) -> Game | None:
        """The game that was under way when this one was dealt."""
        # Looked up once for each game, since the menus ask after every move.
        if not self._left or self._left[0] != self.game.id:
            self._left = self.game.id, _if_last_is_under_way(self.others())
        game = self._left[1]
        # A hole whose score has been taken is over.
        return game if game and (not game.setup.round or self._round_at(game.setup)) else None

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
        if self.game.pro is not None:
            return self.game.pro
        if (round := self.round) and (par := round.holes[round.played].pro) is not None:
            return par
        return self._pars.get(self.game.history.positions[0])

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
        if difficulty := changes.pop("difficulty", None):
            changes["winnable_only"] = difficulty is not Difficulty.ANY
            if changes["winnable_only"]:
                changes["winnable_kind"] = difficulty
        super().choose(**changes)

    def deals(self) -> Iterator[int]:
        while True:
            yield self.rng.randint(1, LAST_DEAL)

    def next_deal(self) -> int:
        """One of the chosen difficulty."""
        rules, difficulty = self.rules, self.options.difficulty
        if difficulty is Difficulty.ANY:
            return next(self.deals())
        record = dealt_record(rules)
        deal = self.rng.choice(self.store.load(record).due(listed(rules, difficulty)))
        self._note_dealt(rules, [deal])
        return deal

    def next_course(self) -> Course:
        had = self.store.load(dealt_record(self.rules))
        return Course.choose(self.rules, self.options.difficulty, had, self.rng)

    def deal(self, setup: Setup) -> None:
        self.begin(Game.begin(game_id(self.rng), setup))

    def resume_or_deal(self, setup: Setup) -> bool:
        """Says whether a game of that deal was under way, and is now on the table."""
        games = chain([self.game], self.others())
        if game := _if_last_is_under_way(each for each in games if each.setup == setup):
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
        if round.difficulty is not Difficulty.ANY:
            self._note_dealt(round.rules, [hole.deal for hole in round.holes])

    def finish_hole(self) -> Round:
        """Make the score on the table final."""
        self.store.refresh()
        if not (before := self.round):
            raise IllegalMove(tr("Another copy of the program has finished this hole"))
        game, day = self.game, self.today()
        round = before.with_par(game.setup, self.par).holed(game.table.score, helped=game.helped)
        self.store.change(lambda records: keep_holed(records, round, day))
        return round

    @property
    def hole_without_par(self) -> Setup | None:
        rounds = (*(each.round for each in self.store.load(UNRANKED).rounds), self.last_round)
        return next(filter(None, (round.without_par for round in rounds if round)), None)

    def find_hole_par(self, setup: Setup) -> Task[None]:
        par = yield from self.find_par(setup)
        self.store.change(lambda records: keep_par(records, setup, par))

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

    def _round_at(self, setup: Setup) -> Round | None:
        """The round, if that is the hole that it has come to."""
        round = self.last_round if setup.round else None
        return round if round and round.tee == setup else None

    def _note_dealt(self, rules: Rules, deals: list[int]) -> None:
        def note(records: Editor) -> None:
            records.update(dealt_record(rules), lambda old: old.including(deals))

        self.store.change(note, after_frame=True)

    @property
    def _is_worth_resuming(self) -> bool:
        game = self.game
        # A deal that nobody has touched gives way to the rules that were asked for by a flag.
        asked = self.rules_for_this_run or game.setup.rules
        chosen = game.history.moves or game.setup.board or game.setup.rules is asked
        return bool(self.round or (chosen and not game.table.is_won))


def _if_last_is_under_way(games: Iterable[Game]) -> Game | None:
    """Of games with the latest first: the last in which a move was made, unless it is over."""
    game = next((each for each in games if each.history.moves), None)
    return game if game and game.is_under_way else None
