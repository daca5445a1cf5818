"""The outings that friends have sent. Each is a result that counts in no record."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from qtretro.core.ledger.result import Result, digest
from qtretro.core.messages import InputError
from qtretro.golf.model.game import Setup
from qtretro.golf.model.outing import OUTING, Outing, Rival, cards_of
from qtretro.golf.model.results import GOLF
from qtretro.golf.model.round import ROUND
from qtretro.storage.store import Store

_MOST_NAMED = 10


@dataclass(frozen=True)
class Rivals:
    store: Store
    today: Callable[[], date]

    def on(self, cards: str) -> list[Outing]:
        """Each friend's latest on a deal or a round, the best first."""
        return sorted(filter(lambda it: it.friend, self._latest(cards)), key=lambda it: it.score)

    def sent(self, cards: str) -> Outing | None:
        """The player's own, if one other than their first has been sent."""
        return next((each for each in self._latest(cards) if not each.friend), None)

    def at(self, setup: Setup) -> list[Rival]:
        """Who has played this game's cards, the best first."""
        cards = self._code(setup.round) if setup.round else cards_of(setup.deal, setup.rules)
        every = (Rival(outing, play) for outing in self.on(cards) for play in outing.plays)
        return [each for each in every if each.play.deal == setup.deal]

    def endings(self, setup: Setup) -> list[Result]:
        """The player's own on that deal and under those rules, the earliest first."""
        ledger = self.store.ledger

        def endings() -> list[Result]:
            every = ledger.of_deal(GOLF.name, setup.deal or 0)
            same = (each for each in every if each.rules == setup.rules.value)
            return sorted(same, key=lambda each: (each.sequence, each.id))

        return ledger.remembered((Rivals, setup.deal, setup.rules), endings)

    def awaits_answer(self, setup: Setup) -> bool:
        """Whether this game's first ending is to be set against a friend's."""
        return bool(self.at(setup)) and bool(setup.round or not self.endings(setup))

    def keep(self, outing: Outing, answers: Iterable[Result] = ()) -> None:
        """Store an outing, once, and note on the player's `answers` whom they were against."""
        store, text, game_id = self.store, OUTING.write(outing), _game_id(outing.cards)
        id, today = f"{game_id}-{digest(text)}", self.today().isoformat()
        store.enter(Result(GOLF.name, id, game_id, today, notes=text))
        store.save_results(GOLF)
        for result in answers:
            store.ledger.amend(result, opponent=names(self.on(outing.cards)))
        store.save_results(GOLF)

    def _latest(self, cards: str) -> Iterable[Outing]:
        def latest() -> Iterable[Outing]:
            by_friend = {}
            for result in self.store.ledger.endings(GOLF.name, _game_id(cards)):
                with suppress(InputError):
                    outing = OUTING.read(result.notes)
                    by_friend[outing.friend] = outing
            return by_friend.values()

        return self.store.ledger.remembered((Outing, cards), latest)

    def _code(self, round_id: str) -> str:
        if (round := self.store.find(ROUND)) and round.id == round_id:
            return round.code
        return next((each.course for each in self.store.ledger.endings(GOLF.name, round_id)), "")


def names(outings: Iterable[Outing]) -> str:
    """As a result has its opponents."""
    return ", ".join([each.name for each in outings][:_MOST_NAMED])


def _game_id(cards: str) -> str:
    return f"outing-{cards}"
