from collections import Counter
from itertools import chain, product
from math import prod
from random import Random

import pytest

from qtretro.core.task import complete
from qtretro.destroyer import Cell, Chart, Fleet, Ship, Skill
from qtretro.destroyer.ai import odds as odds_module
from qtretro.destroyer.ai.odds import reckon_odds
from qtretro.destroyer.ai.search import Search
from qtretro.destroyer.model.board.chart import Hidden
from qtretro.destroyer.model.board.grid import CELLS, Direction, cells_of
from qtretro.destroyer.model.board.ships import Berth
from qtretro.destroyer.model.board.variant import Variant
from tests.destroyer.players import sink
from tests.destroyer.variants import VARIANTS, charts, name_of, places, room


def possible(chart, parts=None):
    """The unshot cells at which a ship can lie. A cell too hard to decide is among them."""
    search = Search(chart, odds_module._groups(chart, parts), odds_module._SEARCHING)
    reach = complete(search.reach())
    if search.gave_up:
        return [cell for cell, chance in complete(reckon_odds(chart, parts)).items() if chance]
    return cells_of(reach)


def berths_for(ship, shots, parts):
    hits = {cell for cell, answer in shots.items() if answer is ship}
    for stern, direction in product(CELLS, Direction):
        berth = Berth(ship, stern, direction)
        struck = [part for part, cell in enumerate(berth.cells) if cell in shots]
        agrees = berth.on_grid and hits == shots.keys() & set(berth.cells)
        if agrees and (parts is None or struck == parts[ship]):
            yield frozenset(berth.cells)


def late_position(seed, ordered):
    """The first position of a game at which every fleet that agrees with it can be listed."""
    fleet, chart = Fleet.random(Random(seed)), Chart()
    for number, cell in enumerate(sink(fleet, Skill.BEGINNER, Random(seed))):
        chart = chart.after(cell, fleet.ship_at(cell))
        if number < 35 or number % 5:
            continue
        shots = chart.shots
        parts = {
            ship: [part for part, cell in enumerate(fleet.cells(ship)) if cell in shots]
            for ship in Ship
        }
        parts = parts if ordered else None
        choices = [Counter(berths_for(ship, shots, parts)) for ship in Ship]
        if prod(map(len, choices)) < 20_000:
            return chart, parts, choices
    raise AssertionError("the game never narrowed down")


@pytest.mark.parametrize("ordered", [False, True])
@pytest.mark.parametrize("seed", range(8))
def test_the_odds_match_a_count_of_every_fleet(seed, ordered):
    chart, parts, choices = late_position(seed, ordered)
    fleets = [cells for each in product(*choices) if len(cells := frozenset().union(*each)) == 17]
    counts = Counter(cell for cells in fleets for cell in cells)
    chances = complete(reckon_odds(chart, parts))
    assert chances.keys() == set(CELLS) - chart.shots.keys()
    for cell, chance in chances.items():
        assert chance == pytest.approx(counts[cell] / len(fleets), abs=0.02)
        assert (chance == 0, chance == 1) == (counts[cell] == 0, counts[cell] == len(fleets))
    assert possible(chart, parts) == [cell for cell in chances if counts[cell]]


def test_the_odds_on_an_empty_grid_add_up_to_the_fleet():
    assert sum(complete(reckon_odds(Chart())).values()) == pytest.approx(17)


def test_a_cell_that_only_another_ship_can_use_is_not_open_to_this_one():
    chart = Chart().after(Cell.parse("A1"), Ship.DESTROYER).after(Cell.parse("B1"), None)
    chart = chart.after(Cell.parse("B2"), Ship.CARRIER)
    # The destroyer needs A2, so the carrier cannot start there and must reach F2 if it runs south.
    for miss in ("B3", "F1", "F3", "G2"):
        chart = chart.after(Cell.parse(miss), None)
    chances = complete(reckon_odds(chart))
    assert chances[Cell.parse("A2")] == chances[Cell.parse("F2")] == 1


class TooManyError(Exception):
    pass


def counted(fleet, chart, patience):
    """Each cell's share of the fleets that would have answered the same, laid ship by ship."""
    touching, named = chart.variant.touching, chart.variant.named_hits
    fired = set(chart.shots)
    hits, water, choices = set(), {cell for cell in fired if not fleet.ship_at(cell)}, []
    hulls = [frozenset(berth.cells) for berth in fleet.berths]
    for hull in hulls:
        if hull <= fired:
            water |= room(hull, touching)
        else:
            hits |= hull & fired
    for hull in (hull for hull in hulls if not hull <= fired):
        fits = (each for each in places(len(hull)) if not each & water and not each <= fired)
        choices.append([each for each in fits if not named or each & fired == hull & fired])
    choices.sort(key=len)
    # The cells that matter to the ships still to be laid.
    wanted = [frozenset(hits).union(*chain(*choices[at:])) for at in range(len(choices))]
    wanted.append(frozenset())
    layers = [{(frozenset(), frozenset(hits)): 1}]
    moves = []
    for at, each in enumerate(choices):
        if (patience := patience - len(layers[-1]) * len(each)) < 0:
            raise TooManyError
        spare = sum(len(later[0]) - 1 for later in choices[at + 1 :])
        layers.append(Counter())
        for (taken, bare), ways in layers[-2].items():
            for place in (place for place in each if not place & taken):
                after = (taken | room(place, touching)) & wanted[at + 1], bare - place
                if len(after[1]) <= spare and not after[0] & after[1]:
                    layers[-1][after] += ways
                    moves.append((at, (taken, bare), place, after))
    endings, cover = Counter({(len(choices), end): 1 for end in layers[-1]}), Counter()
    for at, before, place, after in reversed(moves):
        if ways := endings[at + 1, after]:
            endings[at, before] += ways
            for cell in place:
                cover[cell] += layers[at][before] * ways
    return {cell: cover[cell] / sum(layers[-1].values()) for cell in CELLS}


def countable(variant, seed, patience):
    """Positions of a game, from the end back to where they can no longer be counted."""
    rng = Random(seed)
    fleet = Fleet.random(rng, variant)
    for chart in list(charts(fleet, list(Skill)[seed % 4], rng))[-2::-6]:
        try:
            yield chart, counted(fleet, chart, patience)
        except TooManyError:
            return


def check(chart, shares, within=0.02):
    chances = complete(reckon_odds(chart))
    assert set(chances) == {cell for cell in CELLS if cell.bit & chart.unshot}
    for cell, chance in chances.items():
        assert chance == pytest.approx(shares[cell], abs=within), (chart, cell)
        assert (chance == 0, chance == 1) == (shares[cell] == 0, shares[cell] == 1), (chart, cell)
    assert possible(chart) == [cell for cell in chances if shares[cell]]


@pytest.mark.parametrize(
    ("seeds", "patience"),
    [((0, 1), 3000), pytest.param((2, 3, 4), 20_000, marks=pytest.mark.slow)],
)
@pytest.mark.parametrize("variant", VARIANTS, ids=name_of)
def test_the_odds_match_a_count_under_every_variant(variant, seeds, patience):
    positions = [each for seed in seeds for each in countable(variant, seed, patience)]
    assert len(positions) > 3
    for chart, shares in positions:
        check(chart, shares)


@pytest.mark.parametrize(
    ("variant", "hits"),
    [
        (Variant(), ""),
        (Variant(touching=False), ""),
        pytest.param(Variant("ten", touching=False), "", marks=pytest.mark.slow),
        pytest.param(Variant("ten", False, False), "E5", marks=pytest.mark.slow),
        (Variant("five", touching=False, named_hits=False), "E5 E6"),
        (Variant("five", named_hits=False), "E5"),
        (Variant("four", touching=False, named_hits=False), "B2 E5 H3"),
    ],
)
def test_an_estimate_is_near_the_count_that_it_stands_in_for(variant, hits, monkeypatch):
    chart = Chart(variant=variant)
    for cell in hits.split():
        chart = chart.after(cell, Hidden.HIT)
    # Five ships kept apart are counted well before the 36th miss, and need no estimate by then.
    misses = 26 if variant.ships == "five" and not variant.touching else 36
    for cell in Random(3).sample(CELLS, misses):
        if cell.bit & chart.unshot:
            chart = chart.after(cell, None)
    monkeypatch.setattr(odds_module, "_effort", lambda chart: 10**9)
    exact = complete(reckon_odds(chart))
    monkeypatch.setattr(odds_module, "_effort", lambda chart: 0)
    assert complete(reckon_odds(chart)) != exact
    check(chart, exact, within=0.04)


@pytest.mark.parametrize("variant", VARIANTS[::2], ids=name_of)
def test_the_first_odds_add_up_to_the_fleet_and_favour_no_side(variant):
    chances = complete(reckon_odds(Chart(variant=variant)))
    assert sum(chances.values()) == pytest.approx(sum(ship.length for ship in variant.vessels))
    for (row, column), chance in chances.items():
        assert chance == pytest.approx(chances[Cell(column, 9 - row)])


def test_no_ship_afloat_lies_wholly_on_hidden_hits():
    chart = Chart(variant=Variant(named_hits=False)).after("A1", Hidden.HIT).after("B1", None)
    assert complete(reckon_odds(chart.after("A2", Hidden.HIT)))[Cell.parse("A3")] == 1


@pytest.mark.slow
def test_a_crowd_of_hidden_hits_gets_the_same_odds_each_time():
    variant, rng = Variant("ten", named_hits=False), Random(1)
    fleet, chart = Fleet.random(rng, variant), Chart(variant=variant)
    for berth in fleet.berths[:6]:
        chart = chart.after(berth.stern, Hidden.HIT)
    chances = complete(reckon_odds(chart))
    assert chances == complete(reckon_odds(chart))
    assert sum(chances.values()) == pytest.approx(14, abs=0.01)


@pytest.mark.parametrize(("rows", "cells"), [(2, 0), (4, 40)])
def test_ten_ships_that_do_not_fit_are_found_out_or_given_up_on(rows, cells):
    """Four rows are too few as well, but only just, and the proof takes too long."""
    chart = Chart(variant=Variant("ten", touching=False))
    for cell in CELLS[10 * rows :]:
        chart = chart.after(cell, None)
    assert len(possible(chart)) == cells
