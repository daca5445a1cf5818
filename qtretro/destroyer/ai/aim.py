"""The computer's aim. It is given a chart and never a fleet, so it cannot cheat."""

from collections.abc import Callable, Sequence
from random import Random

from qtretro.destroyer.ai import admiral
from qtretro.destroyer.chart import Chart
from qtretro.destroyer.grid import Cell, above_and_below, beside, in_runs, mask_of, pick
from qtretro.destroyer.habits import Habits
from qtretro.destroyer.ships import Vessel
from qtretro.destroyer.skill import Skill
from qtretro.destroyer.variant import Variant


def aim(
    chart: Chart,
    skill: Skill | str,
    rng: Random,
    habits: Habits | None = None,
    *,
    called: Sequence[Cell] = (),
) -> Cell:
    """The next cell to fire at, never one that has been fired at before.

    Only the Admiral heeds the habits of the player whose fleet it is. In a blind salvo, `called`
    holds the cells that have been called and not yet answered.

    >>> chart = Chart().after("A1", "carrier").after("A2", "carrier")
    >>> str(aim(chart, Skill.INTERMEDIATE, Random()))
    'A3'
    """
    skill = Skill(skill.lower() if isinstance(skill, str) else skill)
    if not chart.unshot:
        raise ValueError("Every cell has been fired at")
    free = chart.unshot & ~mask_of(called)
    if skill is Skill.ADMIRAL and chart.variant == Variant():
        targets = admiral.targets(chart, habits)
    else:
        targets = _targets(chart, Skill.EXPERT if skill is Skill.ADMIRAL else skill)
    # A chart that no real fleet could have given may leave a skill with nothing to choose.
    return pick(targets & free or free, rng)


def _targets(chart: Chart, skill: Skill) -> int:
    """The cells that a skill thinks worth a shot."""
    match skill, chart.wounded:
        case Skill.INTERMEDIATE, [ship, *_]:
            return _homing(chart, ship, room=1)
        case Skill.EXPERT, [ship, *_]:
            return _homing(chart, ship, room=ship.length)
        case Skill.EXPERT, []:
            return in_runs(chart.unshot, min((ship.length for ship in chart.afloat), default=1))
        case _:
            return chart.unshot


def _homing(chart: Chart, ship: Vessel, room: int) -> int:
    """The unshot cells next to a wounded ship's hits, on a line with `room` cells or more."""
    hits = chart.hits(ship)
    targets = 0
    for neighbours in (beside, above_and_below):
        line = _spread(hits & -hits, neighbours, within=hits | chart.unshot)
        if line & hits == hits and line.bit_count() >= room:
            targets |= neighbours(hits) & chart.unshot
    if hits.bit_count() == 1:
        return targets
    # A ship found by accident, while homing on its neighbour, may have a gap between its hits.
    between = (1 << hits.bit_length()) - (hits & -hits)
    return targets & between or targets


def _spread(mask: int, neighbours: Callable[[int], int], within: int) -> int:
    """The mask, grown from neighbour to neighbour as far as it can go."""
    while (grown := mask | neighbours(mask) & within) != mask:
        mask = grown
    return mask
