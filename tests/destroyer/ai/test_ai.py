from random import Random
from statistics import mean

import pytest

from qtretro.destroyer import Cell, Chart, Fleet, Ship, Skill, aim
from qtretro.destroyer.model.board.grid import CELLS

HOMING = [Skill.INTERMEDIATE, Skill.EXPERT]


def chart_of(misses="", **hits):
    chart = Chart()
    for name, cells in {"": misses, **hits}.items():
        for cell in cells.split():
            chart = chart.after(Cell.parse(cell), Ship(name) if name else None)
    return chart


def choices(chart, skill, tries=100):
    rng = Random(0)
    return {str(aim(chart, skill, rng)) for _ in range(tries)}


def play(fleet, skill, rng):
    """Each chart of a game, with the cell that was chosen from it."""
    chart = Chart()
    while not chart.all_sunk:
        cell = aim(chart, skill, rng)
        yield chart, cell
        chart = chart.after(cell, fleet.ship_at(cell))


def lines_through(cell, length):
    for start in range(1 - length, 1):
        steps = range(start, start + length)
        yield {(cell.row + step, cell.column) for step in steps}
        yield {(cell.row, cell.column + step) for step in steps}


@pytest.fixture(scope="module")
def fleets():
    return [Fleet.random(Random(seed)) for seed in range(2000)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("skill", "expected"), [(Skill.BEGINNER, 95.4), (Skill.INTERMEDIATE, 60), (Skill.EXPERT, 55)]
)
def test_mean_shots_to_sink_a_fleet_with_no_cell_fired_at_twice(fleets, skill, expected):
    rng = Random(1)
    games = [[cell for _, cell in play(fleet, skill, rng)] for fleet in fleets]
    assert all(len(set(cells)) == len(cells) for cells in games)
    assert mean(map(len, games)) == pytest.approx(expected, abs=2)


@pytest.mark.slow
def test_the_expert_fires_only_where_a_ship_can_lie(fleets):
    rng = Random(2)
    for fleet in fleets[:300]:
        for chart, cell in play(fleet, Skill.EXPERT, rng):
            shots = chart.shots
            unshot = set(CELLS) - set(shots)
            hits = {ship: {at for at in shots if shots[at] is ship} for ship in Ship}
            afloat = [ship for ship in Ship if len(hits[ship]) < ship.length]
            hunted = [ship for ship in afloat if hits[ship]]
            assert any(
                hits[ship] <= line <= unshot | hits[ship]
                for ship in hunted or [min(afloat, key=lambda ship: ship.length)]
                for line in lines_through(cell, ship.length)
            ), (str(fleet), shots, cell)


def test_only_the_expert_leaves_out_a_corner_that_is_shut_in():
    chart = chart_of("A2 B1")
    assert len(choices(chart, Skill.INTERMEDIATE, 1500)) == 98
    assert choices(chart, Skill.EXPERT, 1500) == set(map(str, CELLS)) - {"A1", "A2", "B1"}


def test_the_expert_needs_more_room_once_the_destroyer_is_sunk():
    assert "A1" in choices(chart_of("A3 B1 B2"), Skill.EXPERT, 1500)
    assert "A1" not in choices(chart_of("A3 B1 B2", destroyer="J1 J2"), Skill.EXPERT, 1500)


def test_the_beginner_does_not_follow_up():
    assert len(choices(chart_of(carrier="E5"), Skill.BEGINNER, 1500)) == 99


@pytest.mark.parametrize("skill", HOMING)
@pytest.mark.parametrize(
    ("hits", "expected"),
    [
        ({"carrier": "E5"}, "D5 F5 E4 E6"),
        ({"carrier": "B10"}, "A10 C10 B9"),
        ({"carrier": "E5 E6"}, "E4 E7"),
        ({"carrier": "E5 F5"}, "D5 G5"),
        ({"cruiser": "E5 G5"}, "F5"),
        ({"cruiser": "E5 E7"}, "E6"),
        ({"destroyer": "E5 E6", "cruiser": "F5"}, "F4 F6 G5"),
        ({"cruiser": "E5 E6", "submarine": "E7"}, "E4"),
    ],
)
def test_homing(skill, hits, expected):
    assert choices(chart_of(**hits), skill) == set(expected.split())


def test_only_the_expert_sees_that_a_ship_cannot_fit_across():
    chart = chart_of("E3 E8", carrier="E5")
    assert choices(chart, Skill.INTERMEDIATE) == {"D5", "F5", "E4", "E6"}
    assert choices(chart, Skill.EXPERT) == {"D5", "F5"}


@pytest.mark.parametrize("skill", Skill)
def test_an_impossible_chart_still_gets_a_legal_shot(skill):
    assert choices(chart_of("A2 B1", carrier="A1"), skill).isdisjoint({"A1", "A2", "B1"})


def test_a_full_chart_has_no_shot():
    with pytest.raises(ValueError, match="Every cell"):
        aim(chart_of(" ".join(map(str, CELLS))), Skill.EXPERT, Random(0))


def test_a_chart_refuses_what_cannot_be():
    with pytest.raises(ValueError, match="off the grid"):
        Chart().after(Cell(0, 10), None)
    with pytest.raises(ValueError, match="destroyer, which has been sunk"):
        chart_of(destroyer="A1 A2 A3")


def test_a_chart_never_changes():
    chart = chart_of(carrier="A1")
    chart.after(Cell(0, 1), Ship.CARRIER)
    chart.shots.clear()
    assert chart.shots == {Cell(0, 0): Ship.CARRIER}
    assert chart.hits(Ship.CARRIER) == 1
