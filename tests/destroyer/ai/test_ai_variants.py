from hashlib import sha256
from random import Random
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtretro.destroyer import Cell, Chart, Fleet, Skill, aim
from qtretro.destroyer.model.board.chart import Hidden
from qtretro.destroyer.model.board.grid import CELLS
from qtretro.destroyer.model.board.ships import Berth
from qtretro.destroyer.model.board.variant import Variant
from qtretro.destroyer.model.notes import Notes
from qtretro.destroyer.model.rules import Preset
from tests.destroyer.players import edges
from tests.destroyer.variants import VARIANTS, charts, name_of, room

HIDDEN = Variant(named_hits=False)
HOMING = [Skill.INTERMEDIATE, Skill.EXPERT, Skill.ADMIRAL]


def chart_of(variant, misses="", hits=""):
    chart = Chart(variant=variant)
    for cells, answer in ((misses, None), (hits, Hidden.HIT)):
        for cell in cells.split():
            chart = chart.after(cell, answer)
    return chart


def choices(chart, skill, tries=40):
    rng = Random(0)
    return {str(aim(chart, skill, rng)) for _ in range(tries)}


def salvo(chart, skill, rng, size=5):
    called = []
    for _ in range(min(size, chart.unshot.bit_count())):
        called.append(aim(chart, skill, rng, called=called))
    return called


@pytest.mark.parametrize(
    ("skill", "shots", "digest"),
    [
        (Skill.BEGINNER, 1121, "311a2a65eebf0c93"),
        (Skill.INTERMEDIATE, 684, "de240432ab5f9a27"),
        (Skill.EXPERT, 617, "1b53ef3430a3923a"),
        (Skill.ADMIRAL, 507, "bca93ccf9fcfeadd"),
    ],
)
def test_the_1992_game_is_played_shot_for_shot_as_in_the_last_release(skill, shots, digest):
    cells = []
    for rng in map(Random, range(12)):
        *_, last = charts(Fleet.random(rng), skill, rng)
        cells += map(str, last.shots)
    assert (len(cells), sha256(" ".join(cells).encode()).hexdigest()[:16]) == (shots, digest)


@pytest.mark.parametrize("variant", VARIANTS, ids=name_of)
@settings(max_examples=2, derandomize=True, deadline=None, database=None)
@given(seed=st.integers(), size=st.sampled_from([1, 3, 10]))
def test_every_game_ends_with_no_shot_at_a_known_cell(variant, seed, size):
    rng = Random(seed)
    fleet = Fleet.random(rng, variant)
    hulls = [frozenset(berth.cells) for berth in fleet.berths]
    for skill in Skill:
        chart, fired, water = Chart(variant=variant), set(), set()
        while not chart.all_sunk:
            called = salvo(chart, skill, rng, size)
            assert len(set(called) - fired - water) == len(called) > 0
            for cell in called:
                if cell not in water:
                    chart = chart.after(cell, fleet.answer(cell, chart))
                    fired.add(cell)
                    water.update(*(room(hull, variant.touching) for hull in hulls if hull <= fired))
        assert all(hull <= fired for hull in hulls)


@pytest.mark.parametrize("skill", HOMING)
@pytest.mark.parametrize(
    ("misses", "hits", "expected"),
    [
        ("", "E5", "D5 F5 E4 E6"),
        ("", "E5 E6", "E4 E7"),
        ("D5", "E5 F5", "G5"),
        # Shut in at both ends and still afloat, so these are two ships side by side.
        ("E4 E7", "E5 E6", "D5 D6 F5 F6"),
    ],
)
def test_homing_on_hidden_hits(skill, misses, hits, expected):
    chosen = choices(chart_of(HIDDEN, misses, hits), skill)
    assert chosen <= set(expected.split())
    assert skill is Skill.ADMIRAL or chosen == set(expected.split())


@pytest.mark.parametrize("skill", HOMING)
def test_a_hit_left_over_after_a_sinking_is_followed_up(skill):
    chart = chart_of(HIDDEN, hits="A1 A2").after("A3", Berth.parse("destroyer A2 east"))
    # The ship has three cells at least, so the Admiral is as sure of C1.
    assert choices(chart, skill) == ({"B1", "C1"} if skill is Skill.ADMIRAL else {"B1"})


def test_only_the_expert_sees_that_no_ship_afloat_fits_across():
    chart = chart_of(HIDDEN, "E4 E7", "E5 J1").after("J2", Berth.parse("destroyer J1 east"))
    assert choices(chart, Skill.INTERMEDIATE) == {"D5", "F5", "E6"}
    assert choices(chart, Skill.EXPERT) == {"D5", "F5"}


def test_the_expert_leaves_the_boats_until_last():
    assert "A1" not in choices(chart_of(Variant("four"), "A2 B1"), Skill.EXPERT, 1000)


@pytest.mark.parametrize("variant", [Variant(), HIDDEN], ids=name_of)
def test_the_admirals_blind_salvo_guesses_at_a_wounded_ship_and_hunts_with_the_rest(variant):
    chart = Chart(variant=variant).after("E5", "carrier" if variant.named_hits else Hidden.HIT)
    for seed in range(5):
        called = salvo(chart, Skill.ADMIRAL, Random(seed))
        beside = [abs(row - 4) + abs(column - 4) == 1 for row, column in called]
        assert beside[0]
        assert sum(beside) <= 2


def test_the_admirals_blind_salvo_takes_every_sure_hit():
    chart = Chart().after("A1", "carrier").after("B1", None)
    assert set(map(str, salvo(chart, Skill.ADMIRAL, Random(0))[:4])) == {"A2", "A3", "A4", "A5"}


@pytest.mark.parametrize("skill", Skill)
def test_no_shot_is_left_when_the_last_cell_has_been_called(skill):
    chart = chart_of(HIDDEN, " ".join(map(str, CELLS[1:])))
    with pytest.raises(ValueError, match="fired at or called"):
        aim(chart, skill, Random(0), called=[Cell(0, 0)])


@pytest.mark.parametrize("variant", [each for each in VARIANTS if not each.named_hits], ids=name_of)
@pytest.mark.parametrize("hits", ["A1", " ".join(map(str, CELLS[20::3]))], ids=["shut in", "many"])
def test_an_impossible_chart_still_gets_a_legal_shot(variant, hits):
    chart = chart_of(variant, "A2 B1", hits)
    assert all(aim(chart, skill, Random(0)).bit & chart.unshot for skill in Skill)


def test_the_admiral_heeds_his_notes_under_hidden_hits_but_not_for_another_fleet():
    rng, notes = Random(0), Notes()
    for _ in range(10):
        notes = notes.after(edges(rng), ())

    def on_the_edge(variant):
        cells = (aim(Chart(variant=variant), Skill.ADMIRAL, rng, notes) for _ in range(10))
        return {bool({0, 9} & set(cell)) for cell in cells}

    assert on_the_edge(HIDDEN) == {True}
    assert on_the_edge(Variant("four", named_hits=False)) == {False}


@pytest.mark.slow
@pytest.mark.parametrize("preset", [Preset.PENCIL_AND_PAPER, Preset.FOUR_SHIPS])
def test_the_skills_are_in_order(preset):
    fleets = [Fleet.random(Random(seed), preset.value[0]) for seed in range(100)]
    rng = Random(0)
    means = [mean(len(list(charts(fleet, skill, rng))) for fleet in fleets) for skill in Skill]
    assert means == sorted(means, reverse=True)
