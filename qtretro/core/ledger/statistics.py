"""Statistics: the bases, which no stored game explains, plus the results."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from heapq import merge

from qtretro.core.ledger.result import Result
from qtretro.core.messages import InputError, tr
from qtretro.core.record import require_counts

Results = Callable[[], Iterable[Result]]
"""A function that reads the results anew, in order of `sequence`: they may be too many to hold."""


@dataclass
class Totals:
    won: int = 0
    losses: dict[int, int] = field(default_factory=dict)
    """How many games were lost with each score."""
    streak: int = 0
    """Wins in a row up to now, or minus the losses in a row."""
    best_streak: int = 0
    shots: int = 0
    hits: int = 0
    best_score: int = 0
    """The most points of a win without help."""
    fewest_shots: int = 0
    """The fewest shots of a win without help, or 0 until there is one."""

    def __post_init__(self) -> None:
        records = abs(self.streak), self.best_streak, self.best_score, self.fewest_shots
        require_counts(self.won, self.shots, self.hits, *records, *self.losses.values())
        if self.hits > self.shots:
            raise InputError(tr("it has more wins than games, or more hits than shots"))

    @property
    def lost(self) -> int:
        return sum(self.losses.values())

    @property
    def played(self) -> int:
        return self.won + self.lost

    @property
    def percent_won(self) -> int:
        return round(100 * self.won / self.played) if self.played else 0

    @property
    def accuracy(self) -> int:
        """The percentage of shots that hit."""
        return round(100 * self.hits / self.shots) if self.shots else 0

    def holds(self, other: "Totals") -> bool:
        """Whether every count here is at least as large as in `other`."""
        counts = self.won >= other.won, self.shots >= other.shots, self.hits >= other.hits
        return all(counts) and Counter(self.losses) >= Counter(other.losses)

    def add(self, result: Result, streak: int) -> None:
        """Count a result. `streak` is that of the games before it, wherever they were played."""
        self.shots += result.shots
        self.hits += result.hits
        if not result.won:
            self.losses[result.score] = self.losses.get(result.score, 0) + 1
            self.streak = min(streak, 0) - 1
            return
        self.won += 1
        self.streak = max(streak, 0) + 1
        self.best_streak = max(self.best_streak, self.streak)
        if not result.helped:
            self._set_records(result.points or 0, result.shots)

    def include(self, later: "Totals") -> None:
        self.won += later.won
        self.losses = dict(Counter(self.losses) + Counter(later.losses))
        self.shots += later.shots
        self.hits += later.hits
        self.streak, self.best_streak = later.streak, max(self.best_streak, later.best_streak)
        self._set_records(later.best_score, later.fewest_shots)

    def _set_records(self, score: int, shots: int) -> None:
        self.best_score = max(self.best_score, score)
        self.fewest_shots = min(self.fewest_shots or shots, shots or self.fewest_shots)


@dataclass
class Share:
    """What one origin adds to one league's statistics. If its games are lost, it is a base."""

    game: str
    league: str
    origin: str
    totals: Totals = field(default_factory=Totals)
    first: int = 0
    last: int = 0
    """`first` and `last` are the `sequence` of its first result and of its last."""
    results: int = 0
    """How many results it spans, withdrawn ones too. It is 0 in an earlier release's base."""
    game_ids: tuple[str, ...] = ()
    """The ids of its latest games, where an earlier release kept them."""
    exported: bool = False
    """Whether it came from an earlier release's export, which names no origin."""
    cleared: bool = False

    @property
    def key(self) -> tuple[str, str]:
        return self.league, self.origin

    def spans(self, result: Result) -> bool:
        return bool(self.results) and self.first <= result.sequence <= self.last


def merged_base(one: Share, other: Share) -> Share:
    """Of two bases of one origin the later stands."""
    later = max(one, other, key=lambda each: (each.last, each.results, repr(each.totals)))
    if (one.last, one.results) != (other.last, other.results):
        return later
    cleared, exported = one.cleared and other.cleared, one.exported and other.exported
    return replace(later, cleared=cleared, exported=exported)


def shares_of(bases: Sequence[Share], results: Results) -> list[Share]:
    """The statistics of a whole ledger. No game counts both in a base and as a result."""
    bases = _undoubled([each for each in bases if not each.cleared])
    if not bases:
        return shares_after([], results())
    by_key, present = {each.key: each for each in bases}, Counter[tuple[str, str]]()
    old: dict[str, list[tuple[str, str]]] = {}
    for result in results():
        if (base := by_key.get((result.league, result.origin))) and base.spans(result):
            present[base.key] += 1
        if result.is_old and not result.is_withdrawn:
            old.setdefault(result.league, []).append((result.id, result.game_id))
    # Once all its games are back, they take its place.
    lacking = {key: each for key, each in by_key.items() if not 0 < each.results <= present[key]}
    named = {id for each in bases for id in _named_by(each, old.get(each.league, []))}

    def is_new(result: Result) -> bool:
        base = lacking.get((result.league, result.origin))
        return not (result.id in named or (base and base.spans(result)))

    return shares_after(lacking.values(), filter(is_new, results()))


def shares_after(shares: Iterable[Share], results: Iterable[Result]) -> list[Share]:
    """The shares with these results added, none of which they may hold already."""
    found: dict[tuple[str, str], Share] = {}
    streaks: dict[str, int] = {}
    both: list[Iterable[Result | Share]] = [results, _in_order(shares)]
    for each in merge(*both, key=lambda it: it.last if isinstance(it, Share) else it.sequence):
        if isinstance(each, Share):
            share = found.setdefault(each.key, replace(each, totals=Totals(), results=0))
            share.totals.include(each.totals)
            share.last, share.results = each.last, share.results + each.results
            streaks[each.league] = each.totals.streak
        elif each.league and not each.cleared:
            if (key := (each.league, each.origin)) not in found:
                found[key] = Share(each.game, *key, first=each.sequence)
            share, streak = found[key], streaks.get(each.league, 0)
            share.last, share.results = each.sequence, share.results + 1
            share.totals.streak = streak
            if not (each.is_withdrawn or each.undecided):
                share.totals.add(each, streak)
            streaks[each.league] = share.totals.streak
    return _in_order(found.values())


def totals_of(shares: Iterable[Share], league: str) -> Totals:
    totals = Totals()
    for share in _in_order(each for each in shares if each.league == league):
        totals.include(share.totals)
    return totals


def _in_order(shares: Iterable[Share]) -> list[Share]:
    return sorted(shares, key=lambda each: (each.last, not each.results, each.key))


def _undoubled(bases: list[Share]) -> list[Share]:
    """An earlier release's base that may be part of another keeps only its best marks."""

    def size(base: Share) -> tuple[int, bool, str]:
        return base.totals.played, not base.exported, base.origin

    def is_part_of(base: Share, other: Share) -> bool:
        if base.results or other.results or other.league != base.league:
            return False
        if size(base) >= size(other):
            return False
        if set(base.game_ids) & set(other.game_ids):
            return True
        is_known_apart = base.game_ids and other.game_ids and not base.exported
        return other.totals.holds(base.totals) and not is_known_apart

    def without_counts(base: Share) -> Share:
        totals = replace(base.totals, won=0, losses={}, shots=0, hits=0)
        return replace(base, totals=totals, game_ids=())

    return [
        without_counts(base) if any(is_part_of(base, other) for other in bases) else base
        for base in bases
    ]


def _named_by(base: Share, old: list[tuple[str, str]]) -> Iterator[str]:
    """The ids of the old results that a base holds: those it names, and as many more before."""
    known, unnamed, has_found = set(base.game_ids), base.totals.played - len(base.game_ids), False
    for id, game_id in reversed(old if known else []):
        if game_id in known:
            has_found = True
            yield id
        elif has_found and unnamed > 0:
            unnamed -= 1
            yield id
