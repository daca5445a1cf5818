import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtretro.destroyer import Ship
from qtretro.destroyer.model.board.ships import Berth
from qtretro.destroyer.model.rules import Side
from qtretro.destroyer.view.blue_box import RECT
from tests.destroyer.captain import FLEET
from tests.player import VGA, click, colours, on_stage, press, push


@pytest.fixture
def captain(captain):
    captain.choose("Game/Set Up")
    return captain


def test_the_blue_box_first_says_how_to_begin(board):
    captain = board()
    assert "Choose Set Up" in captain.told
    captain.click(Side.PLAYER, "A1")
    assert not captain.window.game.fleet.berths


@pytest.mark.parametrize(
    "size", [(427, 350), (320, 540), (648, 530), (1400, 530), (648, 1000), (1290, 1010)]
)
def test_the_dialog_keeps_to_the_corner_and_clear_of_the_grid_and_the_text(captain, size):
    window = captain.window
    window.resize(*size)
    QApplication.processEvents()
    dialog = window.placing.dialog.geometry()

    def covers(rect):
        return dialog.intersects(window.stage.place_of(rect).translated(window.stage.pos()))

    assert not window.placing.dialog.isWindow() and not window.placing.dialog.isModal()
    assert dialog.topRight() == window.stage.geometry().topRight()
    assert not covers(window.scene.boards[Side.PLAYER].grid.rect)
    for berth in (Berth.parse("battleship J10 south"), *FLEET.berths):
        captain.place(berth)
        rows = window.scene.blue_box.rows()
        assert " ".join(row[1] for row in rows) == " ".join(captain.told.split("\n")[1:])
        assert all(RECT.contains(row[0]) and not covers(row[0]) for row in rows)


def test_the_dialog_cannot_be_dragged_over_the_left_grid(captain):
    dialog = captain.window.placing.dialog
    before = dialog.geometry()
    QTest.mousePress(dialog.frame, Qt.MouseButton.LeftButton, pos=QPoint(100, 14))
    QTest.mouseMove(dialog.frame, QPoint(-200, 100))
    QTest.mouseRelease(dialog.frame, Qt.MouseButton.LeftButton, pos=QPoint(-200, 100))
    assert dialog.geometry() == before


def test_each_click_places_a_stern_and_selects_the_next_unplaced_ship(captain, speaker):
    captain.place(Berth.parse("submarine E5 north"))
    selected = []
    for cell in ("J1", "J2", "J3", "J4"):
        selected.append(str(captain.ticked_ship))
        captain.click(Side.PLAYER, cell)
    assert selected == ["destroyer", "carrier", "battleship", "cruiser"]
    assert [str(cell) for cell in captain.window.game.fleet.cells(Ship.SUBMARINE)] == [
        "E5",
        "D5",
        "C5",
    ]
    assert speaker.heard == ["place"] * 5
    assert "ready" in captain.told


def test_a_hot_letter_turns_the_very_next_ship(captain):
    press(captain.window, "Alt+T")
    assert "point south" in captain.told
    captain.click(Side.PLAYER, "A1")
    assert str(captain.window.game.fleet) == "carrier A1 south"


def test_placing_a_ship_again_moves_it(captain):
    water = captain.sees(captain.place_of(Side.PLAYER, "A1"))
    captain.place(Berth.parse("carrier A1 east"))
    assert captain.sees(captain.place_of(Side.PLAYER, "A1")) != water
    captain.place(Berth.parse("carrier A3 south"))
    assert str(captain.window.game.fleet) == "carrier A3 south"
    assert captain.sees(captain.place_of(Side.PLAYER, "A1")) == water


@pytest.mark.parametrize("sound", ["On", "Off"])
@pytest.mark.parametrize(
    ("side", "cell", "reason"),
    [
        (Side.ENEMY, "J1", "outside the left grid"),
        (None, None, "outside the left grid"),
        (Side.PLAYER, "A8", "stick out of the grid"),
        (Side.PLAYER, "C1", "across the carrier at C3"),
    ],
)
def test_three_clicks_beep_and_change_nothing(captain, speaker, sound, side, cell, reason):
    captain.choose(f"Options/Sound/{sound}")
    captain.place(Berth.parse("carrier C3 east"))
    before = captain.window.game
    if side:
        captain.click(side, cell)
    else:
        click(captain.window, (100, 30))
    assert speaker.heard == (["place", "refuse"] if sound == "On" else [])
    assert reason in captain.told
    assert captain.window.game == before
    assert captain.ticked_ship is Ship.BATTLESHIP


def test_a_double_click_places_one_ship_and_does_not_beep(captain, speaker):
    window = captain.window
    spot = on_stage(window, captain.place_of(Side.PLAYER, "A1").center())
    captain.click(Side.PLAYER, "A1")
    QTest.mouseDClick(window.stage.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert speaker.heard == ["place"]


@pytest.mark.parametrize("key", ["F4", "Esc"])
def test_set_up_again_closes_the_dialog_and_the_ships_stay(captain, key):
    captain.place(Berth.parse("carrier A1 east"))
    press(captain.window, key)
    assert not captain.window.placing.dialog.isVisible()
    assert str(captain.window.game.fleet) == "carrier A1 east"
    captain.choose("Game/Set Up")
    assert captain.window.placing.dialog.isVisible()
    assert captain.ticked_ship is Ship.BATTLESHIP


def test_start_closes_the_dialog_and_names_the_missing_ships(captain):
    for berth in FLEET.berths[1:4]:
        captain.place(berth)
    captain.choose("Game/Start")
    assert not captain.window.placing.dialog.isVisible()
    assert captain.battle is None
    assert "the carrier and destroyer." in captain.told


def test_the_dialog_has_a_start_button_for_a_whole_fleet(captain):
    for berth in FLEET.berths:
        assert not captain.window.placing.dialog.form.start.isEnabled()
        captain.place(berth)
    assert colours(captain.window.grab()) <= VGA
    push(captain.window.placing.dialog.form.start)
    assert captain.battle.fleet(Side.PLAYER) == FLEET
    assert not captain.window.placing.dialog.isVisible()
