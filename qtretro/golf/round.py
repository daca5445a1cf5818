"""A round: nine deals played as nine holes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from qtretro.core.messages import InputError, tr
from qtretro.core.record import Record, require_counts
from qtretro.core.scores import Entry, Ranking, check_names, game_id
from qtretro.core.task import Task
from qtretro.golf import caddie
from qtretro.golf.game import Setup
from qtretro.golf.rules import Rules

HOLES = 9


@dataclass(frozen=True)
class Hole:
    deal: int
    par: int
    score: int | None = None
    helped: bool = False


@dataclass(frozen=True)
class Round:
    id: str
    rules: Rules
    holes: tuple[Hole, ...]

    def __post_init__(self) -> None:
        open_holes = [hole.score is None for hole in self.holes]
        if len(self.holes) != HOLES or open_holes != sorted(open_holes):
            raise InputError(tr("a round is nine holes, played in order"))
        require_counts(*(hole.score - hole.par for hole in self.holes if hole.score is not None))

    @property
    def played(self) -> int:
        return sum(hole.score is not None for hole in self.holes)

    @property
    def is_over(self) -> bool:
        return self.played == HOLES

    @property
    def score(self) -> int:
        return sum(hole.score or 0 for hole in self.holes)

    @property
    def par(self) -> int:
        """Of the holes played."""
        return sum(hole.par for hole in self.holes[: self.played])

    @property
    def helped(self) -> bool:
        return any(hole.helped for hole in self.holes)

    @property
    def tee(self) -> Setup | None:
        """The game of the hole that is to be played."""
        return None if self.is_over else Setup(self.holes[self.played].deal, self.rules, self.id)

    def holed(self, score: int, *, helped: bool) -> "Round":
        holes = list(self.holes)
        holes[self.played] = replace(holes[self.played], score=score, helped=helped)
        return replace(self, holes=tuple(holes))


def lay_out(rng: Random, deals: Iterator[int], rules: Rules, *, winnable: bool) -> Task[Round]:
    holes: list[Hole] = []
    while len(holes) < HOLES:
        deal = next(deals)
        par = yield from caddie.par(deal, rules)
        if par <= 0 or not winnable:
            holes.append(Hole(deal, par))
    return Round(game_id(rng), rules, tuple(holes))


@dataclass(frozen=True, kw_only=True)
class RoundScore(Entry):
    score: int
    par: int
    """Best: the lowest total that any line reaches."""
    pro: int | None = None
    """Par: the Pro's total. A round from before the Pro has none."""

    @property
    def standing(self) -> tuple[int, ...]:
        # Against par, so that a kind set of deals earns nothing.
        return self.score - self.par, self.helped


@dataclass(frozen=True)
class BestRounds(Ranking[RoundScore]):
    entries: tuple[RoundScore, ...] = ()


def _check_deals(round: Round) -> None:
    for hole in round.holes:
        Setup(hole.deal, round.rules)


ROUND = Record("golf/round", lambda: tr("the round of Golf in progress"), Round, check=_check_deals)


def best_rounds_record(rules: Rules) -> Record[BestRounds]:
    return Record(
        f"golf/{rules.value}/rounds",
        lambda: tr("Golf's best {rules} rounds", rules=rules.noun),
        BestRounds,
        check_import=check_names,
    )
