"""The window's state, and what must not be left out when the rules grow."""

from dataclasses import fields, replace
from random import Random

import pytest

from qtretro.core.record import plain, typed
from qtretro.destroyer import Skill, Variant
from qtretro.destroyer.ai.computer import next_shot
from qtretro.destroyer.model.game import Game
from qtretro.destroyer.model.results import rules_key, rules_of
from qtretro.destroyer.model.rules import Against, Hits, Mode, Rules, Side
from qtretro.destroyer.network.protocol import Terms
from qtretro.destroyer.session import stored_notes
from tests.destroyer.captain import FLEET, NEVER
from tests.destroyer.past import teach
from tests.destroyer.players import edges

# For each field, a value that is not its default.
OTHER = {
    "skill": Skill.EXPERT,
    "first_shot": Side.ENEMY,
    "hits": Hits.RANDOM,
    "mode": Mode.SALVO,
    "against": Against.REMOTE,
    "variant": Variant("four"),
    "ships": "ten",
    "touching": False,
    "named_hits": False,
}


@pytest.mark.parametrize("name", [each.name for each in (*fields(Rules), *fields(Variant))])
def test_every_rule_reaches_the_other_machine_and_the_ledger(name):
    change = {name: OTHER[name]}
    rules = Rules(**change) if hasattr(Rules, name) else Rules(variant=Variant(**change))
    assert rules != Rules() and rules_of(rules_key(rules)) == rules
    heard = typed(Terms, plain(Terms.of(rules, ""))).rules(rules.against, is_sender=True)
    assert heard == replace(rules, skill=Rules().skill)


def test_the_admiral_aims_by_his_notes_in_the_window(board):
    captain, rng = board(pace_ms=NEVER), Random(1)
    window = captain.window
    teach(window.store, [edges(rng) for _ in range(12)])
    window.session.begin(Game("noted", 1, FLEET).start(Rules(Skill.ADMIRAL)))
    notes, differs = stored_notes(window.store), []
    for cell in captain.water[:4]:
        captain.click(Side.ENEMY, cell)
        by_notes, without = next_shot(captain.battle, notes), next_shot(captain.battle)
        window.firing.carry_on()
        assert captain.battle.shots[-1].cell == by_notes
        differs.append(by_notes != without)
    assert any(differs)


def test_a_refusal_outlasts_a_resize_but_not_a_move(board):
    captain = board(pace_ms=NEVER)
    captain.window.form.actionQuickStart.trigger()
    captain.click(Side.PLAYER, "A1")
    captain.window.stage.resized.emit()
    assert "is yours" in captain.told
    captain.click(Side.ENEMY, "A1")
    assert "is yours" not in captain.told


def test_the_order_of_the_features_makes_no_difference(board):
    captain = board(pace_ms=NEVER)
    window, features = captain.window, captain.window.features
    past = Game("past", 1, FLEET).start(Rules()).fire(FLEET.berths[0].stern)
    sights = []
    for _ in range(2):
        for step in (
            window.state.open_set_up,
            lambda: window.review.open(replace(past, given_up=True)),
            window.state.open_set_up,
            window.state.close_set_up,
        ):
            step()
            window.background.finish()
            sights.append((captain.told, window.stage.place_of(window.scene.left.rect)))
        features.reverse()
    assert sights[:4] == sights[4:]
