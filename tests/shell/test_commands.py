"""What the games share: refusals, tasks and replays."""

import pytest
from PySide6.QtCore import QObject

from qtretro.core.move_list import MoveList
from qtretro.golf import Table
from qtretro.golf.window import GolfWindow
from qtretro.shell.game.background import Background
from qtretro.shell.review.replay import Replay
from tests.player import press


def test_only_an_illegal_move_is_a_refusal(qtbot, show, store, speaker, monkeypatch):
    window = show(GolfWindow(store, speaker, 2))
    monkeypatch.setattr(Table, "play", lambda table, move: int("bug"))
    with qtbot.capture_exceptions() as logged:
        press(window, "d")
    assert [kind for kind, _, _ in logged] == [ValueError]
    assert "bug" not in window.scene.status.now.message and speaker.heard == []


def test_a_task_that_raises_is_logged_and_gives_no_answer(qtbot):
    def task():
        yield
        raise KeyError

    answers, runner = [], Background(parent := QObject(), lambda: None)
    with qtbot.capture_exceptions() as logged:
        runner.start("work", task(), answers.append)
        qtbot.waitUntil(lambda: not runner.is_busy)
    assert ([kind for kind, _, _ in logged], answers) == ([KeyError], [])
    assert runner.parent() is parent


@pytest.mark.parametrize(("cursor", "back", "on"), [(0, 4, 1), (1, 4, 4), (3, 1, 4), (4, 1, 1)])
def test_a_replay_goes_round_its_stops(cursor, back, on):
    replay = Replay(MoveList.replay(Table.deal(1), "ddddd"), cursor, (1, 4))
    assert (replay.at_previous_stop().cursor, replay.at_next_stop().cursor) == (back, on)
    assert len(replay.at(99).now.talon) == 11
