"""The short cut by which an earlier release's battles become results."""

from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from qtretro.destroyer import Fleet, Skill, aim
from qtretro.destroyer.model.game import Game
from qtretro.destroyer.model.leagues import VARIANTS
from qtretro.destroyer.model.opponent import opponent_of
from qtretro.destroyer.model.rules import Against, Mode, Rules, Side
from qtretro.destroyer.records.upgrade import own_hits
from tests.destroyer.network.test_remote import pair, step


def fought(rules, rng, moves):
    if opponent_of(rules).is_elsewhere:
        games = pair(rules, rng)
        for _ in range(3 * moves + 2):
            step(games, rng)
        return games[0]
    game = Game("id", rng.getrandbits(32), Fleet.random(rng, rules.variant)).start(rules)
    while game.turn and len(game.history.moves) < moves:
        battle = game.battle
        game = game.fire(aim(battle.chart(game.turn), Skill.BEGINNER, rng, called=battle.called))
    return game


@pytest.mark.slow
@pytest.mark.parametrize("against", Against)
@pytest.mark.parametrize("mode", Mode)
@settings(max_examples=8)
@given(st.sampled_from(VARIANTS), st.sampled_from(Side), st.integers(0, 2**32), st.integers(0, 250))
@example(VARIANTS[0], Side.ENEMY, 1, 250)
def test_the_players_hits_are_those_of_a_full_replay(mode, against, variant, first, seed, moves):
    rules = Rules(first_shot=first, mode=mode, against=against, variant=variant)
    game = fought(rules, Random(seed), moves)
    shots = game.battle.shots if game.battle else ()
    assert own_hits(game.saved()) == [shot.hit for shot in shots if shot.side is Side.PLAYER]
