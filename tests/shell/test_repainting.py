"""A move repaints only what it changed. What is then on the screen must be the whole truth."""

from random import Random

import pytest
from PySide6.QtCore import QSize
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtretro.destroyer.model.board.grid import CELLS
from qtretro.destroyer.model.rules import Side
from qtretro.destroyer.window import DestroyerWindow
from qtretro.golf.window import GolfWindow
from tests.destroyer.captain import NEVER, Captain
from tests.player import dialog, on_stage, press
from tests.slow import first_quick


# At other scales, smoothing rounds a colour differently in a part than in the whole.
@pytest.fixture(params=first_quick([1, 2]))
def sized(request, show):
    def sized(window):
        show(window).resize(window.size() + QSize(640, 480) * (request.param - 1))
        return window

    return sized


def on_screen(window):
    for _ in range(3):
        QApplication.processEvents()
    return window.screen().grabWindow(window.winId()).toImage()


def check(window):
    if isinstance(window, GolfWindow | DestroyerWindow):
        window.background.finish()
    # Painted before it settles, so that a frame of an animation can be left behind.
    on_screen(window)
    window.scene.settle()
    shown = on_screen(window)
    for item in window.scene.items():
        item.update()
    window.stage.viewport().update()
    assert shown == on_screen(window)


def play(window, *keys):
    for key in keys:
        press(window, key)
        check(window)


@pytest.mark.slow
def test_golf(sized, store, speaker):
    window, rng = sized(GolfWindow(store, speaker, 2, rng=Random(1))), Random(1)
    play(window, "h", "d", "u")
    while not (table := window.session.game.table).is_over:
        play(window, rng.choice(table.moves()))
    play(window, "v", "Right", "Esc", "n")


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["Standard", "Salvo"])
def test_destroyer(sized, store, speaker, mode):
    window = sized(DestroyerWindow(store, speaker, Random(1), pace_ms=NEVER))
    captain, rng = Captain(window), Random(1)

    def point_at(board, cell):
        QTest.mouseMove(
            window.stage.viewport(), on_stage(window, board.grid.place_of(cell).center())
        )
        check(window)

    captain.choose(f"Options/Game/{mode}", "Game/Set Up")
    for cell in (CELLS[0], CELLS[9], CELLS[99]):
        point_at(window.scene.left, cell)
    play(window, "F6", "F6")
    # Set Up keeps its size, so in a larger window the message has more room beside it.
    window.resize(window.size() + QSize(640, 480))
    check(window)
    window.resize(window.size() - QSize(640, 480))
    play(window, "F5", "F3")
    for cell in rng.sample(captain.ships + captain.water[:4], 21):
        while window.game.turn is Side.ENEMY:
            window.firing.carry_on()
            check(window)
        if window.game.turn:
            point_at(window.scene.right, cell)
            captain.fire([cell])
            check(window)
            play(window, rng.choice(["Left", "Tab", "F3", "b"]))
    window.firing.carry_on()
    while box := dialog(window):
        box.reject()
    play(window, "F9", "Right", "Right", "End", "Left", "w", "Esc", "F2", "Ctrl+5", "F6", "Up")
    play(window, "F5", "Return", "F6")


@pytest.mark.parametrize("keys", [(), ("F4",), ("F6", "F5", "Down")])
def test_warming_up_changes_nothing(show, store, speaker, keys):
    window = show(DestroyerWindow(store, speaker, Random(1), pace_ms=NEVER))
    play(window, *keys)
    before = on_screen(window), window.focusWidget()
    window.warm_up()
    assert (on_screen(window), window.focusWidget()) == before
