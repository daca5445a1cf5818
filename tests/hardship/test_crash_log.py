"""The real program, with a fault planted in it."""

import subprocess
import sys

import pytest

from tests.desk import PATIENCE, Desk, environment, saved_game

FAULTY = """
import sys
from qtretro.__main__ import main
from qtretro.golf.model import game
from qtretro.golf.view import panels
from qtretro.golf import window

def fail_if(owner, name, condition):
    sound = getattr(owner, name)
    def faulty(self, *arguments, **more):
        result = sound(self, *arguments, **more)
        if condition(self):
            raise ValueError("<b>planted</b>")
        return result
    setattr(owner, name, faulty)

fail_if({fault})
sys.exit(main())
"""
FAULTS = {
    "saving": ("game.Game, 'saved', lambda it: it.history.cursor == 2", "3"),
    "painting": ("panels.StatusLine, '_paint', lambda it: '33' in it.now.cards_left", "3d2"),
}


def start(desk, title, fault):
    flags = ["golf", "--deal", "2", "--mute", "--settings", desk.settings]
    return desk.launch(title, [sys.executable, "-c", FAULTY.format(fault=fault), *flags])


@pytest.mark.slow
@pytest.mark.parametrize("during", FAULTS)
def test_an_exception_is_shown_and_logged_and_the_saved_game_is_whole(tmp_path, during):
    fault, saved = FAULTS[during]
    with Desk(tmp_path) as desk:
        program = start(desk, "Golf Solitaire", fault)
        desk.type("3d2" if during == "painting" else "3d")
        desk.wait_for("qtretro")
        desk.press("Return")
        desk.wait_for("Golf Solitaire")
        desk.press("q")
        assert program.wait(PATIENCE) == 0
    assert (tmp_path / "qtretro-errors.log").read_text().count("<b>planted</b>\n") == 1
    assert saved_game(desk.settings, "golf").moves == saved


@pytest.mark.slow
def test_an_exception_before_any_window_is_shown_too(tmp_path):
    with Desk(tmp_path) as desk:
        program = start(desk, "qtretro", "window.GolfWindow, '__init__', lambda it: True")
        desk.press("Return")
        assert program.wait(PATIENCE) == 1
    assert "planted" in (tmp_path / "qtretro-errors.log").read_text()


@pytest.mark.parametrize(
    "place",
    [
        "window.GolfWindow, '__init__'",
        "window.GolfWindow, 'activated'",
        "panels.StatusLine, '_paint'",
    ],
)
def test_a_screenshot_does_not_hide_an_exception(tmp_path, settings_file, place):
    script, picture = FAULTY.format(fault=f"{place}, lambda it: True"), tmp_path / "out.png"
    flags = "golf", "--deal", "2", "--settings", settings_file, "--screenshot", picture
    command = sys.executable, "-c", script, *flags
    result = subprocess.run(command, env=environment(), capture_output=True, text=True)
    assert result.returncode == 1 and "planted" in result.stderr
    assert not picture.exists()
