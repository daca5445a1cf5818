"""Whole battles under every choice of rules, and what they may give away."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtretro.core.record import parse
from qtretro.destroyer import Cell, Chart, Fleet, Skill, Variant, aim
from qtretro.destroyer.ai.computer import next_shot
from qtretro.destroyer.model.battle import Battle, Report
from qtretro.destroyer.model.board.grid import CELLS
from qtretro.destroyer.model.game import GAME, Game
from qtretro.destroyer.model.rules import Hits, Mode, Rules, Side
from qtretro.shell.game.accessibility import StandIn
from qtretro.shell.game.stage import WHOLE
from tests.destroyer.captain import FLEET, NEVER
from tests.player import press

BOARDS = list(product(("five", "ten", "four"), (True, False)))
HITS = (True, Hits.ORDERED), (True, Hits.RANDOM), (False, Hits.ORDERED)
EVERY = [
    Rules(skill, Side.PLAYER, hits, mode, variant=Variant(ships, touching, named))
    for (ships, touching), (named, hits), mode, skill in product(BOARDS, HITS, Mode, Skill)
]


def ring(berth):
    steps = list(product((-1, 0, 1), repeat=2))
    return {Cell(row + down, column + on) for row, column in berth.cells for down, on in steps}


def play_through(rules, seed):
    rng = Random(seed)
    game = Game("id", seed, Fleet.random(rng, rules.variant)).start(rules)
    stops = {rng.randrange(60) for _ in range(2)}
    for move in range(201):
        if move in stops or game.is_over:
            resumed = Game.resume(GAME.convert(parse(GAME.write(game.saved()))))
            assert resumed == game
        if game.is_over:
            break
        battle = game.battle
        if battle.turn is Side.ENEMY:
            cell = next_shot(battle)
        else:
            cell = aim(battle.chart(Side.PLAYER), Skill.EXPERT, rng, called=battle.called)
        assert cell not in battle.called
        game = game.fire(cell)
    battle = game.battle
    for side in Side:
        fleet, gone = battle.fleet(side.other), set()
        struck = set()
        for shot in (each for each in battle.shots if each.side is side):
            assert shot.cell not in gone and shot.hit == (fleet.ship_at(shot.cell) is not None)
            gone.add(shot.cell)
            struck.add(shot.cell)
            if not rules.variant.touching:
                gone.update(*(ring(b) for b in fleet.berths if struck >= set(b.cells)))
        assert (battle.winner is side) == all(struck >= set(b.cells) for b in fleet.berths)
    assert battle.winner


@pytest.mark.slow
@settings(max_examples=20)
@given(st.sampled_from(EVERY), st.sampled_from(Side), st.integers(0, 2**32))
def test_a_game_ends_wastes_no_shot_and_resumes_anywhere(rules, first, seed):
    play_through(replace(rules, first_shot=first), seed)


@pytest.mark.slow
def test_so_does_one_under_every_combination_of_choices():
    assert len(EVERY) == 288
    for seed, rules in enumerate(EVERY):
        play_through(rules, seed)


def after(battle, cells):
    for cell in cells.split():
        battle = battle.play(cell)
    return battle


def test_a_hit_earns_another_shot_under_fire_again():
    battle = after(Battle.start(Rules(mode=Mode.FIRE_AGAIN), 0, FLEET, FLEET), "B1 B2 H1 A1 H1")
    assert [shot.side for shot in battle.shots] == [Side.PLAYER] * 3 + [Side.ENEMY] * 2


def test_a_blind_salvo_is_answered_after_its_last_call_and_a_call_can_be_withdrawn():
    battle = after(Battle.start(Rules(mode=Mode.BLIND_SALVO), 0, FLEET, FLEET), "A1 H1 H2 H3 H1 H4")
    assert (battle.shots, battle.shots_left) == ((), 1)
    battle = after(battle, "B1")
    assert [(str(s.cell), s.hit) for s in battle.shots] == [
        *(("A1", True), ("H2", False), ("H3", False), ("H4", False), ("B1", True))
    ]
    assert battle.turn is Side.ENEMY


def test_the_water_round_a_wreck_is_marked_and_cannot_be_fired_at():
    variant = Variant("four", touching=False, named_hits=False)
    fleet = Fleet.parse(
        "battleship J1 east, cruiser H1 east, destroyer F1 east, boat A1 east", variant
    )
    chart = Chart(variant=variant)
    chart = chart.after("A1", fleet.answer("A1", chart))
    assert {str(cell) for cell in CELLS if cell.bit & chart.marked} == {"A2", "B1", "B2"}
    assert list(map(str, chart.shots)) == ["A1"] and Chart(chart.answers, variant=variant) == chart
    with pytest.raises(ValueError, match="B2 is next to a wreck"):
        chart.after("B2", None)
    with pytest.raises(ValueError, match="boat would touch the destroyer"):
        fleet.place("boat", "E3", fleet.berths[0].direction)
    assert fleet.answer("J1", chart) == fleet.answer("F2", chart) is not None


@pytest.mark.parametrize("mode", Mode)
def test_a_battle_needs_only_the_answers_of_the_enemy(mode):
    rules, rng = Rules(mode=mode), Random(1)
    whole, blind = (Battle.start(rules, 0, FLEET, enemy) for enemy in (FLEET, None))
    while not whole.winner:
        cell = aim(whole.chart(whole.turn), Skill.EXPERT, rng, called=whole.called)
        whole, blind = whole.fire(cell), blind.fire(cell)
        while due := blind.awaited:
            blind = blind.hear(Report.of(FLEET, due, blind.chart(Side.PLAYER), rules))
        assert replace(blind, fleets=whole.fleets) == whole


@pytest.mark.slow
def test_two_fleets_that_gave_the_same_hidden_answers_look_and_sound_the_same(board, speaker):
    variant = Variant(named_hits=False)
    shared, seen = "destroyer J1 east, ", []
    for ships in (
        "carrier A1 east, battleship C1 east, cruiser E1 east, submarine G1 east",
        "submarine A1 south, carrier A2 south, cruiser E3 south, battleship A9 south",
    ):
        game = Game("id", 1, FLEET.under(variant), Fleet.parse(shared + ships, variant))
        captain = board(NEVER, seed=1, game=game.start(Rules(Skill.ADMIRAL, variant=variant)))
        window, heard, screens = captain.window, [], []
        window.stage.announced.connect(heard.append)
        speaker.heard.clear()
        press(window, "F3")
        for cell in "A1", "A2", "H8", "J1", "J2", "C2", "E3":
            captain.mouse("Move", "A1")
            captain.click(Side.ENEMY, cell)
            window.firing.carry_on()
            window.background.finish()
            screens.append(captain.sees(WHOLE))
        window.accessibility.follow()
        names = [(each.name, each.accessibleDescription()) for each in window.findChildren(StandIn)]
        seen.append((screens, heard, names, list(speaker.heard), captain.battle.shots))
        assert ("A2, hit", "") in names and "You hit a ship at E3." in captain.told
    assert seen[0] == seen[1]
