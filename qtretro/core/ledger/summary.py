"""A game's statistics and Top 10s, which stay small however many results there are."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import chain

from qtretro.core.ledger.result import Result
from qtretro.core.ledger.statistics import (
    Results,
    Share,
    Totals,
    shares_after,
    shares_of,
    totals_of,
)
from qtretro.core.record import Json
from qtretro.core.scores import PLACES, Entry, top10

EntryOf = Callable[[Result], Entry | None]
"""A result as a line of its Top 10, or None while it cannot be ranked."""


@dataclass(frozen=True)
class Summary:
    shares: Sequence[Share] = ()
    places: Sequence[Result] = ()
    """The results that are in a Top 10, and perhaps some that are not, the oldest first."""
    _totals: dict[str, Totals] = field(default_factory=dict, init=False, compare=False)

    @classmethod
    def of(cls, bases: Sequence[Share], results: Results, entry_of: EntryOf) -> "Summary":
        places: list[Result] = []
        most = 100 * PLACES

        def noting_places() -> Iterable[Result]:
            nonlocal most
            places.clear()
            for result in results():
                if _competes(result):
                    places.append(result)
                    if len(places) > most:
                        places[:] = _placed(places, entry_of)
                        most = max(most, 2 * len(places))
                yield result

        return cls(shares_of(bases, noting_places), _placed(places, entry_of))

    def after(self, results: Sequence[Result]) -> "Summary":
        """The summary with later results added. No place is cut yet, for its name may change."""
        places = *self.places, *filter(_competes, results)
        return Summary(shares_after(self.shares, results), places)

    def trimmed(self, entry_of: EntryOf) -> "Summary":
        return Summary(self.shares, _placed(self.places, entry_of))

    def totals(self, league: str) -> Totals:
        if league not in self._totals:
            self._totals[league] = totals_of(self.shares, league)
        return self._totals[league]

    def competing(self, *lists: str) -> list[Result]:
        return _once_each(each for each in self.places if each.top10 in lists)


def entry_fields(result: Result) -> Json:
    """The fields that every line of a Top 10 has."""
    return {
        "id": result.game_id,
        "name": result.name,
        "date": date.fromisoformat(result.date),
        "helped": bool(result.helped),
        "settled": bool(result.named),
    }


def place_alone(result: Result) -> Result:
    """A result cut down to its line in a Top 10, for a ledger that lacks its game."""
    kept = "sequence origin score rules top10 helped deal course perfect par name named won"
    fields = {name: getattr(result, name) for name in kept.split()}
    return Result(result.game, f"place-{result.game_id}", result.game_id, result.date, **fields)


def _competes(result: Result) -> bool:
    return bool(result.top10 and result.name) and not result.erased


def _once_each(places: Iterable[Result]) -> list[Result]:
    """One place for each game, since a place may be stored both alone and with its game."""
    found: dict[str, Result] = {}
    for place in places:
        if place.game_id not in found or place.named > found[place.game_id].named:
            found[place.game_id] = place
    return list(found.values())


def _placed(places: Sequence[Result], entry_of: EntryOf) -> list[Result]:
    places, lists = _once_each(places), dict[str, list[Entry]]()
    for place in places:
        if entry := entry_of(place):
            lists.setdefault(place.top10, []).append(entry)
    kept = {entry.id for entry in chain.from_iterable(map(top10, lists.values()))}
    return [place for place in places if place.game_id in kept]
