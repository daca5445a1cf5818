from collections import Counter
from random import Random

import pytest

from qtretro.destroyer import Cell, Fleet, Ship, Skill
from qtretro.destroyer.ai.computer import next_shot
from qtretro.destroyer.model.battle import Battle
from qtretro.destroyer.model.rules import Hits, Mode, Rules, Side
from qtretro.destroyer.model.scoring import Score

FLEET = Fleet.parse(
    "carrier A5 west, battleship B1 east, cruiser C1 east, submarine D1 east, destroyer E1 east"
)
SHIPS = "A1 A2 A3 A4 A5 B1 B2 B3 B4 C1 C2 C3 D1 D2 D3 E1 E2"
WATER = " ".join(f"{row}{column}" for row in "FGHIJ" for column in range(1, 11))


def start(seed=0, **rules):
    return Battle.start(Rules(**rules), seed, FLEET, FLEET)


def fire(battle, cells):
    for cell in cells.split():
        battle = battle.fire(Cell.parse(cell))
    return battle


def play(battle, player, enemy):
    cells = {Side.PLAYER: iter(player.split()), Side.ENEMY: iter(enemy.split())}
    while not battle.winner:
        battle = fire(battle, next(cells[battle.turn]))
    return battle


@pytest.mark.parametrize("first", Side)
def test_standard_turns_alternate_hit_or_miss(first):
    battle = fire(start(first_shot=first), "A1 J1 J1 A1")
    assert [shot.side for shot in battle.shots] == [first, first.other] * 2


def test_a_shot_is_a_miss_a_hit_or_a_sinking():
    assert [(s.side, s.cell, s.ship, s.sank) for s in fire(start(), "E1 J1 E2").shots] == [
        (Side.PLAYER, Cell(4, 0), Ship.DESTROYER, False),
        (Side.ENEMY, Cell(9, 0), None, False),
        (Side.PLAYER, Cell(4, 1), Ship.DESTROYER, True),
    ]


def test_a_salvo_has_a_shot_for_each_ship_that_the_shooter_has_afloat():
    battle = fire(start(mode=Mode.SALVO), "E1 E2 D1 D2")
    assert (battle.turn, battle.shots_left) == (Side.PLAYER, 1)
    battle = fire(battle, "D3")
    assert (battle.turn, battle.shots_left) == (Side.ENEMY, 3)
    battle = fire(battle, "E1 E2 J1")
    assert (battle.turn, battle.shots_left) == (Side.PLAYER, 4)


def test_a_cell_cannot_be_fired_at_twice():
    with pytest.raises(ValueError, match="A1 has been fired at already"):
        fire(start(), "A1 A1 A1")


def test_a_battle_needs_whole_fleets():
    with pytest.raises(ValueError, match="fleet has no battleship"):
        Battle.start(Rules(), 0, Fleet.parse("carrier A1 east"), FLEET)


@pytest.mark.parametrize("mode", Mode)
def test_there_is_no_return_fire(mode):
    battle = play(start(mode=mode), f"{SHIPS} {WATER}", WATER)
    assert (battle.winner, battle.shots_left) == (Side.PLAYER, 0)
    with pytest.raises(ValueError, match="battle is over"):
        fire(battle, "J10")


def test_ordered_marks_count_from_the_stern():
    assert fire(start(), "A2").damage(Side.ENEMY, Ship.CARRIER) == [3]


def test_random_marks_leave_the_players_own_panel_true():
    for seed in range(10):
        battle = fire(start(seed, hits=Hits.RANDOM), "J1 A2")
        assert battle.damage(Side.PLAYER, Ship.CARRIER) == [3]


def test_random_marks_tell_nothing_and_stay_put():
    firsts = Counter()
    for seed in range(300):
        battle, marked = start(seed, hits=Hits.RANDOM, mode=Mode.SALVO), set()
        first = fire(battle, "A3").damage(Side.ENEMY, Ship.CARRIER)
        assert first == fire(battle, "A1").damage(Side.ENEMY, Ship.CARRIER)
        firsts.update(first)
        for column in range(1, 6):
            battle = fire(battle, f"A{column}")
            before, marked = marked, set(battle.damage(Side.ENEMY, Ship.CARRIER))
            assert before < marked and len(marked) == column
    assert [firsts[part] for part in range(5)] == pytest.approx([60] * 5, abs=25)


@pytest.mark.parametrize("skill", Skill)
def test_the_computers_shot_depends_only_on_the_seed_and_its_answers(skill):
    def until_first_hit(seed, fleet, player):
        battle = Battle.start(Rules(skill, Side.ENEMY), seed, fleet, FLEET)
        while not battle.chart(Side.ENEMY).wounded:
            battle = fire(battle.fire(next_shot(battle)), player.pop())
        return list(battle.chart(Side.ENEMY).shots)

    openings = set()
    for seed in range(20):
        one = until_first_hit(seed, FLEET, WATER.split())
        other = until_first_hit(seed, Fleet.random(Random(seed)), WATER.split()[::-1])
        assert one[: len(other)] == other[: len(one)]
        openings.add(one[0])
    assert len(openings) > 10


@pytest.mark.parametrize(
    ("skill", "hits", "misses", "total"),
    [
        (Skill.EXPERT, Hits.RANDOM, "", 1245),
        (Skill.EXPERT, Hits.ORDERED, "", 830),
        (Skill.INTERMEDIATE, Hits.ORDERED, "J1 J2 J3", 400),
        (Skill.INTERMEDIATE, Hits.RANDOM, "", 622),
        (Skill.BEGINNER, Hits.RANDOM, "J1 J2", 364),
    ],
)
def test_score(skill, hits, misses, total):
    battle = play(start(skill=skill, hits=hits), f"{misses} {SHIPS}", WATER)
    assert Score.of(battle).total == total


def test_a_defeat_scores_nothing():
    assert Score.of(play(start(), WATER, SHIPS)).total == 0
