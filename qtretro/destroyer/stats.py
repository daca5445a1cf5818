"""The player's record against each skill, and the Top 10."""

from collections.abc import Hashable
from dataclasses import astuple, dataclass, field, replace

from qtretro.core.messages import InputError, tr
from qtretro.core.record import MOST_IMPORTED, Record, require_counts
from qtretro.core.scores import Entry, Ranking, check_names
from qtretro.destroyer.battle import Battle
from qtretro.destroyer.rules import Rules, Side
from qtretro.destroyer.scoring import Score
from qtretro.destroyer.skill import Skill

_IDS_KEPT = 50


@dataclass(frozen=True)
class Tally:
    played: int = 0
    won: int = 0
    best_score: int = 0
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

    def after(self, battle: Battle) -> "Tally":
        """With one more battle. One that was given up is a defeat."""
        won = battle.winner is Side.PLAYER
        chart = battle.chart(Side.PLAYER)
        return Tally(
            played=self.played + 1,
            won=self.won + won,
            best_score=max(self.best_score, Score.of(battle).total if won else 0),
            shots=self.shots + len(chart.answers),
            hits=self.hits + sum(ship is not None for _, ship in chart.answers),
        )


@dataclass(frozen=True)
class Statistics:
    skills: dict[Skill, Tally] = field(default_factory=dict)
    counted: tuple[str, ...] = ()
    """The latest games' ids, so that one resumed in two copies of the program counts once."""

    def at(self, skill: Skill) -> Tally:
        return self.skills.get(skill, Tally())

    def after(self, game_id: str, battle: Battle) -> "Statistics":
        if game_id in self.counted:
            return self
        skill = battle.rules.skill
        skills = self.skills | {skill: self.at(skill).after(battle)}
        return replace(self, skills=skills, counted=(*self.counted, game_id)[-_IDS_KEPT:])


def _check_totals(statistics: Statistics) -> None:
    for tally in statistics.skills.values():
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
        return -self.score, self.helped

    @property
    def league(self) -> Hashable:
        return self.rules.skill


@dataclass(frozen=True)
class Victories(Ranking[Victory]):
    entries: tuple[Victory, ...] = ()


VICTORIES = Record(
    "destroyer/top10", lambda: tr("the Destroyer Top 10"), Victories, check_import=check_names
)
