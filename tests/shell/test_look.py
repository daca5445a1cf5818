"""Windows 3.1's measures, read off the pixels. K is black, W white, S silver, G grey, N navy."""

import re

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtretro.app.control_panel import ControlPanel
from qtretro.golf.window import GolfWindow
from qtretro.shell.dialogs import NameDialog
from tests.player import dialog, press

LETTERS = {0x000000: "K", 0xFFFFFF: "W", 0xC0C0C0: "S", 0x808080: "G", 0x000080: "N"}


def grid(widget):
    image = widget.grab().toImage()
    return [
        "".join(LETTERS.get(image.pixel(x, y) & 0xFFFFFF, "?") for x in range(image.width()))
        for y in range(min(image.height(), 200))
    ]


def down(rows, x):
    return "".join(row[x] for row in rows)


@pytest.fixture
def window(show, store, speaker):
    return show(GolfWindow(store, speaker, 2))


@pytest.fixture
def panel(window, qtbot):
    ControlPanel(window).pop_up()
    qtbot.waitUntil(dialog(window).isActiveWindow)
    return dialog(window).form


def test_frame_caption_and_menu_bar(window):
    rows = grid(window)
    assert down(rows, 500).startswith("KSSK" + "N" * 18 + "K" + "W" * 18 + "K?")
    assert re.fullmatch("KS{21}KS+KS{21}K", rows[1])
    assert rows[11].startswith("KSSKSS" + "K" * 13 + "SSSKN")
    assert rows[12].startswith("KSSKSSK" + "W" * 11 + "KGSSKN")
    assert rows[6].endswith("N" + ("KW" + "S" * 15 + "GG") * 2 + "KSSK")
    assert sum(row[-22:-4].count("K") for row in rows[4:22]) == 1 + 3 + 5 + 7
    title = [x for row in rows[4:22] for x in range(23, 600) if row[x] == "W"]
    assert abs((min(title) - 23) - (648 - 4 - 38 - max(title))) <= 3


def test_an_inactive_caption_is_white_and_a_dialog_has_a_navy_band(window, panel):
    assert down(grid(window), 500).startswith("KSSK" + "W" * 18 + "K")
    rows = grid(dialog(window))
    assert down(rows, 40).startswith("KNNNNW" + "N" * 18 + "KW")
    assert rows[10].endswith("N" * 40 + "WNNNNK") and set(rows[2][1:-1]) == {"N"}


def test_a_menu_is_white_in_a_black_line(window):
    press(window, "Alt+G")
    rows = grid(QApplication.activePopupWidget())
    assert re.fullmatch("KN{18}(W+K)+", down(rows, 1)[: down(rows, 1).rindex("K") + 1])
    assert sum(set(row) == {"K"} for row in rows) >= 3
    press(window, "Esc", "Esc")


def test_push_buttons(panel):
    plain, default = grid(panel.help), grid(panel.ok)
    assert re.fullmatch("KWWS+GGK", down(plain, 6)) and re.fullmatch("WK+W", plain[0])
    assert re.fullmatch("KKWWS+GGKK", down(default, 6))
    QTest.mousePress(panel.help, Qt.MouseButton.LeftButton)
    assert re.fullmatch("KGS+K{1,2}", down(grid(panel.help), 6).replace("KKG", "KG"))
    QTest.mouseRelease(panel.help, Qt.MouseButton.LeftButton, pos=QPoint(-5, -5))


def test_a_check_is_an_x_and_a_dot_is_seven_wide(panel):
    box = [row[:13] for row in grid(panel.animations) if "K" in row[:13]]
    assert len(box) == 13 and box[3] == "KWWKWWWWWKWWK" and box[6] == "KWWWWWKWWWWWK"
    ring = [row[:13] for row in grid(panel.automatic) if "K" in row[:13]]
    assert len(ring) == 13 and ring[6] == "KWWKKKKKKKWWK"


def test_scroll_bar_list_and_text_field_are_flat(window, panel):
    bar = grid(panel.volume)
    assert len(bar) == 17 and re.fullmatch("KWS{12}GGKS+KWS{12}GGKS+KWS{12}GGK", bar[2])
    for widget in (panel.schemes, NameDialog(window, "", "").form.name):
        rows = grid(widget)
        assert set(rows[0] + rows[-1] + down(rows, 0)) == {"K"} and rows[-2][1] == "W"
