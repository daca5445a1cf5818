"""Real keys on a real X server, with lock keys on and in other layouts."""

import subprocess

import pytest

from qtretro.destroyer import Skill
from tests.desk import Desk, saved_game
from tests.slow import first_quick

# X's key codes, which stand for places on the keyboard whatever the layout.
ROW = {"2": 11, "3": 12, "7": 16}
KEYPAD = {"2": 88, "3": 89, "7": 79}
D, B, U, SHIFT, CTRL, ENTER, KEYPAD_ENTER = 40, 56, 30, 50, 37, 36, 104
CAPS_LOCK, NUM_LOCK, ALT, ALT_GR, SPACE = 66, 77, 64, 108, 65
Q, E, G, H, Z, C = 24, 26, 42, 43, 52, 54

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


@pytest.mark.slow
@pytest.mark.parametrize("keyboard", list(KEYBOARDS))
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


def use_layout(desk, layout):
    strike(desk, [SHIFT])
    subprocess.run(["setxkbmap", *layout.split()], env=desk.env, check=True)


OTHER_LAYOUTS = ["gr", "ru", "il", "ara", "th", "ua", "bg", "cz qwerty", "sk qwerty", "lt"]


@pytest.mark.parametrize("layout", first_quick(OTHER_LAYOUTS))
def test_golf_takes_keys_by_their_place(tmp_path, layout):
    with Desk(tmp_path) as desk:
        use_layout(desk, layout)
        golf = desk.start("Golf Solitaire", "golf", "--deal", 2)
        strike(desk, [ROW["3"]], [D], [ROW["2"]], [ROW["2"]], [U], [CTRL, Z])
        # Quit, from the Game menu. Greek and Hebrew have punctuation in the place of Q.
        strike(desk, [ALT, G], [Q])
        assert (golf.wait(10), golf.stderr.read()) == (0, "")
        saved = saved_game(desk.settings, "golf")
        assert (saved.moves, saved.cursor) == ("3d22", 2)


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["ru", "fr", "ara", "th", "be", "cz"])
def test_destroyer_takes_keys_by_their_place(tmp_path, layout):
    with Desk(tmp_path) as desk:
        use_layout(desk, layout)
        destroyer = desk.start("Destroyer", "destroyer")
        strike(desk, [CTRL, ROW["3"]])
        desk.press("F6", "F5")
        # A row of another script is a guess, which a second Enter confirms.
        strike(desk, [B], [ROW["7"]], [ENTER], [ENTER])
        desk.press("F1")
        desk.wait_for("Destroyer Help")
        # Close, from the system menu.
        strike(desk, [ALT, SPACE], [C])
        desk.wait_for("Destroyer")
        strike(desk, [ALT, SPACE], [C])
        assert (destroyer.wait(10), destroyer.stderr.read()) == (0, "")
        saved = saved_game(desk.settings, "destroyer")
        assert (saved.setup.rules.skill, saved.moves[0]) == (Skill.EXPERT, "B7")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("layout", "idle", "draw", "leave"),
    [
        ("us dvorak", [[Q], [SHIFT, Q]], H, 53),
        ("tr f", [[E]], 29, 34),
        ("de", [[ALT_GR, Q], [ALT_GR, D]], D, Q),
        ("fr", [[58]], D, 38),
    ],
)
def test_a_latin_layout_keeps_its_own_letters(tmp_path, layout, idle, draw, leave):
    with Desk(tmp_path) as desk:
        use_layout(desk, layout)
        golf = desk.start("Golf Solitaire", "golf", "--deal", 2)
        strike(desk, *idle, [draw], [leave])
        assert (golf.wait(10), golf.stderr.read()) == (0, "")
        assert saved_game(desk.settings, "golf").moves == "d"


@pytest.mark.slow
def test_a_held_key_draws_once_in_russian(tmp_path):
    with Desk(tmp_path) as desk:
        use_layout(desk, "ru")
        golf = desk.start("Golf Solitaire", "golf", "--deal", 2)
        desk.xdotool("keydown", D, "sleep", 1.2, "keyup", D)
        strike(desk, [CTRL, Q])
        assert golf.wait(10) == 0
        assert saved_game(desk.settings, "golf").moves == "d"
