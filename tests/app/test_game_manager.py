"""Game Manager and the Control Panel."""

from datetime import date

import pytest
from PySide6.QtCore import QAbstractAnimation, QRect, Qt, QTimer
from PySide6.QtTest import QTest

from qtretro.app.desktop import MANAGER
from qtretro.app.game_manager import GameManager
from qtretro.core.ledger.result import Result
from qtretro.core.preferences import PREFERENCES, Preferences, Scheme
from qtretro.destroyer.model.options import Pace
from qtretro.golf.play.state import Phase
from qtretro.shell.frame import Part
from qtretro.shell.game.today import DateWatcher
from qtretro.shell.geometry.placement import Placement
from tests.golf.lines import LOSS_ON_1
from tests.ledger import add
from tests.player import dialog, press

LEFT = Qt.MouseButton.LeftButton


def double_click(view, row):
    spot = view.visualItemRect(view.item(row)).center()
    QTest.mouseClick(view.viewport(), LEFT, pos=spot)
    QTest.mouseDClick(view.viewport(), LEFT, pos=spot)


def test_both_games_open_and_an_open_one_is_raised(desktop, qtbot):
    manager = desktop.open(MANAGER)
    double_click(manager.icons, 0)
    golf = desktop.windows["golf"]
    press(manager, "Right", "Return")
    assert {w.windowTitle() for w in desktop.windows.values() if w.isVisible()} == {
        *("Game Manager", "Golf Solitaire", "Destroyer")
    }
    golf.showMinimized()
    press(manager, "Left", "Return")
    qtbot.waitUntil(golf.isActiveWindow)
    assert desktop.windows["golf"] is golf and not golf.isMinimized()


def test_the_record_line_follows_the_game(desktop):
    manager = desktop.open(MANAGER)
    press(desktop.open("golf", deal=1), *LOSS_ON_1)
    line = manager.group.form.records.itemAtPosition(0, 1).widget()
    assert line.text() == "1 played, 0 won"


def day(text):
    return Result("golf", text, text, text, score=4, day=text)


def test_it_says_whether_todays_deal_is_done_also_when_left_overnight(show, store, monkeypatch):
    days = [date(2026, 12, 24)]
    add(store, map(day, ("2026-12-22", "2026-12-23")))
    monkeypatch.setattr("qtretro.app.game_manager.local_date", lambda: days[-1])
    manager = show(GameManager(store))

    def on(day):
        days.append(date(2026, 12, day))
        manager.findChild(DateWatcher).timeout.emit()
        return manager.group.form.records.itemAtPosition(1, 1).widget().text()

    assert on(24) == "Today's deal is waiting. Streak: 2 days"
    add(store, [day("2026-12-24")])
    assert on(24) == "Today's deal is done. Streak: 3 days"
    assert on(25) == "Today's deal is waiting. Streak: 3 days"
    assert on(26) == "Today's deal is waiting"
    assert manager.group.form.records.itemAtPosition(0, 1).widget().text() == "0 played, 0 won"


def test_the_group_maximizes_and_minimizes_to_an_icon(desktop, qtbot):
    manager = desktop.open(MANAGER)
    group, normal = manager.group, manager.group.geometry()
    assert manager.form.minimized.isHidden()
    for covers in (True, False):
        QTest.mouseClick(group.frame, LEFT, pos=group.frame.part_rect(Part.MAXIMIZE).center())
        assert group.geometry().contains(manager.form.workspace.rect()) == covers
    QTest.mouseClick(group.frame, LEFT, pos=group.frame.part_rect(Part.MINIMIZE).center())
    qtbot.waitUntil(group.isHidden)
    double_click(manager.form.minimized, 0)
    assert group.isVisible() and group.geometry() == normal and manager.form.minimized.isHidden()
    manager.resize(manager.size() * 1.5)
    assert group.geometry() == manager.form.workspace.rect().adjusted(12, 12, -12, -12) != normal


def test_the_system_menu_moves_by_keys_and_closes(desktop):
    manager = desktop.open(MANAGER)
    start = manager.pos()
    press(manager, "Alt+Space", "m", "Right", "Right", "Down", "Return")
    assert (manager.pos() - start).toTuple() == (16, 8) and list(desktop.windows) == [MANAGER]
    press(manager, "Alt+Space", "c")
    assert not desktop.windows


def test_control_panel_changes_apply_at_once_and_are_kept(desktop, store, speaker, qtbot):
    golf = desktop.open("golf", deal=2)
    press(golf, "3", "Alt+O", "c", "n", "Alt+V", "Left", "Alt+C", "End", "f")
    assert dialog(golf) and store.load(PREFERENCES) == Preferences(
        full_screen=True, animations=False, volume=55, scheme=Scheme.HIGH_CONTRAST
    )
    assert golf.isFullScreen() and not golf.scene.animated and speaker.volume == 55
    assert golf.menuBar().grab().toImage().pixelColor(500, 5).name() == "#000000"
    press(golf, "Esc", "F11")
    assert not golf.isFullScreen() and golf.session.game.history.moves == ("3",)


def test_control_panel_has_golfs_title_screen_and_destroyers_pace(desktop, store):
    manager = desktop.open(MANAGER)
    manager.form.actionControlPanel.trigger()
    press(manager, "t", "o", "Esc")
    assert desktop.open("destroyer").session.options.pace is Pace.AT_ONCE
    assert desktop.open("golf").state.phase is not Phase.TITLE
    manager.form.actionControlPanel.trigger()
    form = dialog(manager).form
    assert form.atOnce.isChecked() and not form.titleScreen.isChecked()


def test_a_window_comes_back_from_a_monitor_that_is_gone(desktop, store, qapp):
    manager = desktop.make(MANAGER)
    store.save(manager.placement, Placement(5000, 3000, 500, 300))
    manager.appear()
    assert qapp.primaryScreen().availableGeometry().contains(manager.geometry())
    assert manager.size() == QRect(0, 0, 500, 300).size()
    manager.close()


@pytest.mark.slow
def test_when_nothing_moves_no_timer_runs(desktop, qtbot):
    windows = [desktop.open(MANAGER), desktop.open("destroyer"), desktop.open("golf", deal=2)]

    def running():
        timers = [t for w in windows for t in w.findChildren(QTimer) if t.isActive()]
        # Game Manager looks at the date a few times an hour.
        timers = [each for each in timers if not isinstance(each, DateWatcher)]
        animations = [a for w in windows for a in w.findChildren(QAbstractAnimation)]
        return timers + [each for each in animations if each.state() == each.State.Running]

    press(windows[-1], "3")
    assert running()
    qtbot.waitUntil(lambda: not running())
