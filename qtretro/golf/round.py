"""A round: nine deals played as nine holes.

A field named `par` holds Best, as it did before there was a Pro. Par is in those named `pro`.
"""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from datetime import date
from itertools import accumulate, takewhile

from qtretro.core.messages import InputError, tr
from qtretro.core.record import Editor, Record, require_counts
from qtretro.core.scores import Entry, Ranking, check_names, claim_place, in_league, top10
from qtretro.core.task import Task
from qtretro.golf import caddie
from qtretro.golf.course import HOLES, Course
from qtretro.golf.difficulty import Difficulty, grades
from qtretro.golf.game import SCORES, Setup
from qtretro.golf.rules import Rules


@dataclass(frozen=True)
class Hole:
    deal: int
    par: int
    score: int | None = None
    helped: bool = False
    pro: int | None = None
    """None until the Pro has played the deal."""

    def __post_init__(self) -> None:
        if self.pro is not None and self.pro not in SCORES:
            raise InputError(tr("a game has an impossible par"))

    @property
    def to_par(self) -> int | None:
        return None if self.score is None or self.pro is None else self.score - self.pro


@dataclass(frozen=True)
class Round:
    id: str
    rules: Rules
    holes: tuple[Hole, ...]
    code: str = ""
    """Of its course. A round that was begun before there were codes has none."""
    difficulty: Difficulty = Difficulty.ANY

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
        """Best, of the holes played."""
        return sum(hole.par for hole in self.holes[: self.played])

    @property
    def pro(self) -> int | None:
        """Par of the holes played, once it is known for them all."""
        pars = [hole.pro for hole in self.holes[: self.played] if hole.pro is not None]
        return sum(pars) if len(pars) == self.played else None

    @property
    def to_par(self) -> int | None:
        return None if self.pro is None else self.score - self.pro

    @property
    def leads(self) -> list[int]:
        """How many holes the player is up on the Pro after each hole, as far as that is known."""
        known = takewhile(lambda over: over is not None, (hole.to_par for hole in self.holes))
        return list(accumulate((over < 0) - (over > 0) if over else 0 for over in known))

    @property
    def lead(self) -> int | None:
        """The same after the last hole played."""
        return None if self.pro is None else [0, *self.leads][-1]

    @property
    def helped(self) -> bool:
        return any(hole.helped for hole in self.holes)

    @property
    def tee(self) -> Setup | None:
        """The game of the hole that is to be played."""
        return None if self.is_over else Setup(self.holes[self.played].deal, self.rules, self.id)

    @property
    def without_par(self) -> Setup | None:
        """The first hole that the Pro has yet to play."""
        return next((Setup(hole.deal, self.rules) for hole in self.holes if hole.pro is None), None)

    def holed(self, score: int, *, helped: bool) -> "Round":
        holes = list(self.holes)
        holes[self.played] = replace(holes[self.played], score=score, helped=helped)
        return replace(self, holes=tuple(holes))

    def with_par(self, setup: Setup, pro: int | None) -> "Round":
        """A hole keeps the par that it has."""

        def is_for(hole: Hole) -> bool:
            return hole.pro is None and (hole.deal, self.rules) == (setup.deal, setup.rules)

        holes = (replace(hole, pro=pro) if is_for(hole) else hole for hole in self.holes)
        return replace(self, holes=tuple(holes))


def lay_out(id: str, course: Course) -> Task[Round]:
    """Only a graded deal has its par at once."""
    holes = []
    for deal in course.deals():
        if grade := grades(course.rules).get(deal):
            holes.append(Hole(deal, grade.best, pro=grade.pro))
        else:
            holes.append(Hole(deal, (yield from caddie.par(deal, course.rules))))
    return Round(id, course.rules, tuple(holes), course.code, course.difficulty)


@dataclass(frozen=True, kw_only=True)
class RoundScore(Entry):
    score: int
    par: int
    pro: int | None = None
    """A round from before the Pro has none."""
    course: str = ""

    @property
    def standing(self) -> tuple[int, ...]:
        # Against par, so that a kind set of deals earns nothing.
        par = self.par if self.pro is None else self.pro
        return self.pro is None, self.score - par, self.helped

    @property
    def claim(self) -> Hashable:
        return (self.name, self.course) if self.course else self.id

    @property
    def league(self) -> Hashable:
        """Strokes over Best cannot be compared with strokes over par."""
        return self.pro is None


@dataclass(frozen=True)
class BestRounds(Ranking[RoundScore]):
    entries: tuple[RoundScore, ...] = ()

    @property
    def listed(self) -> tuple[RoundScore, ...]:
        """The ten best, and after them the ten best from before the Pro."""
        return top10(in_league(self.entries, False)) + top10(in_league(self.entries, True))


@dataclass(frozen=True)
class Finished:
    round: Round
    day: date


@dataclass(frozen=True)
class Unranked:
    """Finished rounds that cannot go among the best until the Pro has played all their holes."""

    rounds: tuple[Finished, ...] = ()


def _check_deals(*rounds: Round) -> None:
    for round in rounds:
        for hole in round.holes:
            Setup(hole.deal, round.rules)


ROUND = Record("golf/round", lambda: tr("the round of Golf in progress"), Round, check=_check_deals)
UNRANKED = Record(
    "golf/unranked",
    lambda: tr("the rounds of Golf that wait for their par"),
    Unranked,
    check=lambda unranked: _check_deals(*(each.round for each in unranked.rounds)),
)


def best_rounds_record(rules: Rules) -> Record[BestRounds]:
    return Record(
        f"golf/{rules.value}/rounds",
        lambda: tr("Golf's best {rules} rounds", rules=rules.noun),
        BestRounds,
        check_import=check_names,
    )


def keep_holed(records: Editor, round: Round, day: date) -> None:
    """Store a round in which a hole has just been finished."""
    if round.is_over:
        _rank(records, [*records.load(UNRANKED).rounds, Finished(round, day)])
    records.save(ROUND, round)


def keep_par(records: Editor, setup: Setup, pro: int) -> None:
    """Give it to every stored hole that waits for it."""
    if round := records.find(ROUND):
        records.save(ROUND, round.with_par(setup, pro))
    waiting = records.load(UNRANKED).rounds
    _rank(records, [replace(each, round=each.round.with_par(setup, pro)) for each in waiting])


def _rank(records: Editor, rounds: list[Finished]) -> None:
    for each in rounds:
        if (round := each.round).pro is not None:
            total = RoundScore(
                id=round.id,
                date=each.day,
                helped=round.helped,
                score=round.score,
                par=round.par,
                pro=round.pro,
                course=round.code,
            )
            claim_place(records, best_rounds_record(round.rules), total)
    if waiting := tuple(each for each in rounds if each.round.pro is None):
        records.save(UNRANKED, Unranked(waiting))
    elif records.find(UNRANKED):
        records.remove(UNRANKED)
