"""The Friends and Battles dialog, with stand-ins for the two ways to play."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from qtretro.destroyer.model.friends import FRIENDS, Friends
from qtretro.destroyer.model.rules import Side
from qtretro.storage.chat import KEPT, ChatLine, ChatLog
from qtretro.storage.store import Store
from tests.destroyer.friends.battles import BO, CY, OTHER_BO, StandIn, battle
from tests.ledger import endings
from tests.player import dialog, press, push
from tests.storage.disks import destroyer


@pytest.fixture
def asked():
    return []


@pytest.fixture
def window(captain, asked):
    window, session = captain.window, captain.window.session
    window.friends.ways = [StandIn(session, asked, by_mail=each) for each in (False, True)]
    window.store.save(FRIENDS, Friends({BO: "Bo", CY: "<b>Cy</b>", OTHER_BO: "Bo"}))
    session.save_other(battle("won", BO, ending="won"))
    session.save_other(battle("live", BO, move=Side.ENEMY))
    session.save_other(battle("mail", OTHER_BO))
    session.save_other(battle("mail-2", BO, move=Side.ENEMY))
    ChatLog(window.store.database, BO).add(ChatLine("1", "2026-05-01", "<i>Good night</i>"))
    press(window, "Ctrl+U")
    return window


def rows(window):
    table = dialog(window).form.table
    items = map(table.topLevelItem, range(table.topLevelItemCount()))
    return [[item.text(column).strip() for column in range(5)] for item in items]


def test_it_lists_every_friend_and_battle_with_the_players_moves_first(window, asked):
    assert rows(window) == [
        ["Bo (2)", "0", "0", "By mail, 1 shot", "Your move"],
        ["Bo", "1", "0", "By mail, 1 shot", "Their move"],
        ["Bo", "1", "0", "Live, 1 shot", "Their move"],
        ["<b>Cy</b>", "0", "0", "", ""],
    ]
    chat = dialog(window).form.chat
    assert chat.toPlainText() == "Nothing has been said yet."
    press(window, "Down")
    assert chat.toPlainText().endswith("2026\nBo: <i>Good night</i>") and asked == []


@pytest.mark.parametrize(
    ("keys", "deed"),
    [
        (["Return"], ("mail", "carry on", "mail")),
        (["Down", "Down", "c"], ("live", "carry on", "live")),
        (["End", "Return"], ("live", "begin", CY)),
        (["Down", "m"], ("mail", "begin", BO)),
    ],
)
def test_a_choice_closes_it_and_goes_to_its_own_way(window, asked, keys, deed):
    press(window, *keys)
    assert asked == [deed] and not dialog(window)


def test_a_double_click_continues(window, asked):
    table = dialog(window).form.table
    spot = table.visualItemRect(table.topLevelItem(2)).center()
    for click in QTest.mouseClick, QTest.mouseDClick:
        click(table.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert asked == [("live", "carry on", "live")]


def test_abandon_asks_first_and_the_choice_stays_with_the_friend(window):
    press(window, "Down", "Down", "a", "Return")
    assert len(rows(window)) == 4
    press(window, "a", "y")
    assert len(rows(window)) == 3 and dialog(window).chosen.game_id == "mail-2"
    assert [each.undecided for each in endings(window.store)] == ["", "abandoned"]


def test_forget_takes_one_namesake_with_their_chat_and_battles(window, asked, settings_file):
    press(window, "Down")
    push(dialog(window).form.forget)
    assert "2 battles under way will be closed" in dialog(window).form.text.text()
    press(window, "y")
    assert [row[0] for row in rows(window)] == ["Bo", "<b>Cy</b>"]
    assert asked[:2] == [("live", "forget", BO), ("mail", "forget", BO)]
    store = Store(settings_file)
    assert list(store.load(FRIENDS).names) == [CY, OTHER_BO]
    assert ChatLog(store.database, BO).lines() == []
    assert [each.undecided for each in endings(store)] == ["", "abandoned", "abandoned"]


def test_it_follows_news_and_the_choice_stays_with_its_battle(window):
    press(window, "Down", "Down")
    window.session.save_other(battle("live", BO))
    assert rows(window)[0][3:] == ["Live, 1 shot", "Your move"]
    assert dialog(window).chosen.game_id == "live"


def test_a_battle_that_another_copy_has_ended_is_not_continued(window, asked, settings_file):
    destroyer(Store(settings_file)).save_other(battle("mail", OTHER_BO, ending="won"))
    press(window, "Return")
    assert asked == [] and ["Bo (2)", "1", "0", "", ""] in rows(window)


def test_battles_are_listed_when_their_friend_is_lost_or_was_never_known(window):
    window.store.save(FRIENDS, Friends())
    window.session.save_other(replace(battle("old", BO, "Di"), friend=""))
    assert [row[:2] for row in rows(window)] == [["Di", ""], ["Bo", "0"], *[["Bo (2)", "1"]] * 2]
    press(window, "Home")
    form = dialog(window).form
    assert form.carryOn.isEnabled() and not (form.forget.isEnabled() or form.live.isEnabled())


def test_with_no_friends_it_says_how_to_begin_and_enter_invites(captain):
    press(window := captain.window, "Ctrl+U")
    form = dialog(window).form
    assert form.empty.isVisible() and not form.table.isVisible()
    press(window, "c", "a", "f", "Return")
    assert dialog(window).windowTitle() == "Invite a Friend"


def test_a_log_keeps_its_latest_lines_and_all_that_wait(store):
    log = ChatLog(store.database, BO)
    log.add(ChatLine("ours", "2026-05-01", "waits", is_ours=True, is_waiting=True))
    for number in range(KEPT + 5):
        log.add(ChatLine(str(number), "2026-05-01", str(number)))
    store.save_games()
    assert [each.text for each in log.lines()] == ["waits", *map(str, range(5, 505))]
