"""What the releases have offered to other programs. Add to this; never take from it."""

import random
from importlib import import_module

import pytest

from qtretro.core.messages import use_translator
from qtretro.destroyer import Cell, Chart, Direction, Fleet, Ship, Skill, aim
from qtretro.golf import Table

NAMES = {
    "golf": "Advice Rules Solution Table advise consider pro_score search solve",
    "destroyer": "Cell Chart Direction Fleet Ship Skill Variant aim",
}
FLEET = Fleet.parse("carrier B7 south, destroyer A1 east")


@pytest.mark.parametrize("module", NAMES)
def test_every_released_name_is_there(module):
    found = vars(import_module(f"qtretro.{module}"))
    assert set(NAMES[module].split()) <= found.keys()


def test_a_skill_may_be_given_by_name():
    chart = Chart().after(Cell(4, 4), Ship.CARRIER)
    for skill in Skill:
        shots = [aim(chart, each, random.Random(1)) for each in (skill, skill.value, skill.name)]
        assert len(set(shots)) == 1
    assert str(aim(chart, "expert", random.Random(1))) in ("D5", "E4", "E6", "F5")


def test_a_ship_and_a_cell_may_be_given_by_name():
    assert list(map(str, FLEET.cells("carrier"))) == ["B7", "C7", "D7", "E7", "F7"]
    assert (FLEET.ship_at("B7"), FLEET.ship_at("j10")) == (Ship.CARRIER, None)
    assert FLEET.place("Carrier", "B7", Direction.SOUTH) == FLEET
    assert FLEET.berth("destroyer").stern == Cell(0, 0)
    chart = Chart().after("A1", "destroyer")
    assert chart.shots == {Cell(0, 0): Ship.DESTROYER}
    assert (chart.hits("destroyer"), chart.is_sunk("destroyer")) == (1, False)


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: aim(Chart(), "wizard", random.Random()), "'wizard' is not a valid Skill"),
        (lambda: aim(Chart(), 2, random.Random()), "2 is not a valid Skill"),
        (lambda: FLEET.cells("canoe"), "'canoe' is not a valid Ship"),
        (lambda: FLEET.ship_at("K1"), "'K1' is not a cell"),
        (lambda: FLEET.place("cruiser", "J1", "east"), "'east' is not a Direction"),
    ],
)
def test_a_wrong_name_says_why(call, why):
    with pytest.raises((ValueError, TypeError), match=why):
        call()


def test_a_chart_made_from_answers_alone_is_the_same_chart():
    shots = Chart().after("A1", "destroyer").after("A2", "destroyer").after("C3", "carrier")
    copy = Chart(shots.answers)
    assert (copy.unshot, copy.afloat, copy.wounded) == (shots.unshot, shots.afloat, [Ship.CARRIER])
    with pytest.raises(ValueError, match="A1 has been fired at already"):
        copy.after("A1", None)


def test_an_error_is_english_whatever_the_players_language():
    use_translator(lambda context, text, note, count: text.replace("e", "é"))
    try:
        with pytest.raises(ValueError) as refusal:
            Table.deal(2).play("3").play("2")
    finally:
        use_translator()
    assert str(refusal.value) == "The 4 does not go on an ace"
    assert refusal.value.text == "Thé 4 doés not go on an acé"
