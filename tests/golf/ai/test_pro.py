"""The Pro: blind, legal, repeatable, and close to perfect blind play."""

import subprocess
import sys
from dataclasses import replace
from functools import cache
from random import Random
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtretro.core.resources import RESOURCES
from qtretro.core.task import complete
from qtretro.golf import Advice, Rules, Table, advise, consider, pro_score
from qtretro.golf.ai.pro import network, player
from qtretro.golf.ai.pro.inputs import INPUTS
from qtretro.golf.model.cards import DECK, Card, Suit
from tests.golf.fair_choices import after, positions

every_rule_set = pytest.mark.parametrize("rules", Rules)


def pasted(rng, rules, to_draw, heights=range(6)):
    cards = iter(rng.sample(DECK, len(DECK)))
    stacks = tuple(tuple(next(cards) for _ in range(rng.choice(heights))) for _ in range(7))
    return Table(stacks, next(cards), tuple(next(cards) for _ in range(to_draw)), rules)


def board(talon, top, *stacks, rules=Rules.CLASSIC):
    lines = [f"Talon: {talon}", f"Foundations: {top}", *stacks, *":" * (7 - len(stacks))]
    return Table.parse("\n".join(lines), rules)


def check_blind_and_legal(table, rng):
    hidden = [Card(card.rank, rng.choice(list(Suit))) for card in table.talon]
    rng.shuffle(hidden)
    advice = advise(table)
    assert advise(replace(table, talon=tuple(hidden))) == advice
    played = after(table, advice.moves.removesuffix("d"))
    assert len(played.talon) == len(table.talon)
    assert advice.moves.endswith("d") != played.is_over
    assert -len(table.talon) <= advice.expected <= played.cards_left


@cache
def plain_worth(table):
    """Perfect blind play, by the rules alone."""
    worths = [plain_worth(table.play(move)) for move in table.moves() if move != "d"]
    if "d" in table.moves():
        worths.append(plain_draw(table))
    return min(worths, default=table.score)


def plain_draw(table):
    return mean(
        plain_worth(replace(table, top=card, talon=table.talon[:at] + table.talon[at + 1 :]))
        for at, card in enumerate(table.talon)
    )


@every_rule_set
@settings(max_examples=6)
@given(seed=st.integers(0, 2**32), to_draw=st.integers(2, 16))
def test_advice_is_legal_and_blind_to_the_hidden_cards(rules, seed, to_draw):
    rng = Random(seed)
    with pytest.MonkeyPatch.context() as patch:
        # A short search, to keep this quick. The slow test below has the whole one.
        patch.setattr(player, "_MOST_WORK", 8000)
        check_blind_and_legal(pasted(rng, rules, to_draw), rng)


@pytest.mark.slow
@every_rule_set
@settings(max_examples=8)
@given(deal=st.integers(1, 2**31 - 1), moves=st.integers(0, 24))
def test_advice_in_a_dealt_game_is_legal_and_blind(rules, deal, moves):
    table, rng = Table.deal(deal, rules), Random(deal)
    for _ in range(moves):
        table = table.play(rng.choice(table.moves())) if table.moves() else table
    check_blind_and_legal(table, rng)


def test_late_advice_is_exact():
    late = [position for position in positions(20) if len(position.table.talon) <= 4]
    assert len(late) > 20
    for position in late:
        advice = advise(position.table)
        assert position.regret(advice.moves) == 0
        assert advice.expected == pytest.approx(position.worth, abs=0.0006)


@every_rule_set
def test_short_endgames_agree_with_a_plain_search(rules):
    rng = Random(1)
    for to_draw in [0, 1, 2, 3, 4] * 4:
        table = pasted(rng, rules, to_draw, heights=range(3))
        check_blind_and_legal(table, rng)
        assert advise(table).expected == pytest.approx(plain_worth(table))


@pytest.mark.slow
def test_advice_is_close_to_perfect():
    advised = [(position, advise(position.table)) for position in positions(20)]
    assert sum(position.regret(advice.moves) for position, advice in advised) / 20 <= 0.2
    assert mean(abs(advice.expected - position.worth) for position, advice in advised) <= 0.5


def test_a_finished_game_has_no_moves_and_its_score():
    assert advise(board("2C 9D", "5H")) == Advice("", -2.0)
    assert advise(board("", "5H", "9C 2D")) == Advice("", 2.0)


def test_a_run_that_ends_the_game_has_no_draw():
    assert advise(board("2C 9D", "5H", "7C 6D")) == Advice("11", -2.0)
    assert advise(board("", "5H", "KC 6D")) == Advice("1", 1.0)


def test_the_score_is_that_of_following_the_advice():
    start = table = after(Table.deal(1), "d4d5753332d77656dd5451ddd")
    while not table.is_over:
        table = after(table, advise(table).moves)
    assert complete(pro_score(start)) == table.score < start.score


def test_a_long_search_pauses_often():
    assert sum(1 for _ in consider(Table.deal(2))) > 10


@every_rule_set
def test_the_packed_network_agrees_with_plain_arithmetic(rules):
    data, size = network.weights_file(rules).read_bytes(), network.UNITS
    lanes = [int.from_bytes(data[at : at + 2], "little") for at in range(0, len(data), 2)]
    assert len(lanes) == INPUTS * size
    on = Random(1).sample(range(INPUTS), 20)
    units = [max(0, sum(lanes[n * size + unit] - network.ZERO for n in on)) for unit in range(size)]
    packed = network.ZEROS + sum(network.weights(rules)[n] for n in on)
    assert network.estimate(packed) == sum(units[: size // 2]) - sum(units[size // 2 :])


def test_importing_loads_no_weights_no_numpy_and_no_qt():
    code = (
        "import sys, qtretro.golf as golf;"
        "loaded = golf.ai.pro.network.weights.cache_info().currsize;"
        "print(loaded, 'numpy' in sys.modules, 'PySide6' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", code], cwd=RESOURCES.parent, text=True)
    assert output.split() == ["0", "False", "False"]
