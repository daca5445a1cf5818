"""Golf's statistics and Top 10. Each rule set has its own."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce

from qtretro.core.messages import InputError, tr
from qtretro.core.record import MOST_IMPORTED, Record, require_counts
from qtretro.core.scores import Entry, Ranking, check_names
from qtretro.golf.cards import STACK_HEIGHT, STACKS, TALON_SIZE
from qtretro.golf.rules import Rules

# How many games are remembered one by one, so that each counts once and can be withdrawn.
RECENT = 64


@dataclass(frozen=True)
class Result:
    id: str
    cards_left: int
    """In the stacks: 0 is a win."""

    def __post_init__(self) -> None:
        if not 0 <= self.cards_left <= STACKS * STACK_HEIGHT:
            raise InputError(tr("a game ends with an impossible number of cards left"))


@dataclass(frozen=True)
class Tally:
    won: int = 0
    losses: dict[int, int] = field(default_factory=dict)
    """How many games were lost with each number of cards left."""
    streak: int = 0
    """Wins in a row up to now, or minus the losses in a row."""
    best_streak: int = 0

    def __post_init__(self) -> None:
        require_counts(self.won, abs(self.streak), self.best_streak, *self.losses.values())
        if not all(1 <= left <= STACKS * STACK_HEIGHT for left in self.losses):
            raise InputError(tr("a game ends with an impossible number of cards left"))

    @property
    def played(self) -> int:
        return self.won + sum(self.losses.values())

    @property
    def percent_won(self) -> int:
        return round(100 * self.won / self.played) if self.played else 0

    def after(self, result: Result) -> "Tally":
        if left := result.cards_left:
            losses = self.losses | {left: self.losses.get(left, 0) + 1}
            return Tally(self.won, losses, min(self.streak, 0) - 1, self.best_streak)
        streak = max(self.streak, 0) + 1
        return Tally(self.won + 1, self.losses, streak, max(streak, self.best_streak))


@dataclass(frozen=True)
class Statistics:
    earlier: Tally = field(default_factory=Tally)
    recent: tuple[Result, ...] = ()

    @cached_property
    def tally(self) -> Tally:
        return reduce(Tally.after, self.recent, self.earlier)

    def has_won(self, game: str) -> bool:
        return Result(game, 0) in self.recent

    def counting(self, result: Result) -> "Statistics":
        """With a game's result in place of any loss that it had. A win is final."""
        if self.has_won(result.id):
            return self
        recent = (*self.withdrawing(result.id).recent, result)
        return Statistics(reduce(Tally.after, recent[:-RECENT], self.earlier), recent[-RECENT:])

    def withdrawing(self, game: str) -> "Statistics":
        """Without a game's loss."""
        kept = tuple(each for each in self.recent if each.id != game or not each.cards_left)
        return replace(self, recent=kept)


@dataclass(frozen=True, kw_only=True)
class Win(Entry):
    cards_left: int
    """In the draw pile."""
    deal: int

    def __post_init__(self) -> None:
        if not 0 <= self.cards_left <= TALON_SIZE:
            raise InputError(tr("a win leaves an impossible number of cards to draw"))

    @property
    def standing(self) -> tuple[int, ...]:
        return -self.cards_left, self.helped

    @property
    def claim(self) -> Hashable:
        return self.name.casefold(), self.deal


@dataclass(frozen=True)
class Wins(Ranking[Win]):
    entries: tuple[Win, ...] = ()


def _check_totals(statistics: Statistics) -> None:
    tally = statistics.tally
    require_counts(tally.played, abs(tally.streak), tally.best_streak, below=MOST_IMPORTED)


def _check_sum(statistics: Statistics) -> Tally:
    return statistics.tally


def statistics_record(rules: Rules) -> Record[Statistics]:
    return Record(
        f"golf/{rules.value}/statistics",
        lambda: tr("Golf's {rules} statistics", rules=rules.noun),
        Statistics,
        check=_check_sum,
        check_import=_check_totals,
    )


def wins_record(rules: Rules) -> Record[Wins]:
    return Record(
        f"golf/{rules.value}/top10",
        lambda: tr("Golf's {rules} Top 10", rules=rules.noun),
        Wins,
        check_import=check_names,
    )
