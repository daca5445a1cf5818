"""History and the rank."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtretro.destroyer import Skill, entry
from qtretro.destroyer.control.state import Phase
from qtretro.destroyer.rank import Form, Rank, Result, par
from qtretro.destroyer.rules import Against, Hits, Mode, Preset, Rules, Side
from qtretro.destroyer.scoring import score_of
from qtretro.destroyer.stats import VARIANTS
from tests.destroyer.past import count, keep, played, row_of
from tests.player import dialog, press

RANDOM, QUICK = Rules(Skill.INTERMEDIATE, hits=Hits.RANDOM), Rules().under(Preset.QUICK)


def lines(window):
    model = dialog(window).list.model()
    columns = range(1, model.columnCount())
    return [[model.index(row, n).data() for n in columns] for row in range(model.rowCount())]


def as_version_1(row):
    saved = json.loads(row.saved)
    setup = {key: saved["setup"][key] for key in ("seed", "player", "enemy", "rules")}
    del setup["rules"]["against"], setup["rules"]["variant"]
    setup["rules"]["two_players"] = False
    kept = {key: saved[key] for key in ("id", "moves", "cursor", "helped", "given_up")}
    return row._replace(saved=json.dumps({"version": 1, "setup": setup, **kept}))


def test_every_kind_of_game_is_listed_and_sorted(captain):
    window = captain.window
    games = (
        played(RANDOM, misses=8),
        played(Rules(Skill.EXPERT), misses=99, won=False),
        played(QUICK, misses=20, helped=True),
        played(Rules(against=Against.TARGET), misses=1),
        played(Rules(Skill.ADMIRAL, mode=Mode.SALVO), stop_at=4, given_up=True),
    )
    rows = [row_of(game, number) for number, game in enumerate(games)]
    window.store.games.merge([*map(as_version_1, rows[:2]), *rows[2:]])
    press(window, "Ctrl+L")
    listed = [
        ["Intermediate", "Random hits", "Victory", "25", "562", ""],
        ["Expert", "1992 rules", "Defeat", "", "0", ""],
        ["Beginner", "Quick battle", "Victory", "30", "", "helped"],
        ["The day's fleet", "1992 rules", "Victory", "18", "", ""],
        ["Admiral", "Salvo", "Given up", "", "0", ""],
    ]
    assert lines(window) == listed[::-1]
    orders = {"o": "20143", "u": "13402", "e": "32014", "h": "30214", "s": "04132", "m": "24310"}
    for key, order in orders.items():
        press(window, key)
        assert "".join(str(listed.index(line)) for line in lines(window)) == order, key


@pytest.mark.parametrize("key", "rd")
def test_an_old_game_is_shown_while_the_one_in_hand_waits(captain, key):
    window, old = captain.window, played(misses=3)
    window.store.games.merge([as_version_1(row_of(old))])
    captain.start()
    in_hand = window.game
    press(window, "Ctrl+L", key)
    assert window.state.is_in(Phase.DEBRIEFING)
    assert window.debrief.bookmark.game.battle.shots == old.battle.shots
    press(window, "Esc")
    assert window.state.is_in(Phase.FIRING) and window.game == in_hand


def test_damaged_games_spoil_neither_the_list_nor_the_rank(captain):
    window, lost = captain.window, row_of(played(misses=99, won=False), 1)
    bad_moves = lost._replace(saved=lost.saved.replace('"moves":["', '"moves":["Z'))
    no_setup = row_of(played(), 2)._replace(saved='{"version": 2}')
    window.store.games.merge([row_of(played(misses=23)), bad_moves, no_setup])
    press(window, "Ctrl+L")
    assert [line[0] for line in lines(window)] == ["damaged", "Beginner", "Beginner"]
    press(window, "Esc", "Ctrl+K")
    assert "40.0 shots" in dialog(window).form.note.text()


@pytest.mark.parametrize(("keys", "left"), [("y", 1), ("hy", 0)])
def test_clear_empties_the_history_only_if_asked(captain, keys, left):
    window = captain.window
    count(window.session, played())
    captain.choose("Game/Records/Clear Statistics...")
    press(window, *keys, "Ctrl+L")
    assert len(lines(window)) == left and entry.summary(window.store) == "Not played yet"


def test_the_rank_and_what_the_next_takes(captain):
    window = captain.window
    press(window, "Ctrl+K")
    assert dialog(window).form.headline.text() == "Your rank is Ensign"
    assert "Lieutenant takes 5 more games" in dialog(window).form.note.text()
    left_out = (
        played(helped=True),
        played(Rules(against=Against.TARGET)),
        played(Rules(mode=Mode.BLIND_SALVO)),
        played(stop_at=9, given_up=True),
    )
    keep(window.store, *(played(misses=shots - 17) for shots in (58, 54, 50, 46, 42)), *left_out)
    press(window, "Esc", "Ctrl+K")
    shown = dialog(window)
    shown.plotting.finish()
    assert shown.plot.series[0].values == pytest.approx([58, 56, 54, 52, 50])
    assert shown.form.headline.text() == "Your rank is Captain"
    assert "Commodore takes a mean of 46.8 shots" in shown.form.note.text()


def result(game):
    return Result.of(game.saved(), score_of(game.battle), won=game.battle.winner is Side.PLAYER)


def test_par_under_any_rules_is_an_admirals_play():
    for rules in Rules(), RANDOM, QUICK:
        cells = sum(ship.length for ship in rules.variant.vessels)
        at_par, over = (result(played(rules, misses=par(rules) - cells + n)) for n in (0, 1))
        assert Form([at_par] * 5, Rules()).mean_shots == par(Rules())
        ranks = [Form(each, rules).rank for each in ([at_par] * 4, [at_par] * 5, [over] * 5)]
        assert ranks == [Rank.ENSIGN, Rank.ADMIRAL, Rank.COMMODORE]


def test_a_defeat_counts_as_the_shots_fired_and_those_still_needed():
    near, far = (played(RANDOM, misses=misses, won=False, seed=2) for misses in (2, 99))
    means = [Form([result(game)], RANDOM).mean_shots for game in (near, far)]
    assert means == pytest.approx([17 + 1.5 * par(RANDOM) * 2 / 17, 17 + 1.5 * par(RANDOM)])


@settings(max_examples=15, deadline=None, derandomize=True)
@given(
    st.sampled_from(VARIANTS),
    st.sampled_from([Mode.STANDARD, Mode.SALVO, Mode.FIRE_AGAIN]),
    st.sampled_from(Side),
    st.integers(1, 9),
)
def test_giving_up_never_earns_a_promotion(variant, mode, first, moves):
    rules = Rules(first_shot=first, mode=mode, variant=variant)
    given_up = result(replace(played(rules, stop_at=moves), given_up=True))
    assert Form([given_up] * 20, rules).rank is Rank.ENSIGN
