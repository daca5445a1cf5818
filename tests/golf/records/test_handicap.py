"""The handicap, against figures worked out by hand and by a plain count."""

import json
from itertools import count

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from qtretro.golf import Rules
from qtretro.golf.model.game import Setup
from qtretro.golf.records.dialogs import trend
from qtretro.storage.store import Store
from tests.golf.hands import lose
from tests.golf.lines import LOSS_ON_1, ROUT_ON_1
from tests.golf.past import career, past
from tests.ledger import add
from tests.player import dialog, press
from tests.slow import first_quick


def headline(window):
    press(window, "Ctrl+L", "3")
    text = dialog(window).page.headline.text()
    press(window, "Esc")
    return text


def test_it_is_the_mean_of_the_best_8_of_the_last_20(golf, store):
    # The three oldest are the best, but too old. Then -2 to 5 are, whose mean is 1.5.
    results = [-9, -9, -9, *range(17, -3, -2), *range(-2, 18, 2)]
    add(store, [past(n, score=5 + over) for n, over in enumerate(results)])
    press(window := golf(2), "Ctrl+L", "3")
    assert (
        dialog(window)
        .accessibleDescription()
        .startswith(
            "Your handicap is 1.5. It is how far over par you were, on average, in the best 8"
        )
    )
    press(window, "q")
    assert dialog(window).page.headline.text() == "You have no handicap yet"
    assert dialog(window).page.empty.isVisible() and not dialog(window).page.plot.isVisible()


def test_with_fewer_it_says_what_it_is_and_keys_and_the_pointer_read_the_plot(golf, store):
    add(
        store,
        [
            past(0, score=10, moves="12d123", helped=True),
            *(past(n, score=score, moves="d1") for n, score in ((1, 9), (2, 2), (3, 6))),
            past(144, score=13, moves="d12345d"),
        ],
    )
    press(window := golf(2), "Ctrl+L", "3")
    box = dialog(window)
    assert box.page.headline.text() == "Your provisional handicap is -1.0"
    assert "best 2 of your 4 games. A full handicap takes 20" in box.page.note.text()
    words = (
        "After game {} of 5, on {}/11/1991. Handicap: {}. "
        "Average score, last 20 games: {}. Longest run, last 20 games: {}."
    ).format
    assert box.page.plot.accessibleName().endswith(words(5, 28, "-1.0", "8.0", 5))
    press(window, "Left", "Left")
    assert box.page.plot.reading == words(3, 27, "-3.0", "7.0", 3)
    press(window, "Home", "Left")
    assert box.page.plot.reading == words(1, 27, "none yet", "10.0", 3)
    QTest.mouseClick(box.page.plot, Qt.MouseButton.LeftButton, pos=QPoint(150, 40))
    assert box.page.plot.reading == words(2, 27, "4.0", "9.5", 3)


@pytest.mark.parametrize(
    ("marks", "counts"),
    [
        ({}, True),
        ({"helped": True}, False),
        ({"mulligan": True}, False),
        ({"mulligan": None}, False),
        ({"pro": None}, False),
    ],
)
def test_only_an_unaided_game_with_a_par_counts(store, marks, counts):
    add(store, [past(1, **marks)])
    assert trend(store, Rules.CLASSIC).series[0].values == [1 if counts else None]


@pytest.mark.parametrize(
    ("deal", "rules", "keys", "counts"),
    first_quick(
        [
            (1, Rules.CLASSIC, "d", False),
            (1, Rules.CLASSIC, "", True),
            (1, Rules.CLASSIC, "du", False),
            (1, Rules.WRAP, ROUT_ON_1, False),
            (8, Rules.WRAP, "d", True),
            (2, Rules.CLASSIC, "3", True),
            (2, Rules.CLASSIC, "du3", False),
        ],
        quick=2,
    ),
)
def test_only_a_first_look_at_the_draw_pile_counts(golf, quick_pro, deal, rules, keys, counts):
    press(window := golf(deal, rules), *keys)
    window.moves.deal(Setup(2 if deal == 2 else 1, Rules.CLASSIC))
    window.background.finish()
    lose(window)
    assert (headline(window) != "You have no handicap yet") is counts


@pytest.mark.slow
def test_a_deal_played_again_does_not_count_even_after_the_history_is_emptied(golf):
    (window := golf(1)).background.finish()
    press(window, *LOSS_ON_1)
    first = f"Your provisional handicap is {6 - window.session.par}.0"
    assert headline(window) == first
    press(window, "c", "h", "y", "Ctrl+G", "Return", *LOSS_ON_1)
    assert window.session.game.is_over and headline(window) == "You have no handicap yet"


def plain_handicaps(rows):
    """After each classic game."""
    results = []
    for row in rows:
        game = json.loads(row.saved)
        fair = not (game["helped"] or game["mulligan"] or game["pro"] is None)
        if game["setup"]["rules"] == "classic":
            results += [row.score - game["pro"]] if fair else []
            last = sorted(results[-20:])
            best = [each for at, each in enumerate(last) if at < 0.4 * len(last)]
            yield sum(best) / len(best) if best else None


_FILES = count()


@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from([1, 30, 140, 400]), st.integers(0, 999))
def test_every_point_agrees_with_a_plain_count(qapp, tmp_path, games, seed):
    add(store := Store(tmp_path / str(next(_FILES))), rows := list(career(games, seed)))
    found, wanted = trend(store, Rules.CLASSIC), list(plain_handicaps(rows))
    store.close()
    numbers = [point.number for point in found.points]
    assert len(set(numbers)) == min(len(wanted), 100) and max(numbers, default=0) == len(wanted)
    assert found.series[0].values == [wanted[number - 1] for number in numbers]
