"""Which statistics and Top 10 a battle counts in, and the lines of those lists."""

from dataclasses import dataclass
from itertools import product

from qtretro.core.record import require_counts
from qtretro.core.scores import Entry
from qtretro.destroyer.model.board.variant import FLEETS, Variant
from qtretro.destroyer.model.rules import Rules, Skill


def variant_key(variant: Variant) -> str:
    """
    >>> variant_key(Variant()), variant_key(Variant("ten", touching=False, named_hits=False))
    ('five', 'ten-apart-hidden')
    """
    words = variant.ships, "apart" * (not variant.touching), "hidden" * (not variant.named_hits)
    return "-".join(filter(None, words))


VARIANTS = tuple(Variant(*each) for each in product(FLEETS, (True, False), (True, False)))
SKILL_LEAGUES = tuple(skill.value for skill in Skill)
LEAGUES = (*SKILL_LEAGUES, *map(variant_key, VARIANTS))


def league_of(rules: Rules) -> str:
    """Against the computer: the skill in the 1992 game, and else the board."""
    return rules.skill.value if rules.is_1992 else variant_key(rules.variant)


@dataclass(frozen=True, kw_only=True)
class Victory(Entry):
    score: int
    rules: Rules

    def __post_init__(self) -> None:
        require_counts(self.score)

    @property
    def standing(self) -> tuple[int, ...]:
        return self.helped, -self.score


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
