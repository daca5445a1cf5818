"""The player's own outings, as their results give them."""

from dataclasses import dataclass
from datetime import date

from qtretro.core.ledger.result import Result, digest
from qtretro.golf.model.game import Game, Setup
from qtretro.golf.model.outing import Outing, Play, cards_of
from qtretro.golf.model.results import GOLF, as_the_days
from qtretro.golf.model.round import ROUND, Hole, Round
from qtretro.golf.model.rules import Rules
from qtretro.golf.session import GolfSession


@dataclass(frozen=True)
class Own:
    session: GolfSession

    def answer_to(self, theirs: Outing) -> Outing | None:
        if theirs.code:
            return self.on_round(theirs.code)
        if theirs.day and self.session.store.calendar(GOLF.name).result(theirs.day):
            return self.on_day(theirs.day, theirs.plays[0].deal)
        return self.on_deal(Setup(theirs.plays[0].deal, theirs.rules))

    def on_deal(self, setup: Setup) -> Outing | None:
        """What counts against a friend: the day's result, what was sent, or the first ending."""
        rivals = self.session.rivals
        if setup.deal and (day := self.day_of(setup)):
            return self.on_day(day, setup.deal)
        plays = filter(None, map(self._play, rivals.endings(setup)))
        first = next((Outing(setup.rules, (play,)) for play in plays), None)
        return rivals.sent(cards_of(setup.deal, setup.rules)) or first

    def on_day(self, day: date, deal: int = 0) -> Outing:
        """The oldest of the calendar's results do not have their deals."""
        store = self.session.store
        result = store.calendar(GOLF.name).result(day)
        assert result
        # These have their moves even when History has been emptied.
        days = [each for each in store.ledger.days(GOLF.name) if each.day == day.isoformat()]
        results = [it for each in days for it in store.ledger.endings(GOLF.name, each.game_id)]
        deal = next((each.deal for each in days if each.deal), deal)
        results += self.session.rivals.endings(Setup(deal or None, Rules.CLASSIC))
        plays = filter(None, (self._play(it) for it in results if it.score == result.score))
        moves = next((play.moves for play in plays if play.deal == deal), None)
        play = Play(deal, result.score, moves, result.helped, result.with_undo)
        return Outing(Rules.CLASSIC, (play,), day=day)

    def on_round(self, code: str) -> Outing | None:
        rounds = (ROUND.read(it.card) for it in self.session.store.ledger.rounds(GOLF.name, code))
        return self.session.rivals.sent(code) or next(map(self.of_round, rounds), None)

    def on_hole(self, setup: Setup) -> Play | None:
        """Its first ending."""
        return next(filter(None, self._endings_of_hole(setup)), None)

    def day_of(self, setup: Setup) -> date | None:
        """The day that has a result on that deal."""
        days = self.session.store.ledger.days(GOLF.name) if setup.rules is Rules.CLASSIC else []
        same = (each.day for each in days if setup.deal and each.deal == setup.deal)
        return next(map(date.fromisoformat, same), None)

    def finished_round(self, id: str) -> Round | None:
        results = self.session.store.ledger.endings(GOLF.name, id)
        return next((ROUND.read(each.card) for each in results if each.card), None)

    def of_round(self, round: Round) -> Outing:
        plays = tuple(self._hole(round, hole) for hole in round.holes)
        return Outing(round.rules, plays, round.code)

    def of_game(self, game: Game) -> Outing:
        """A finished game, whichever of its endings this is."""
        moves, setup = "".join(game.history.played), game.setup
        endings = self.session.store.ledger.endings(GOLF.name, game.id)
        plays = filter(None, map(self._play, endings))
        marks = game.helped, bool(game.mulligan)
        unrecorded = Play(setup.deal or 0, game.table.score, moves, *marks)
        return Outing(setup.rules, (next((it for it in plays if it.moves == moves), unrecorded),))

    def results_of(self, outing: Outing) -> list[Result]:
        """Those of its games that are in History."""
        found = []
        for play in outing.plays:
            endings = self.session.rivals.endings(Setup(play.deal, outing.rules))
            found += [each for each in endings if each.id.endswith(digest(play.moves))][:1]
        return found

    def _hole(self, round: Round, hole: Hole) -> Play:
        session, setup = self.session, Setup(hole.deal, round.rules, round.id)
        assert hole.score is not None
        plays = self._endings_of_hole(setup)
        # A hole whose score was taken before its end has no result.
        games = [each for each in reversed(session.games_of(hole.deal)) if each.setup == setup]
        for game in (*games, Game.begin(round.id, setup)):
            moves, with_undo = "".join(game.history.played), bool(hole.helped and game.mulligan)
            helped = hole.helped and (game.helped or not with_undo)
            plays.append(Play(hole.deal, game.table.score, moves, helped, with_undo))
        unknown = Play(hole.deal, hole.score, None, hole.helped)
        return next((each for each in plays if each and each.score == hole.score), unknown)

    def _endings_of_hole(self, setup: Setup) -> list[Play | None]:
        ledger = self.session.store.ledger
        ids = [each.game_id for each in ledger.holes(setup.round) if each.deal == setup.deal]
        return [self._play(each) for id in ids for each in ledger.endings(GOLF.name, id)]

    def _play(self, result: Result) -> Play | None:
        """With the marks of the deal's earlier games, for those showed its cards."""
        if not (game := self.session.store.load_game(GOLF, result) if result.saved else None):
            return None
        result, moves = as_the_days(result, self.session.tries(game)), "".join(game.history.played)
        marks = bool(result.helped), bool(result.with_undo or result.retry)
        return Play(game.setup.deal or 0, game.table.score, moves, *marks)
