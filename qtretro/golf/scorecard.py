"""The last round's card in the store, and the results that fill it in."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from qtretro.core.ledger.result import Result
from qtretro.core.record import Editor
from qtretro.golf.model.game import Setup
from qtretro.golf.model.results import GOLF, round_result
from qtretro.golf.model.round import ROUND, WAITING, Round, Waiting
from qtretro.storage.store import Store


@dataclass(frozen=True)
class Scorecard:
    store: Store
    today: Callable[[], date]

    @property
    def now(self) -> Round | None:
        """The last round, with the score of the hole that it has come to if that has ended."""
        return (round := self.store.find(ROUND)) and self.with_first_ending(round)

    @property
    def hole_without_par(self) -> Setup | None:
        rounds = (*(round for round, _ in self._unranked()), self.store.find(ROUND))
        return next(filter(None, (round.without_par for round in rounds if round)), None)

    @property
    def waiting(self) -> tuple[Round, ...]:
        return self.store.load(WAITING).rounds

    def turn_to(self, round: Round) -> None:
        """Make this the round in hand. One that is under way is put aside."""
        aside = [now] if (now := self.now) and now.tee else []

        def turn(records: Editor) -> None:
            rounds = *records.load(WAITING).rounds, *aside
            records.save(WAITING, Waiting(tuple(each for each in rounds if each.id != round.id)))
            records.save(ROUND, round)

        self.store.change(turn)

    def round_at(self, setup: Setup) -> Round | None:
        """The round, if that is the hole that it has come to."""
        round = self.store.find(ROUND) if setup.round else None
        return round if round and round.tee == setup else None

    def with_first_ending(self, round: Round) -> Round:
        holes = self.store.ledger.holes(round.id) if (tee := round.tee) else []
        firsts = (each for each in holes if tee and each.deal == tee.deal and not each.retry)
        return next((_holed(round, each) for each in firsts), round)

    def note_ending(self, round: Round, result: Result) -> None:
        """The first ending of its last hole enters a round among the results."""
        is_first = not result.retry and self.with_first_ending(round) == round
        if is_first and (card := _holed(round, result)).is_over:
            self._enter(card)

    def pass_hole(self, round: Round) -> None:
        """Store a round in which a hole has been finished."""
        if round.is_over:
            self._enter(round)
            self.store.save_results(GOLF)
        self.store.save(ROUND, round)

    def give_par(self, setup: Setup, par: int) -> None:
        def give(records: Editor) -> None:
            if round := records.find(ROUND):
                records.save(ROUND, round.with_par(setup, par))

        self.store.change(give)
        for round, result in (unranked := self._unranked()):
            card = round.with_par(setup, par)
            self.store.ledger.amend(result, card=ROUND.write(card), par=card.pro)
        if unranked:
            self.store.save_results(GOLF)

    def _enter(self, round: Round) -> None:
        self.store.enter(round_result(round)._replace(date=self.today().isoformat()))

    def _unranked(self) -> list[tuple[Round, Result]]:
        """Finished rounds that cannot go among the best until the Pro has played their holes."""
        ledger = self.store.ledger

        def unranked() -> list[tuple[Round, Result]]:
            return [(ROUND.read(each.card), each) for each in ledger.rounds_without_par(GOLF.name)]

        return ledger.remembered(Round, unranked)


def _holed(round: Round, result: Result) -> Round:
    round = round.with_par(Setup(result.deal, round.rules), result.par)
    return round.holed(result.score, helped=bool(result.helped or result.with_undo))
