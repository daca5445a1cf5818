"""History and the rank."""

import json
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from qtretro.destroyer import Skill, entry
from qtretro.destroyer.model.leagues import VARIANTS
from qtretro.destroyer.model.rank import Rank, RecentPlay, par
from qtretro.destroyer.model.results import ending
from qtretro.destroyer.model.rules import Against, Hits, Mode, Preset, Rules, Side
from qtretro.destroyer.play.state import Phase
from tests.desk import history, qtretro
from tests.destroyer.past import count, keep, played, result_of
from tests.ledger import add
from tests.player import colours, dialog, press

RANDOM, QUICK = Rules(Skill.INTERMEDIATE, hits=Hits.RANDOM), Rules().under(Preset.FOUR_SHIPS)
TWO = Rules(against=Against.SAME_SCREEN)


def lines(window):
    model = dialog(window).page.list.model()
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
    rows = [result_of(game, number) for number, game in enumerate(games)]
    add(window.store, [*map(as_version_1, rows[:2]), *rows[2:]])
    press(window, "Ctrl+L")
    listed = [
        ["Intermediate", "Random hits", "Victory", "25", "562", ""],
        ["Expert", "1992 rules", "Defeat", "17", "0", ""],
        ["Beginner", "Four Ships", "Victory", "30", "", "helped"],
        ["The day's fleet", "1992 rules", "Victory", "18", "", ""],
        ["Admiral", "Salvo", "You gave up", "4", "0", ""],
    ]
    assert lines(window) == listed[::-1]
    orders = {"o": "20143", "u": "31402", "c": "32014", "h": "30214", "s": "04132", "m": "24310"}
    for key, order in orders.items():
        press(window, key)
        assert "".join(str(listed.index(line)) for line in lines(window)) == order, key


@pytest.mark.slow
@pytest.mark.parametrize("key", "rv")
def test_a_battle_at_one_screen_is_listed_and_shown(captain, key):
    window = captain.window
    keep(window.store, game := played(TWO, misses=2, names=("Ann", "Bo")))
    press(window, "Ctrl+L")
    assert lines(window) == [["Bo", "1992 rules", "Victory", "19", "", "one screen"]]
    press(window, key)
    window.background.finish()
    assert window.state.is_in(Phase.REVIEWING) and "Ann" in captain.told
    assert window.review.bookmark.game.battle.shots == game.battle.shots


def test_the_command_lists_a_battle_at_one_screen_only_among_all(store, settings_file):
    keep(store, played(), played(TWO, misses=99, won=False, names=("Ann", "Bo")))
    assert [line["against"] for line in history(settings_file)] == ["computer"]
    every = qtretro("history", "--all", "--settings", settings_file).stdout.splitlines()
    line = json.loads(every[1])
    assert (line["against"], line["names"], line["won"]) == ("same screen", ["Ann", "Bo"], False)


def test_a_battle_that_the_other_player_gave_up_sorts_as_a_victory(captain):
    keep(captain.window.store, played(TWO, stop_at=1, given_up=True), played(misses=99, won=False))
    press(captain.window, "Ctrl+L", "c")
    assert [line[2] for line in lines(captain.window)] == ["They gave up", "Defeat"]


@pytest.mark.parametrize("key", "rv")
def test_an_old_game_is_shown_while_the_one_in_hand_waits(captain, key):
    window, old = captain.window, played(misses=3)
    add(window.store, [as_version_1(result_of(old))])
    captain.start()
    in_hand = window.game
    press(window, "Ctrl+L", key)
    assert window.state.is_in(Phase.REVIEWING)
    assert window.review.bookmark.game.battle.shots == old.battle.shots
    press(window, "Esc")
    assert window.state.is_in(Phase.FIRING) and window.game == in_hand


def test_damaged_games_spoil_neither_the_list_nor_the_rank(captain):
    window, lost = captain.window, result_of(played(misses=99, won=False), 1)
    bad_moves = lost._replace(saved=lost.saved.replace('"moves":["', '"moves":["Z'))
    no_setup = result_of(played(), 2)._replace(saved='{"version": 2}')
    add(window.store, [result_of(played(misses=23)), bad_moves, no_setup])
    press(window, "Ctrl+L")
    assert [line[-1] for line in lines(window)] == ["damaged", "", ""]
    press(window, "Down", "r")
    assert "cannot be read" in dialog(window).form.text.text()
    press(window, "Esc", "Esc")
    # They were rated when they ended: 40 shots, 17, and 17 misses with 66 to come.
    assert "46.7 shots" in rank_note(captain)


@pytest.mark.parametrize(("keys", "left"), [("y", 1), ("hy", 0)])
def test_clear_empties_the_history_only_if_asked(captain, keys, left):
    window = captain.window
    count(window.session, played())
    press(window, "Ctrl+L", "l", *keys)
    assert len(lines(window)) == left and entry.summary(window.store) == "Not played yet"


def test_the_rank_and_what_the_next_takes(captain):
    window = captain.window
    press(window, "Ctrl+L", "3")
    assert dialog(window).page.headline.text() == "Your rank is Ensign"
    assert "Lieutenant, play 5 more games" in dialog(window).page.note.text()
    left_out = (
        played(helped=True),
        played(Rules(against=Against.TARGET)),
        played(Rules(mode=Mode.BLIND_SALVO)),
        played(stop_at=8, given_up=True),
    )
    keep(window.store, *(played(misses=shots - 17) for shots in (58, 54, 50, 46, 42)), *left_out)
    press(window, "Esc", "Ctrl+L", "3")
    shown = dialog(window)
    assert shown.page.plot.series[0].values == pytest.approx([58, 56, 54, 52, 50])
    assert shown.page.headline.text() == "Your rank is Captain"
    assert "Commodore, average 46.8 shots" in shown.page.note.text()


def test_the_names_of_the_ranks_stand_clear_of_the_line(captain):
    keep(captain.window.store, *(played(misses=misses) for misses in (60, 40, 30, 20, 10)))
    press(captain.window, "Ctrl+L", "3")
    plot = dialog(captain.window).page.plot
    beside = plot.fontMetrics().horizontalAdvance(Rank.LIEUTENANT.label)
    margin = plot.grab(plot.rect().adjusted(plot.width() - beside, 0, 0, 0))
    assert colours(margin) == {0x000000, 0xFFFFFF}


def test_statistics_and_history_give_a_preset_one_name(captain):
    count(captain.window.session, played(QUICK))
    press(captain.window, "Ctrl+L")
    [line] = lines(captain.window)
    press(captain.window, "2")
    assert dialog(captain.window).page.table.topLevelItem(4).text(0) == line[1]


def rank_note(captain):
    press(captain.window, "Ctrl+L", "3")
    return dialog(captain.window).page.note.text()


@pytest.mark.parametrize("advice", [[], ["F3"]])
def test_a_bad_battle_that_is_given_up_counts_with_advice_as_without(captain, advice):
    captain.start()
    captain.fire(captain.water[:6])
    captain.wait_for_turn()
    press(captain.window, *advice, "F2", "y")
    captain.score().reject()
    # Six shots, and one and a half times the par of 44 for the whole fleet.
    assert "Your last game counts as 72.0 shots" in rank_note(captain)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("misses", "note"),
    # 15 shots, and for the 7 cells of 17 that were left, that share of 66.
    [(5, "Your last game counts as 42.2 shots"), (4, "Lieutenant, play 5 more games")],
)
def test_late_advice_is_judged_on_the_shots_before_it(board, misses, note):
    first = board()
    first.start()
    first.fire(first.water[:misses] + first.ships[:10])
    press(first.window, "F3")
    captain = board()
    captain.fire(captain.ships[10:11])
    press(captain.window, "F3")
    captain.fire(captain.ships[11:])
    captain.score().reject()
    dialog(captain.window).reject()
    assert note in rank_note(captain)


def test_par_under_any_rules_is_an_admirals_play():
    for rules in Rules(), RANDOM, QUICK:
        cells = sum(ship.length for ship in rules.variant.vessels)
        at_par, over = (ending(played(rules, misses=par(rules) - cells + n)) for n in (0, 1))
        assert RecentPlay([at_par] * 5, Rules()).mean_shots == par(Rules())
        ranks = [RecentPlay(each, rules).rank for each in ([at_par] * 4, [at_par] * 5, [over] * 5)]
        assert ranks == [Rank.ENSIGN, Rank.ADMIRAL, Rank.COMMODORE]


def test_a_defeat_counts_as_the_shots_fired_and_those_still_needed():
    near, far = (played(RANDOM, misses=misses, won=False, seed=2) for misses in (2, 99))
    means = [RecentPlay([ending(game)], RANDOM).mean_shots for game in (near, far)]
    assert means == pytest.approx([17 + 1.5 * par(RANDOM) * 2 / 17, 17 + 1.5 * par(RANDOM)])


@settings(max_examples=15, deadline=None, derandomize=True)
@given(
    st.sampled_from(VARIANTS),
    st.sampled_from([Mode.STANDARD, Mode.SALVO, Mode.FIRE_AGAIN]),
    st.sampled_from(Side),
    st.integers(0, 16),
)
def test_giving_up_never_earns_a_promotion(variant, mode, first, moves):
    rules = Rules(first_shot=first, mode=mode, variant=variant)
    given_up = ending(replace(played(rules, stop_at=moves), given_up=True))
    assume(given_up.rated is not None)
    assert RecentPlay([given_up] * 20, rules).rank is Rank.ENSIGN
