"""What a finished battle is worth."""

from dataclasses import dataclass, replace
from types import MappingProxyType

from qtretro.destroyer.model.battle import Battle
from qtretro.destroyer.model.opponent import opponent_of
from qtretro.destroyer.model.rules import Hits, Rules, Side, Skill

FACTORS = MappingProxyType(
    {Skill.BEGINNER: 3, Skill.INTERMEDIATE: 5, Skill.EXPERT: 10, Skill.ADMIRAL: 10}
)


@dataclass(frozen=True)
class Score:
    """The terms of the sum that the scoring dialog shows.

    >>> Score(won=True, unshot=83, factor=10, random_hits=True).total
    1245
    """

    won: bool
    unshot: int
    factor: int
    random_hits: bool

    @classmethod
    def of(cls, battle: Battle) -> "Score":
        """Until the battle is over, as if the last shot had won it."""
        return cls(
            won=battle.winner is not Side.ENEMY,
            unshot=battle.chart(Side.PLAYER).unshot.bit_count(),
            factor=FACTORS[battle.rules.skill],
            random_hits=battle.rules.hits is Hits.RANDOM,
        )

    @classmethod
    def at_best(cls, battle: Battle) -> "Score":
        """What a win would score if every shot from now on were a hit."""
        chart, score = battle.chart(Side.PLAYER), cls.of(battle)
        hits = sum(answer is not None for _, answer in chart.answers)
        hits_to_come = sum(ship.length for ship in chart.variant.vessels) - hits
        return replace(score, unshot=score.unshot - hits_to_come)

    @property
    def total(self) -> int:
        if not self.won:
            return 0
        points = self.unshot * self.factor
        return points * 3 // 2 if self.random_hits else points


def has_points(rules: Rules) -> bool:
    """Whether the 1992 score applies. Any other battle is judged by its shots."""
    return rules.is_1992 and opponent_of(rules).has_skill


def shots_of(battle: Battle, side: Side = Side.PLAYER) -> int:
    return len(battle.chart(side).answers)


def score_of(battle: Battle) -> int:
    """What a finished game is stored with: a win's points or else its shots, or 0."""
    if battle.winner is not Side.PLAYER:
        return 0
    return Score.of(battle).total if has_points(battle.rules) else shots_of(battle)
