import subprocess
import sys
from collections import Counter
from itertools import combinations
from math import sqrt
from random import Random
from statistics import mean, stdev

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtretro.destroyer import Cell, Direction, Fleet, Ship
from qtretro.destroyer.model.board.fleet import PlacementError
from qtretro.destroyer.model.board.grid import CELLS
from qtretro.destroyer.model.board.variant import Variant
from tests.destroyer.variants import VARIANTS, name_of, places, room

LENGTHS = {"five": [5, 4, 3, 3, 2], "ten": [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], "four": [4, 3, 2, 1]}


def test_the_package_imports_no_qt():
    code = "import sys, qtretro.destroyer; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_every_cell_reads_back():
    assert [Cell.parse(str(cell).lower()) for cell in CELLS] == list(CELLS)


@pytest.mark.parametrize("text", ["", "A", "A0", "A11", "K1", "7B", "A 1", "A1 B2", "ı1"])
def test_what_is_not_a_cell_is_named(text):
    with pytest.raises(ValueError, match=f"{text!r} is not a cell"):
        Cell.parse(text)


@pytest.mark.parametrize(
    ("direction", "cells"),
    [("NORTH", "E5 D5 C5"), ("EAST", "E5 E6 E7"), ("SOUTH", "E5 F5 G5"), ("WEST", "E5 E4 E3")],
)
def test_a_ship_points_away_from_its_stern(direction, cells):
    fleet = Fleet().place(Ship.CRUISER, Cell.parse("E5"), Direction[direction])
    assert " ".join(map(str, fleet.cells(Ship.CRUISER))) == cells


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("carrier A7 east", "carrier would stick out"),
        ("destroyer A1 north", "destroyer would stick out"),
        ("cruiser B1 east, carrier A2 south", "carrier would lie across the cruiser at B2"),
        ("cruiser A1 east, cruiser B1 east", "only one cruiser"),
        ("dinghy A1 east", "'dinghy A1 east' is not a ship"),
        ("cruiser A1 up", "'cruiser A1 up' is not a ship"),
        ("cruiser A1", "'cruiser A1' is not a ship"),
    ],
)
def test_an_illegal_fleet_says_why(text, reason):
    with pytest.raises(ValueError, match=reason):
        Fleet.parse(text)


def test_a_ship_can_move_across_its_own_old_place_but_not_across_another():
    fleet = Fleet.parse("carrier A1 east, destroyer B1 east")
    moved = fleet.place(Ship.CARRIER, Cell.parse("A3"), Direction.SOUTH)
    assert str(moved) == "carrier A3 south, destroyer B1 east"
    with pytest.raises(PlacementError, match="carrier would lie across the destroyer"):
        fleet.place(Ship.CARRIER, Cell.parse("A2"), Direction.SOUTH)


@settings(max_examples=50, derandomize=True, deadline=None, database=None)
@given(st.integers())
def test_a_random_fleet_is_whole_and_reads_back(seed):
    fleet = Fleet.random(Random(seed))
    assert [len(fleet.cells(ship)) for ship in Ship] == LENGTHS["five"]
    assert sum(fleet.ship_at(cell) is not None for cell in CELLS) == 17
    assert Fleet.parse(str(fleet)) == fleet


def predicted_cover(variant, tries):
    """Each cell's chance of holding a ship, by weighted sampling and not by rejection.

    Ships are laid one after another, and the fleet is weighted by the number of choices there
    were, which undoes that method's bias. The last ship is counted in all its places at once.
    """
    options = [places(length) for length in LENGTHS[variant.ships]]
    rng, cover, total = Random(0), Counter(), 0
    for _ in range(tries):
        hulls, taken, weight = set(), set(), 1
        for choices in options[:-1]:
            free = [place for place in choices if taken.isdisjoint(place)]
            hulls |= (place := rng.choice(free))
            taken |= room(place, variant.touching)
            weight *= len(free)
        last = [place for place in options[-1] if taken.isdisjoint(place)]
        total += weight * len(last)
        for cell in hulls:
            cover[cell] += weight * len(last)
        for place in last:
            for cell in place:
                cover[cell] += weight
    return {
        (r, c): sum(cover[y, x] + cover[x, y] for y in (r, 9 - r) for x in (c, 9 - c)) / 8 / total
        for r, c in CELLS
    }


@pytest.fixture(scope="module")
def fleets():
    rng = Random(1)
    return [Fleet.random(rng) for _ in range(6000)]


@pytest.mark.slow
def test_each_cell_is_covered_as_often_as_uniform_placement_predicts(fleets):
    seen = Counter(cell for fleet in fleets for ship in Ship for cell in fleet.cells(ship))
    for cell, chance in predicted_cover(Variant(), 3000).items():
        error = sqrt(chance * (1 - chance) / len(fleets))
        assert seen[cell] / len(fleets) == pytest.approx(chance, abs=4.5 * error), cell


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS[2::2], ids=name_of)
def test_fleets_of_every_variant_are_as_near_the_edge_as_uniform_placement_predicts(variant):
    """Laying ships one by one and moving those that clash crowds the middle."""
    rng = Random(2)
    drawn = [Fleet.random(rng, variant) for _ in range(300 if variant.ships == "ten" else 2000)]
    predicted = predicted_cover(variant, 2000)
    for depth in range(5):
        ring = {cell for cell in CELLS if min(*cell, 9 - cell.row, 9 - cell.column) == depth}
        seen = [sum(bool(fleet.ship_at(cell)) for cell in ring) for fleet in drawn]
        error = stdev(seen) / sqrt(len(seen))
        assert mean(seen) == pytest.approx(sum(map(predicted.get, ring)), abs=5 * error), depth


@pytest.mark.parametrize("variant", VARIANTS, ids=name_of)
def test_a_random_fleet_keeps_its_variants_rules(variant):
    for seed in range(5):
        hulls = [frozenset(berth.cells) for berth in Fleet.random(Random(seed), variant).berths]
        assert list(map(len, hulls)) == LENGTHS[variant.ships]
        assert all(hull in places(len(hull)) for hull in hulls)
        assert not any(room(one, variant.touching) & two for one, two in combinations(hulls, 2))


def test_no_ship_is_favoured_by_being_placed_first(fleets):
    """Laid first and never moved, the carrier would be on an edge in 1 fleet of 5 (24 of 120).

    There it leaves more room for the others, so among all legal fleets it is there more often.
    """
    edge = [
        any({cell[axis] for cell in fleet.cells(Ship.CARRIER)} in ({0}, {9}) for axis in (0, 1))
        for fleet in fleets
    ]
    assert sum(edge) / len(edge) > 0.2 + 3 * sqrt(0.2 * 0.8 / len(edge))


def test_ships_may_touch_and_point_any_way(fleets):
    def touch(fleet):
        return any(
            abs(a.row - b.row) + abs(a.column - b.column) == 1
            for one, other in combinations(Ship, 2)
            for a in fleet.cells(one)
            for b in fleet.cells(other)
        )

    assert any(map(touch, fleets))
    bows = Counter(berth.direction for fleet in fleets for berth in fleet.berths)
    assert [bows[way] / bows.total() for way in Direction] == pytest.approx([0.25] * 4, abs=0.01)
