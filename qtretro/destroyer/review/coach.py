"""Judges each shot by what its shooter knew. docs/review.md explains the costs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from qtretro.core.move_list import MoveList
from qtretro.core.task import Task
from qtretro.destroyer.ai.odds import reckon_odds
from qtretro.destroyer.ai.placements import covered, groups_on, open_lines, spread
from qtretro.destroyer.model.battle import Battle
from qtretro.destroyer.model.board.chart import Chart
from qtretro.destroyer.model.board.grid import CELLS, Cell, mask_of
from qtretro.destroyer.model.board.ships import Vessel
from qtretro.destroyer.model.rules import Mode
from qtretro.destroyer.review.forecast import forecast

LEAVING = 0.3
"""The least that a shot costs which ignores a wounded ship."""
LEAST_MISTAKE = 0.25
_AS_GOOD = 0.8
_SHORT_SHIPS_FIRST = 2.5
_TIE = 1e-6
_NAMED = 3

Wound = Vessel | Cell
"""A wounded ship or, where hits are hidden, a hit on one that is still afloat."""


class Fault(Enum):
    WASTED = auto()
    """No ship could be there."""
    LEFT_WOUNDED = auto()
    POOR_HOMING = auto()
    POOR_HUNTING = auto()


class Verdict(NamedTuple):
    number: int
    """From 1, over both sides."""
    own_number: int
    cell: Cell
    odds: Mapping[Cell, float]
    """Of this cell, and of all that could have been chosen instead."""
    best: tuple[Cell, ...]
    """The likeliest of those."""
    fault: Fault | None
    left: Wound | None
    """What the shot ignored. A wasted shot can do that too."""
    cost: float
    before: float
    """The shots that there were to expect of the whole game."""
    after: float

    @property
    def chance(self) -> float:
        return self.odds[self.cell]

    @property
    def luck(self) -> float:
        """In shots, so good luck is below 0."""
        return self.after - self.before - self.cost


class Mistake(NamedTuple):
    """One shot, or all those that ignored the same wounded ship."""

    verdicts: tuple[Verdict, ...]

    @property
    def first(self) -> Verdict:
        return self.verdicts[0]

    @property
    def cost(self) -> float:
        return sum(verdict.cost for verdict in self.verdicts)


def mistakes(verdicts: Iterable[Verdict]) -> list[Mistake]:
    """One side's mistakes that are worth naming, the worst first."""
    groups: dict[Wound | int, list[Verdict]] = {}
    for verdict in verdicts:
        groups.setdefault(verdict.left or verdict.number, []).append(verdict)
    found = (Mistake(tuple(group)) for group in groups.values())
    return sorted(
        (each for each in found if each.cost >= LEAST_MISTAKE), key=lambda each: -each.cost
    )


@dataclass
class Study:
    """All that has been found out so far about one side's shots."""

    shots: int
    verdicts: list[Verdict] = field(default_factory=list)
    admiral: int | None = None
    """The shots that he would need for the same fleet, if that is known."""

    @property
    def is_judged(self) -> bool:
        return len(self.verdicts) == self.shots

    @property
    def wasted(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.fault is Fault.WASTED]

    @property
    def worst(self) -> list[Mistake]:
        """None are named until all have been weighed."""
        return mistakes(self.verdicts)[:_NAMED] if self.is_judged else []


def judge(history: MoveList[Battle], number: int) -> Task[Verdict]:
    """The verdict on a shot, counted from 1 over both sides, of a battle that has been `retold`."""
    battle = history.now
    shot = battle.shots[number - 1]
    known = history.positions[battle.known_to_shooter(number - 1)]
    chart, salvo = known.chart(shot.side), _called_with(battle, number)
    odds = yield from reckon_odds(chart, known.parts_seen(shot.side))
    odds = {cell: chance for cell, chance in odds.items() if cell not in salvo}
    yield
    fault, left, cost = _blame(chart, shot.cell, odds, mask_of(salvo))
    if battle.rules.shows_parts and not fault and _overlooks_parts(chart, shot.cell, odds):
        fault, cost = Fault.POOR_HOMING, LEAVING
    top = max(odds.values())
    best = tuple(cell for cell, chance in odds.items() if chance >= top - _TIE and chance)
    yield
    before = forecast(history.positions[number - 1].chart(shot.side), battle.rules)
    yield
    after = forecast(told := history.positions[number].chart(shot.side), battle.rules)
    own_number = len(told.answers)
    return Verdict(number, own_number, shot.cell, odds, best, fault, left, cost, before, after)


def _called_with(battle: Battle, number: int) -> set[Cell]:
    """The other cells of a blind salvo. The order in which they were called makes no odds."""
    shot = battle.shots[number - 1]
    if battle.rules.mode is not Mode.BLIND_SALVO:
        return set()
    return {each.cell for each in battle.shots if each.turn == shot.turn} - {shot.cell}


def _blame(
    chart: Chart, cell: Cell, odds: Mapping[Cell, float], salvo: int
) -> tuple[Fault | None, Wound | None, float]:
    chance, reaches = odds[cell], _reaches(chart)
    near = {
        wound: [each for at, each in odds.items() if at.bit & reach]
        for wound, reach in reaches.items()
    }
    aimed_at = [near[wound] for wound, reach in reaches.items() if reach & cell.bit]
    is_homing = any(reach & (cell.bit | salvo) for reach in reaches.values())
    likelier = (wound for wound, chances in near.items() if max(chances, default=0) > chance)
    left = None if is_homing else next(likelier, None)
    if not chance:
        # A blind salvo has to be filled, even when there is nowhere left to look.
        return (Fault.WASTED, left, 1.0) if any(odds.values()) else (None, None, 0.0)
    if aimed_at:
        fault, cost = Fault.POOR_HOMING, min(_homing_cost(chance, each) for each in aimed_at)
    else:
        open_sea = [at for at in odds if not any(at.bit & reach for reach in reaches.values())]
        fault, cost = Fault.POOR_HUNTING, _hunting_cost(chart, cell, odds, open_sea)
    if left:
        return Fault.LEFT_WOUNDED, left, max(cost, LEAVING)
    return fault if cost >= LEAST_MISTAKE else None, None, cost


def _overlooks_parts(chart: Chart, cell: Cell, odds: Mapping[Cell, float]) -> bool:
    """Whether it guessed at a ship's end, though the parts struck had shown where all of it lay."""
    sure = mask_of(at for at, chance in odds.items() if chance == 1)
    tried = [ship for ship in chart.wounded if _reaches(chart)[ship] & cell.bit & ~sure]
    return bool(tried) and all(
        any(not line.mask & chart.unshot & ~sure for line in open_lines(chart, ship))
        for ship in tried
    )


def _reaches(chart: Chart) -> dict[Wound, int]:
    """For each wound, the oldest first, the cells on which the rest of its ship may lie."""
    reaches: dict[Wound, int] = {ship: covered(open_lines(chart, ship)) for ship in chart.wounded}
    if hits := [(cell, cell.bit) for cell, _ in chart.answers if cell.bit & chart.unnamed]:
        lines = [line for group in groups_on(chart) for line in group.lines]
        reaches |= {hit: covered(it for it in lines if it.mask & bit) for hit, bit in hits}
    return reaches


def _homing_cost(chance: float, chances: Sequence[float]) -> float:
    """The added risk of a miss. A sure hit can wait, for it does not spare the next guess."""
    return max(0.0, max((each for each in chances if each < 1), default=0) - chance)


def _hunting_cost(
    chart: Chart, cell: Cell, odds: Mapping[Cell, float], open_sea: Sequence[Cell]
) -> float:
    """A cell that is half as good as the best does half a shot's work.

    It may be good for its chance, or for finding the short ships, on which the end waits.
    """
    worth = dict.fromkeys(CELLS, 0.0)
    for ship, size, lines in groups_on(chart):
        if lines and not chart.hits(ship):
            weight = size / len(lines) / ship.length**_SHORT_SHIPS_FIRST
            for at, share in zip(CELLS, spread(lines, [weight] * len(lines)), strict=True):
                worth[at] += share
    merit = max(each[cell] / (max(each[at] for at in open_sea) or 1) for each in (odds, worth))
    return max(0.0, 1 - merit / _AS_GOOD)
