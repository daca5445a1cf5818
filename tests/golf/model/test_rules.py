import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtretro.golf import Rules, Table
from tests.golf.lines import DEAL_1, LOSS_ON_1, WIN_ON_2

RANKS = "A23456789TJQK"
NEIGHBOURS = "A2 23 34 45 56 67 78 89 9T TJ JQ"
FITS = {pair for word in NEIGHBOURS.split() for pair in (word, word[::-1])} | {"KQ"}
"""A card and what it goes on, under the classic rules."""


def after(table, moves):
    for move in moves:
        table = table.play(move)
    return table


def facing(card, top, rules=Rules.CLASSIC):
    return Table.parse(f"Talon: 5D\nFoundations: {top}C\n{card}H\n" + ":\n" * 6, rules)


def test_deal_1_is_the_published_one():
    assert str(Table.deal(1, Rules.CLASSIC)) == DEAL_1


@pytest.mark.parametrize("number", [0, -1, 2**31])
def test_a_deal_out_of_range_is_refused(number):
    with pytest.raises(ValueError, match="1 to 2147483647"):
        Table.deal(number, Rules.CLASSIC)


def test_the_win_on_deal_2():
    table = after(Table.deal(2, Rules.CLASSIC), WIN_ON_2)
    assert (table.is_won, table.is_over, table.score, table.moves()) == (True, True, 0, [])


def test_the_loss_on_deal_1():
    before = after(Table.deal(1, Rules.CLASSIC), LOSS_ON_1[:-1])
    assert not before.talon and not before.is_over
    table = before.play(LOSS_ON_1[-1])
    assert (table.is_lost, table.score) == (True, 6)


@pytest.mark.parametrize(
    ("rules", "more"), [("classic", set()), ("queens", {"QK"}), ("wrap", {"QK", "AK", "KA"})]
)
def test_what_goes_on_what(rules, more):
    fits = {a + b for a in RANKS for b in RANKS if "1" in facing(a, b, Rules(rules)).moves()}
    assert fits == FITS | more


@pytest.mark.parametrize(
    ("card", "top", "move", "why"),
    [
        ("Q", "K", "1", "Nothing plays on a king"),
        ("9", "4", "1", "The 9 does not go on a 4"),
        ("K", "A", "1", "The king does not go on an ace"),
        ("T", "8", "1", "The 10 does not go on an 8"),
        ("9", "4", "2", "Stack 2 is empty"),
        ("9", "4", "8", "There is no move '8'"),
        ("9", "4", "", "There is no move ''"),
    ],
)
def test_an_illegal_move_says_why(card, top, move, why):
    with pytest.raises(ValueError, match=why):
        facing(card, top).play(move)


def test_a_win_scores_the_cards_left_to_draw_and_ends_the_game():
    table = facing("9", "8").play("1")
    assert (table.score, table.moves()) == (-1, [])
    with pytest.raises(ValueError, match="won"):
        table.play("d")


@given(st.integers(1, 2**31 - 1), st.sampled_from(Rules), st.randoms(use_true_random=False))
def test_any_game_takes_only_listed_moves_and_reads_back_from_its_text(deal, rules, rng):
    table = Table.deal(deal, rules)
    while not table.is_over:
        assert Table.parse(str(table), rules) == table
        for move in set("1234567d") - set(table.moves()):
            with pytest.raises(ValueError):
                table.play(move)
        table = table.play(rng.choice(table.moves()))
    assert table.is_won or not table.talon
