from random import Random
from statistics import mean

import pytest

from qtretro.core.task import complete
from qtretro.destroyer import Cell, Chart, Fleet, Ship, Skill, aim
from qtretro.destroyer.ai.odds import reckon_odds
from qtretro.destroyer.ai.patterns import USUAL_GAPS, count_gaps
from qtretro.destroyer.model.board.grid import CELLS, mask_of
from qtretro.destroyer.model.notes import GAMES_KEPT, Notes, hide
from tests.destroyer.players import PLAYERS, sink


def taught(lay, rng, shots=(), games=10):
    notes = Notes()
    for _ in range(games):
        notes = notes.after(lay(rng), shots)
    return notes


@pytest.mark.slow
def test_the_admiral_is_far_stronger_than_the_experts_55_shots():
    fleets = [Fleet.random(Random(seed)) for seed in range(150)]
    assert mean(len(sink(fleet, Skill.ADMIRAL, Random(1))) for fleet in fleets) < 46


def test_the_opening_varies():
    openings = set()
    for seed in range(40):
        chart, rng = Chart(), Random(seed)
        for _ in range(5):
            chart = chart.after(aim(chart, Skill.ADMIRAL, rng), None)
        openings.add(frozenset(chart.shots))
    assert len(openings) > 30


@pytest.mark.parametrize("skill", Skill)
def test_two_fleets_get_the_same_shots_until_their_answers_differ(skill):
    alike = 0
    for seed in range(10):
        one = Fleet.random(Random(seed))
        notes = taught(PLAYERS["edges"], Random(seed), games=2)
        shots = sink(one, skill, Random(seed), notes)
        other = next(
            fleet
            for fleet in map(Fleet.random, map(Random, range(100, 10_000)))
            if all(fleet.ship_at(cell) is one.ship_at(cell) for cell in shots[:2])
        )
        for mine, theirs in zip(shots, sink(other, skill, Random(seed), notes), strict=False):
            assert mine == theirs
            alike += 1
            if one.ship_at(mine) is not other.ship_at(mine):
                break
    assert alike >= 30


def test_a_sure_hit_is_never_put_off():
    chart = Chart().after(Cell.parse("A1"), Ship.CRUISER).after(Cell.parse("B1"), None)
    assert complete(reckon_odds(chart))[aim(chart, Skill.ADMIRAL, Random(1))] == 1


def test_a_chart_that_no_fleet_could_give_still_gets_a_shot():
    chart = Chart().after(Cell.parse("A1"), Ship.CARRIER).after(Cell.parse("J10"), Ship.CARRIER)
    for cell in CELLS[1:-2]:
        chart = chart.after(cell, None)
    assert aim(chart, Skill.ADMIRAL, Random(1)) == Cell.parse("J9")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("player", "gain"), [("edges", 5), ("packed", 3), ("destroyer on an edge", 3)]
)
def test_ten_games_teach_the_admiral_a_pattern(player, gain):
    rng = Random(1)
    notes = taught(PLAYERS[player], rng)
    fleets = [PLAYERS[player](rng) for _ in range(40)]
    blind, knowing = (
        mean(len(sink(fleet, Skill.ADMIRAL, rng, known)) for fleet in fleets)
        for known in (None, notes)
    )
    assert knowing < blind - gain


@pytest.mark.slow
def test_a_fleet_along_the_edges_is_no_safer_even_in_the_first_game():
    rng = Random(1)
    assert mean(len(sink(PLAYERS["edges"](rng), Skill.ADMIRAL, rng)) for _ in range(40)) < 40


def test_the_admiral_learns_not_to_look_next_to_a_wreck():
    chart = Chart()
    for cell in map(Cell.parse, ["E4", "E5", "E6"]):
        chart = chart.after(cell, Ship.CRUISER)
    chart = chart.after(Cell.parse("G5"), Ship.DESTROYER)
    touching = Cell.parse("F5")
    apart, packed = (taught(PLAYERS[player], Random(1)) for player in ("apart", "packed"))
    assert aim(chart, Skill.ADMIRAL, Random(1), packed) == touching
    assert aim(chart, Skill.ADMIRAL, Random(1), apart) != touching


def test_the_same_fleet_again_and_again_is_soon_sunk_almost_without_a_miss():
    fleet = Fleet.random(Random(5))
    assert len(sink(fleet, Skill.ADMIRAL, Random(1), taught(lambda _: fleet, None, games=3))) < 22


def test_the_usual_gaps_are_those_of_uniform_fleets():
    rng = Random(2)
    fleets = [Fleet.random(rng) for _ in range(2000)]
    seen = count_gaps([mask_of(berth.cells) for berth in fleet.berths] for fleet in fleets)
    assert [seen[gap] / seen.total() for gap in range(4)] == pytest.approx(USUAL_GAPS, abs=0.01)


def test_the_admiral_hides_from_the_players_first_shots_in_ever_new_places():
    rng, first = Random(1), [cell for cell in CELLS if cell.row in (4, 5)]
    notes = taught(Fleet.random, rng, first)
    blind, knowing = ([hide(rng, known) for _ in range(60)] for known in (None, notes))

    def struck(fleets):
        return mean(len(set(map(fleet.ship_at, first)) - {None}) for fleet in fleets)

    assert struck(knowing) < struck(blind) / 3
    assert len(set(knowing)) == 60


def test_only_the_last_games_are_remembered():
    notes = taught(Fleet.random, Random(1), CELLS, games=GAMES_KEPT + 5)
    assert len(notes.fleets) == len(notes.openings) == GAMES_KEPT


@pytest.mark.parametrize(
    "fields", [{"fleets": ("cruiser A1 east",)}, {"fleets": ("rubbish",)}, {"openings": ("Z9",)}]
)
def test_a_damaged_memory_is_refused(fields):
    with pytest.raises(ValueError, match=r"no carrier|not a"):
        Notes(**fields)
