import csv
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtretro.core.move_list import MoveList
from qtretro.golf import Rules, Table, solve
from qtretro.golf.model.cards import DECK, LAST_DEAL
from tests.golf.lines import LOSS_ON_1, WIN_ON_2
from tests.golf.plain_search import best_score
from tests.slow import first_quick

PAR = list(csv.DictReader((Path(__file__).parents[1] / "best_scores.csv").read_text().splitlines()))


def assert_solved(table, score):
    best = solve(table)
    end = MoveList.replay(table, best.moves).now
    assert (best.score, end.score, end.is_over) == (score, score, True), str(table)


@pytest.mark.slow
@pytest.mark.parametrize("rules", Rules)
def test_par_of_300_deals_and_a_line_that_scores_it(rules):
    assert len(PAR) == 300
    for row in PAR:
        assert_solved(Table.deal(int(row["deal"]), rules), int(row[rules.value]))


@pytest.mark.slow
@settings(max_examples=150)
@given(st.integers(1, LAST_DEAL), st.sampled_from(Rules), st.randoms(), st.integers(22, 42))
def test_it_agrees_with_a_plain_search_in_mid_game(deal, rules, rng, length):
    table = Table.deal(deal, rules)
    for _ in range(length):
        if moves := table.moves():
            # Mostly plays, or the draw pile would be gone in every example.
            table = table.play(rng.choice(moves[:-1] * 9 + moves))
    assert_solved(table, best_score(table))


@pytest.mark.slow
@settings(max_examples=150)
@given(
    st.permutations(DECK),
    st.lists(st.integers(0, 5), min_size=7, max_size=7),
    st.integers(0, 16),
    st.sampled_from(Rules),
)
def test_it_agrees_on_positions_that_no_deal_leads_to(deck, heights, to_draw, rules):
    stacks = tuple(tuple(deck[5 * n : 5 * n + height]) for n, height in enumerate(heights))
    table = Table(stacks, deck[35], tuple(deck[36 : 36 + to_draw]), rules)
    assert_solved(table, best_score(table))


@pytest.mark.parametrize(("deal", "line", "score"), [(2, WIN_ON_2, 0), (1, LOSS_ON_1, 6)])
def test_a_finished_game_has_its_score_and_no_moves(deal, line, score):
    best = solve(MoveList.replay(Table.deal(deal), line).now)
    assert (best.score, best.moves) == (score, "")


@pytest.mark.parametrize("rules", first_quick(Rules))
def test_the_first_move_of_each_fresh_answer_leads_to_par(rules):
    for row in PAR[:6]:
        table = Table.deal(int(row["deal"]), rules)
        while not table.is_over:
            table = table.play(solve(table).moves[0])
        assert table.score == int(row[rules.value])
