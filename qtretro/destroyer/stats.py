"""The player's record against each skill and on each variant, and the Top 10s."""

from collections.abc import Hashable
from dataclasses import astuple, dataclass, field, replace
from itertools import product
from typing import TypeVar

from qtretro.core.messages import InputError, tr
from qtretro.core.record import MOST_IMPORTED, Record, require_counts
from qtretro.core.scores import Entry, Ranking, check_names
from qtretro.destroyer.battle import Battle
from qtretro.destroyer.rules import Rules, Side
from qtretro.destroyer.scoring import score_of, shots_of
from qtretro.destroyer.skill import Skill
from qtretro.destroyer.variant import FLEETS, Variant

_IDS_KEPT = 50


def variant_key(variant: Variant) -> str:
    """
    >>> variant_key(Variant()), variant_key(Variant("ten", touching=False, named_hits=False))
    ('five', 'ten-apart-hidden')
    """
    words = variant.ships, "apart" * (not variant.touching), "hidden" * (not variant.named_hits)
    return "-".join(filter(None, words))


VARIANTS = tuple(Variant(*each) for each in product(FLEETS, (True, False), (True, False)))

_T = TypeVar("_T", bound="Totals")


@dataclass(frozen=True)
class Totals:
    played: int = 0
    won: int = 0
    shots: int = 0
    hits: int = 0

    def __post_init__(self) -> None:
        require_counts(*astuple(self))
        if self.won > self.played or self.hits > self.shots:
            raise InputError(tr("it has more wins than games, or more hits than shots"))

    @property
    def accuracy(self) -> int:
        """The percentage of shots that hit."""
        return round(100 * self.hits / self.shots) if self.shots else 0

    def _counting(self: _T, battle: Battle) -> _T:
        """With one more battle. One that was given up is a defeat."""
        return replace(
            self,
            played=self.played + 1,
            won=self.won + (battle.winner is Side.PLAYER),
            shots=self.shots + shots_of(battle),
            hits=self.hits + sum(shot.hit for shot in battle.shots if shot.side is Side.PLAYER),
        )


@dataclass(frozen=True)
class Tally(Totals):
    """Of the 1992 game, at one skill."""

    best_score: int = 0
    """Of the wins without help."""

    def after(self, battle: Battle, *, helped: bool = False) -> "Tally":
        best = max(self.best_score, 0 if helped else score_of(battle))
        return replace(self._counting(battle), best_score=best)


@dataclass(frozen=True)
class VariantTally(Totals):
    """Of the other games on one variant, whatever their skill and turns."""

    fewest_shots: int = 0
    """Of the wins without help, or 0 until there is one."""

    def after(self, battle: Battle, *, helped: bool = False) -> "VariantTally":
        wins = filter(None, (self.fewest_shots, 0 if helped else score_of(battle)))
        return replace(self._counting(battle), fewest_shots=min(wins, default=0))


@dataclass(frozen=True)
class Statistics:
    skills: dict[Skill, Tally] = field(default_factory=dict)
    counted: tuple[str, ...] = ()
    """The latest games' ids, so that one resumed in two copies of the program counts once."""
    variants: dict[str, VariantTally] = field(default_factory=dict)
    """By `variant_key`."""

    def at(self, skill: Skill) -> Tally:
        return self.skills.get(skill, Tally())

    def on(self, variant: Variant) -> VariantTally:
        return self.variants.get(variant_key(variant), VariantTally())

    @property
    def tallies(self) -> list[Totals]:
        return [*self.skills.values(), *self.variants.values()]

    def after(self, game_id: str, battle: Battle, *, helped: bool = False) -> "Statistics":
        if game_id in self.counted:
            return self
        rules, new = battle.rules, replace(self, counted=(*self.counted, game_id)[-_IDS_KEPT:])
        if rules.is_1992:
            tally = self.at(rules.skill).after(battle, helped=helped)
            return replace(new, skills=self.skills | {rules.skill: tally})
        other = self.on(rules.variant).after(battle, helped=helped)
        return replace(new, variants=self.variants | {variant_key(rules.variant): other})


def _check_totals(statistics: Statistics) -> None:
    for tally in statistics.tallies:
        require_counts(*astuple(tally), below=MOST_IMPORTED)


STATISTICS = Record(
    "destroyer/statistics",
    lambda: tr("the Destroyer statistics"),
    Statistics,
    check_import=_check_totals,
)


@dataclass(frozen=True, kw_only=True)
class Victory(Entry):
    score: int
    rules: Rules

    def __post_init__(self) -> None:
        require_counts(self.score)

    @property
    def standing(self) -> tuple[int, ...]:
        return self.helped, -self.score

    @property
    def league(self) -> Hashable:
        return self.rules.skill


@dataclass(frozen=True)
class Victories(Ranking[Victory]):
    entries: tuple[Victory, ...] = ()


VICTORIES = Record(
    "destroyer/top10", lambda: tr("the Destroyer Top 10"), Victories, check_import=check_names
)


@dataclass(frozen=True, kw_only=True)
class VariantWin(Entry):
    """A win under rules that have no score."""

    shots: int
    rules: Rules

    def __post_init__(self) -> None:
        require_counts(self.shots, below=101)

    @property
    def standing(self) -> tuple[int, ...]:
        return self.helped, self.shots, -list(Skill).index(self.rules.skill)

    @property
    def league(self) -> Hashable:
        return self.rules.variant


@dataclass(frozen=True)
class VariantWins(Ranking[VariantWin]):
    entries: tuple[VariantWin, ...] = ()


VARIANT_WINS = Record(
    "destroyer/variant-top10",
    lambda: tr("the Top 10s of Destroyer's other rules"),
    VariantWins,
    check_import=check_names,
)
