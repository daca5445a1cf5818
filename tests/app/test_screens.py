"""The real program on screens of all sizes and scales."""

import pytest

from tests.desk import Desk, records, saved_game, until
from tests.golf.lines import WIN_ON_2
from tests.player import VGA, colours


def caption_height(picture):
    x = picture.width() * 3 // 4
    return sum(picture.pixel(x, y) & 0xFFFFFF == 0x000080 for y in range(100))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("screen", "scale", "zoom"),
    [
        ("1366x768", {}, 1),
        ("1920x1080", {}, 2),
        ("3840x2160", {}, 4),
        ("1366x768", {"QT_SCALE_FACTOR": "1.25"}, 1),
        ("1920x1080", {"QT_FONT_DPI": "120"}, 2),
        ("1920x1080", {"QT_SCREEN_SCALE_FACTORS": "1.5"}, 2),
        ("3840x2160", {"QT_FONT_DPI": "192"}, 4),
    ],
    ids=str,
)
def test_the_first_window_fits_is_large_and_has_even_lines(tmp_path, screen, scale, zoom):
    with Desk(tmp_path, screen) as desk:
        desk.start("Golf Solitaire", "golf", "--deal", 2, **scale)
        x, y, width, height = desk.geometry()
        assert (width, height) == (648 * zoom, 526 * zoom) if zoom > 1 else height >= 0.85 * 768
        room = [int(side) for side in screen.split("x")]
        assert 0 <= x <= room[0] - width and 0 <= y <= room[1] - height
        until(lambda: caption_height(desk.picture()) == 18 * zoom, "the caption")
        picture = desk.picture()
        assert picture.scaled(picture.size() / zoom).scaled(width, height) == picture


@pytest.mark.slow
def test_too_small_a_screen_shrinks_the_scene_in_proportion_and_not_the_frame(tmp_path):
    with Desk(tmp_path, "1920x1000") as desk:
        desk.start("Golf Solitaire", "golf", "--deal", 2, "--zoom", 2)
        _, y, width, height = desk.geometry()
        assert (y, height) == (0, 1000) and abs((width - 16) / (height - 92) - 4 / 3) < 0.005
        until(lambda: caption_height(desk.picture()) == 36, "the caption")
        assert colours(desk.picture().copy(0, 0, width, 84)) <= VGA


@pytest.mark.slow
def test_a_new_zoom_applies_at_once_with_the_game_as_it_was_and_is_kept(tmp_path):
    with Desk(tmp_path, "1920x1200") as desk:
        program = desk.start("Golf Solitaire", "golf", "--deal", 2)
        desk.type("3d")
        desk.press("alt+o", "c")
        desk.wait_for("Control Panel")
        desk.press("1")
        until(lambda: desk.geometry()[2] in range(100, 500), "the smaller Control Panel")
        desk.wait_for("Control Panel")
        desk.press("Escape")
        desk.wait_for("Golf Solitaire")
        assert desk.geometry()[2:] == (1296, 1052)
        desk.type("2")
        desk.quit(program)
        assert saved_game(desk.settings, "golf").moves == "3d2"
        desk.start("Golf Solitaire", "golf")
        assert desk.geometry()[2:] == (1296, 1052)


@pytest.mark.slow
def test_deal_2_is_won_by_clicks_with_no_pause(tmp_path):
    with Desk(tmp_path, "1920x1200") as desk:
        program = desk.start("Golf Solitaire", "golf", "--deal", 2)
        x, y, _, _ = desk.geometry()
        rows, words = [4] * 7, []
        for move in WIN_ON_2:
            middle = 320, 380
            if move != "d":
                stack = int(move) - 1
                middle = 20 + 88 * stack + 35, 10 + 22 * rows[stack] + 48
                rows[stack] -= 1
            words += ["mousemove", x + 2 * (4 + middle[0]), y + 2 * (42 + middle[1])]
            words += ["mousedown", 1, "mouseup", 1]
        desk.xdotool(*words)
        desk.quit(program)
        assert records(desk.settings)["golf"]["classic"]["won"] == 1
