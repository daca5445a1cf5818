"""The real program on a real X server."""

import pytest
from PySide6.QtCore import QRect

from tests.desk import Desk, records, saved_game, until
from tests.golf.lines import WIN_ON_2


@pytest.fixture
def desk(tmp_path):
    with Desk(tmp_path, "1366x600") as desk:
        yield desk


def drag(desk, start, by):
    desk.xdotool("mousemove", *start, "mousedown", 1, "sleep", 0.1)
    # The first small step hands the drag to the window manager.
    desk.xdotool("mousemove_relative", 2, 2, "sleep", 0.3)
    desk.xdotool("mousemove_relative", "--", *by, "sleep", 0.3, "mouseup", 1, "sleep", 0.2)


def test_deal_2_is_won_by_keys_sent_with_no_pause(desk):
    program = desk.start("Golf Solitaire", "golf", "--deal", 2)
    desk.type(WIN_ON_2 + "x")
    desk.give_name("Ann")
    desk.wait_for("Golf Solitaire")
    desk.quit(program, "q")
    classic = records(desk.settings)["golf"]["classic"]
    assert (classic["played"], classic["won"]) == (1, 1)
    assert [(each["name"], each["deal"]) for each in classic["top10"]] == [("Ann", 2)]


@pytest.mark.slow
def test_a_key_held_down_draws_once_and_the_screen_shows_it(desk):
    program = desk.start("Golf Solitaire", "golf", "--deal", 2)
    played_pile = QRect(4 + 284, 42 + 222, 71, 96)
    before = desk.picture().copy(played_pile)
    desk.xdotool("keydown", "d", "sleep", 1.2, "keyup", "d")
    until(lambda: desk.picture().copy(played_pile) != before, "the card to show")
    desk.quit(program)
    assert saved_game(desk.settings, "golf").moves == "d"


@pytest.mark.slow
def test_the_frame_moves_sizes_maximizes_minimizes_and_closes(desk):
    program = desk.start("Golf Solitaire", "golf", "--deal", 2)
    x, y, width, height = desk.geometry()
    drag(desk, (x + 100, y + 12), (-60, -30))
    until(lambda: desk.geometry() == (x - 60, y - 30, width, height), "the move")
    x, y = x - 60, y - 30
    drag(desk, (x + width - 3, y + height - 3), (50, 30))
    until(lambda: desk.geometry() == (x, y, width + 50, height + 30), "the new size")
    normal = desk.geometry()

    desk.xdotool("mousemove", x + width + 50 - 12, y + 12, "click", 1)
    until(lambda: desk.geometry() == (0, 0, 1366, 600), "maximize")
    desk.xdotool("sleep", 0.5, "mousemove", 300, 9, "click", "--repeat", 2, "--delay", 60, 1)
    until(lambda: desk.geometry() == normal, "restore")

    window = desk.xdotool("getactivewindow")
    desk.xdotool("sleep", 0.3, "mousemove", x + width + 50 - 32, y + 12, "click", 1)
    until(lambda: not desk.xdotool("search", "--onlyvisible", "--name", "Golf"), "minimize")
    desk.xdotool("windowactivate", window)
    desk.wait_for("Golf Solitaire")

    desk.xdotool("mousemove", x + 12, y + 12, "click", "--repeat", 2, "--delay", 120, 1)
    assert program.wait(30) == 0
    desk.start("Golf Solitaire", "golf")
    assert desk.geometry() == normal
