"""Real keys on a real X server, with lock keys on and in another layout."""

import subprocess

import pytest

from qtretro.destroyer import Skill
from tests.desk import Desk, saved_game
from tests.slow import first_quick

# X's key codes, which stand for places on the keyboard whatever the layout.
ROW = {"2": 11, "3": 12, "7": 16}
KEYPAD = {"2": 88, "3": 89, "7": 79}
D, B, U, SHIFT, CTRL, ENTER, KEYPAD_ENTER = 40, 56, 30, 50, 37, 36, 104
CAPS_LOCK, NUM_LOCK = 66, 77

# The layout, its lock key, and the keys to hold for each digit.
KEYBOARDS = {
    "Caps Lock": ("us", CAPS_LOCK, {digit: [code] for digit, code in ROW.items()}),
    "Num Lock": ("us", NUM_LOCK, {digit: [code] for digit, code in ROW.items()}),
    "keypad": ("us", NUM_LOCK, {digit: [code] for digit, code in KEYPAD.items()}),
    "French": ("fr", None, {digit: [SHIFT, code] for digit, code in ROW.items()}),
}


def strike(desk, *chords):
    for codes in chords:
        down = [word for code in codes for word in ("keydown", code)]
        up = [word for code in reversed(codes) for word in ("keyup", code)]
        desk.xdotool(*down, "sleep", 0.02, *up, "sleep", 0.03)


@pytest.mark.parametrize("keyboard", first_quick(reversed(KEYBOARDS)))
def test_both_games_take_their_keys(tmp_path, keyboard):
    layout, lock, digits = KEYBOARDS[keyboard]
    with Desk(tmp_path) as desk:
        # The first key makes X take on the typing device's layout, so it comes before ours.
        strike(desk, [SHIFT])
        subprocess.run(["setxkbmap", layout], env=desk.env, check=True)
        strike(desk, [lock or SHIFT])

        golf = desk.start("Golf Solitaire", "golf", "--deal", 2)
        strike(desk, digits["3"], [D], digits["2"], digits["2"], [U])
        desk.quit(golf)
        saved = saved_game(desk.settings, "golf")
        assert (saved.moves, saved.cursor) == ("3d22", 3)

        destroyer = desk.start("Destroyer", "destroyer")
        strike(desk, [CTRL, *digits["3"]])
        desk.press("F6", "F5")
        strike(desk, [B], digits["7"], [KEYPAD_ENTER if keyboard == "keypad" else ENTER])
        desk.quit(destroyer)
        saved = saved_game(desk.settings, "destroyer")
        assert (saved.setup.rules.skill, saved.moves[0]) == (Skill.EXPERT, "B7")
