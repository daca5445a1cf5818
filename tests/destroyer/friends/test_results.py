"""Results with no winner, and the lifetime score."""

import json
from dataclasses import replace
from datetime import date
from itertools import count, permutations
from random import Random

import pytest

from qtretro.core.ledger.result import from_json, merged, to_json
from qtretro.core.messages import InputError
from qtretro.destroyer.model.friends import FRIENDS, Friends, friend_league
from qtretro.destroyer.model.remote import Check
from qtretro.destroyer.model.results import DESTROYER, ending
from qtretro.destroyer.network import protocol
from qtretro.destroyer.play.state import Phase
from qtretro.destroyer.session import DestroyerSession
from qtretro.storage.chat import ChatLine, ChatLog
from qtretro.storage.ledger.jobs import Mark
from qtretro.storage.store import Store
from tests.desk import history, qtretro
from tests.destroyer.friends.battles import BO, CY, OTHER_BO, battle
from tests.ledger import endings, export, import_, mark
from tests.player import dialog, press


def session_of(store, day=1):
    return DestroyerSession(store, Random(1), lambda: date(2026, 5, day), remote_moves=protocol)


def score(store, friend=BO):
    totals = store.summary(DESTROYER).totals(friend_league(friend))
    return totals.won, totals.lost


def test_the_score_goes_by_id_and_counts_only_wins_and_losses(store, settings_file):
    session = session_of(store)
    for number, how in enumerate(["won", "won", "lost", "draw", "abandoned", ""]):
        session.save_other(battle(f"b{number}", BO, f"Bo {number}", ending=how))
    session.save_other(battle("c", OTHER_BO, ending="lost"))
    assert (score(store), score(store, OTHER_BO), score(store, CY)) == ((2, 1), (0, 1), (0, 0))
    assert [each.id for each in session.with_friends()] == ["b5"]
    assert [line["id"] for line in history(settings_file)] == ["b0", "b1", "b2", "c"]
    printed = qtretro("history", "--all", "--settings", settings_file).stdout.splitlines()
    lines = [json.loads(line) for line in printed][2:5]
    assert [(line["won"], line["undecided"], line["friend"]) for line in lines] == [
        *((False, None, BO), (False, "draw", BO), (False, "abandoned", BO))
    ]


def test_an_ending_replaces_abandoned_and_never_the_other_way_round(store):
    session_of(store).save_other(game := battle("b", BO, ending="abandoned"))
    mark(store, DESTROYER, Mark("hidden"))
    later = session_of(store, day=9)
    assert later.game.id != "b" and endings(store) == []
    later.save_other(replace(game, remote=replace(game.remote, they_resigned=True)))
    later.save_other(game)
    [result] = endings(store)
    assert (result.won, result.undecided, result.date) == (True, "", "2026-05-09")
    assert score(store) == (1, 0)


def test_a_resignation_that_crossed_ours_turns_the_defeat_into_a_draw(store):
    session = session_of(store)
    session.begin(battle("b", BO, ending="lost"))
    assert score(store) == (0, 1)
    session.keep(battle("b", BO, ending="draw"))
    assert [each.undecided for each in endings(store)] == ["draw"] and score(store) == (0, 0)


def test_the_latest_account_stands_in_any_order_of_merging_whatever_the_clocks():
    draw = battle("b", BO, ending="draw")
    cheated = replace(draw, remote=replace(draw.remote, check=Check.BROKEN_SEAL))
    story = [*(battle("b", BO, ending=how) for how in ("abandoned", "lost")), draw, cheated]
    results = [ending(game)._replace(finished=9 - at) for at, game in enumerate(story)]
    for known in 2, 3, 4:
        for first, *rest in permutations(results[:known]):
            for other in rest:
                first = merged(first, other)
            assert first == results[known - 1]


@pytest.mark.parametrize("order", [("early", "late"), ("late", "early")])
def test_an_export_from_before_the_ending_does_not_bring_abandoned_back(store, tmp_path, order):
    session = session_of(store)
    ChatLog(store.database, BO).add(ChatLine("1", "2026-05-01", "meet at dawn"))
    for name, how in ("early", "abandoned"), ("late", "won"):
        session.save_other(battle("b", BO, ending=how))
        assert "dawn" not in export(store, tmp_path / name).read_text(encoding="utf-8")
    other = Store(tmp_path / "other.ini", clock=count().__next__)
    for each in store, other:
        for name in order:
            import_(each, tmp_path / name)
    assert endings(other) == endings(store) and score(other) == score(store) == (1, 0)


@pytest.mark.parametrize("wrong", [{"undecided": "lost"}, {"won": True}])
def test_an_impossible_result_is_refused(wrong):
    result = ending(battle("b", BO, ending="draw"))._replace(date="2026-05-01")
    with pytest.raises(InputError, match="undecided"):
        from_json(to_json(result) | wrong)


def test_history_names_sorts_and_reviews_them(captain):
    window, session = captain.window, captain.window.session
    window.store.save(FRIENDS, Friends({BO: "Bo", OTHER_BO: "Bo"}))
    for how in "draw", "lost", "won":
        session.save_other(battle(how, BO, ending=how))
    session.save_other(battle("left", OTHER_BO, ending="abandoned"))
    press(window, "Ctrl+L", "c")
    model = dialog(window).page.list.model()
    assert [[model.index(row, at).data() for at in (1, 3)] for row in range(4)] == [
        *(["Bo", "They gave up"], ["Bo", "Draw"], ["Bo (2)", "Abandoned"], ["Bo", "You gave up"])
    ]
    press(window, "Down", "Down", "v")
    window.background.finish()
    assert window.state.is_in(Phase.REVIEWING) and window.review.bookmark.game.id == "left"


def test_a_draw_is_neither_a_victory_nor_a_defeat_on_the_screen(captain):
    window = captain.window
    window.session.begin(battle("b", BO, ending="lost"))
    window.records.show_score()
    assert "Bo leads by 1 to 0" in dialog(window).form.record.text()
    window.session.keep(battle("b", BO, ending="draw"))
    assert captain.told.startswith("You both gave up, so it is a draw.")
    assert (score := dialog(window)).windowTitle() == "Draw" and score.form.banner.isHidden()
    assert "leads" not in score.form.record.text()
