"""Both games under a finger, which slips, and has no hover, wheel or right button."""

from random import Random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtretro.destroyer import Ship
from qtretro.destroyer.model.board.grid import Direction
from qtretro.destroyer.model.rules import Side
from qtretro.destroyer.window import DestroyerWindow
from qtretro.golf.view import layout
from qtretro.golf.window import GolfWindow
from tests.destroyer.captain import Captain
from tests.player import dialog, on_stage, press


@pytest.fixture(scope="module")
def screen(qapp):
    return QTest.createTouchDevice()


@pytest.fixture
def touch(screen):
    """Put a finger on a point of the scene, slide it so far, and lift it."""

    def touch(window, point, dx=0, dy=0):
        start, end = (
            window.stage.viewport().mapTo(window, on_stage(window, each))
            for each in (point, point + QPoint(dx, dy))
        )
        handle = window.windowHandle()
        QTest.touchEvent(handle, screen, False).press(0, start, handle).commit()
        # A press that is over at once is a click however far it goes.
        QTest.qWait(60 if dx or dy else 0)
        QTest.touchEvent(handle, screen, False).move(0, end, handle).commit()
        QTest.touchEvent(handle, screen, False).release(0, end, handle).commit()
        QApplication.processEvents()

    return touch


@pytest.fixture
def golf(show, store, speaker):
    return show(GolfWindow(store, speaker, 2))


@pytest.fixture
def captain(show, store, speaker):
    return Captain(show(DestroyerWindow(store, speaker, Random(1), pace_ms=0)))


@pytest.mark.parametrize(
    ("slip", "played"), [((8, -8), 1), ((-14, -14), 1), ((0, -40), 0)], ids=str
)
def test_a_tap_that_slips_plays_the_card(golf, touch, slip, played):
    touch(golf, layout.stack_card(2, 4).center(), *slip)
    assert len(golf.session.game.table.stacks[2]) == 5 - played


def test_a_tap_that_slips_off_a_button_presses_it(golf, touch):
    touch(golf, layout.stack_key(2).topLeft() + QPoint(2, 2), -6, -6)
    assert len(golf.session.game.table.stacks[2]) == 4


def test_a_tap_on_the_chart_gives_the_counts_that_hover_does(golf, touch):
    touch(golf, golf.scene.statistics.column(3).center())
    assert dialog(golf).page.table.accessibleName() == "Statistics"


def test_ships_are_placed_turned_and_dragged(captain, touch):
    window = captain.window

    def carrier_after(cell, *slide):
        touch(window, captain.place_of(Side.PLAYER, cell).center() + QPoint(8, 8), *slide)
        berth = window.game.placed.berth(Ship.CARRIER)
        return str(berth.stern), berth.direction

    press(window, "F4")
    window.state.select(Ship.CARRIER, Direction.EAST)
    assert carrier_after("E5", 8, 8) == ("E5", Direction.EAST)
    assert window.scene.pointed is None
    assert carrier_after("E5", 8, 8) == ("E5", Direction.SOUTH)
    assert carrier_after("E5") == ("E5", Direction.WEST)
    assert carrier_after("E5", 26, 26) == ("F6", Direction.WEST)


def test_a_shot_lands_where_the_finger_did_and_a_flame_tells_its_ship(captain, touch, speaker):
    press(captain.window, "F6", "F5")
    captain.wait_for_turn()
    cell = captain.ships[0]
    corner = captain.place_of(Side.ENEMY, cell).topLeft() + QPoint(2, 2)
    touch(captain.window, corner, -8, -8)
    assert list(captain.battle.chart(Side.PLAYER).shots) == [cell]

    captain.wait_for_turn()
    panel = captain.window.scene.right.panel.rect
    touch(captain.window, QPoint(320, 30))
    before, told = captain.sees(panel), captain.told
    touch(captain.window, corner, -8, -8)
    assert captain.sees(panel) != before
    assert captain.told == told and "refuse" not in speaker.heard
