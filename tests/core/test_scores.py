from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtretro.core.ledger.result import Result
from qtretro.core.ledger.summary import Summary
from qtretro.core.scores import clean_name, makes_the_list, top10
from qtretro.golf.model.results import Win, entry


def win(id, name, left, deal, **more):
    return Win(id=str(id), name=name, date=date(2026, 1, 1), cards_left=left, deal=deal, **more)


def result(id, name, left, deal):
    figures = {"won": True, "score": -left, "deal": deal, "top10": "classic", "name": name}
    return Result("golf", str(id), str(id), "2026-01-01", **figures)


def listed(summary):
    return top10(map(entry, summary.competing("classic")))


def test_a_win_waiting_under_the_last_name_pushes_nobody_out():
    full = [result(deal, "Ann", 10 - deal, deal) for deal in range(1, 11)]
    waiting = Summary.of([], lambda: full, entry).after([result("new", "Ann", 12, 3)])
    *others, new = waiting.places
    named = listed(Summary(places=[*others, new._replace(name="Bob", named=True)]))
    assert [(each.name, each.deal) for each in named] == [("Bob", 3)] + [
        ("Ann", deal) for deal in range(1, 10)
    ]


def test_a_tie_with_the_tenth_does_not_make_the_list():
    full = [win(deal, "Ann", 1, deal) for deal in range(10)]
    assert not makes_the_list(full, win("new", "Bob", 1, 99))
    assert makes_the_list(full, win("new", "Bob", 2, 99))


@given(st.lists(st.tuples(st.sampled_from("ABC"), st.integers(0, 4), st.integers(1, 6))))
def test_the_list_is_each_name_and_deals_best_in_order_of_cards_then_time(wins):
    summary, best = Summary(), {}
    for time, (name, left, deal) in enumerate(wins):
        summary = summary.after([result(time, name, left, deal)]).trimmed(entry)
        best[name, deal] = min(best.get((name, deal), (1, 0)), (-left, time))
    assert [int(each.id) for each in listed(summary)] == [t for _, t in sorted(best.values())][:10]
    assert len(summary.places) <= 10


@pytest.mark.parametrize(
    ("name", "why"),
    [("  ", "spaces"), ("\u200b", "spaces"), ("a\x07", "control"), ("x" * 21, "at most 20")],
)
def test_a_name_is_refused_with_a_reason(name, why):
    with pytest.raises(ValueError, match=why):
        clean_name(name)
