import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from qtretro.destroyer import Ship
from qtretro.destroyer.model.board.ships import Berth
from qtretro.destroyer.model.rules import Side
from tests.destroyer.captain import FLEET
from tests.player import on_stage, press, push


def berth(captain, ship=Ship.CARRIER):
    return str(captain.window.game.fleet.berth(ship))


def roll(captain, notches):
    viewport = captain.window.stage.viewport()
    spot = QPointF(on_stage(captain.window, captain.place_of(Side.PLAYER, "E5").center()))
    wheel = QWheelEvent(
        *(spot, viewport.mapToGlobal(spot), QPoint(), QPoint(0, -120 * notches)),
        *(Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier),
        *(Qt.ScrollPhase.NoScrollPhase, False),
    )
    QApplication.sendEvent(viewport, wheel)


@pytest.fixture
def placing(captain):
    captain.choose("Game/Set Up")
    push(captain.window.placing.dialog.form.east)
    return captain


def test_the_ghost_follows_the_pointer_and_its_pattern_says_whether_it_fits(placing):
    def shape(cell):
        """Which pixels of a cell the ghost has changed, whatever their colour."""
        now = placing.sees(placing.place_of(Side.PLAYER, cell))
        pixels = [(x, y) for x in range(now.width()) for y in range(now.height())]
        return {each for each in pixels if now.pixel(*each) != empty.pixel(*each)}

    empty = placing.sees(placing.place_of(Side.PLAYER, "E8"))
    placing.mouse("Move", "E6")
    fitting = shape("E8")
    placing.mouse("Move", "E7")
    sticking_out = shape("E8")
    placing.mouse("Move", "A1")
    assert fitting and len(sticking_out ^ fitting) > 20 and not shape("E8")


def test_the_next_ghost_does_not_cover_a_ship_that_has_just_been_placed(placing):
    grid = placing.window.scene.left.grid
    placing.mouse("Move", "E2")
    placing.mouse("Click", "E2")
    assert berth(placing) == "carrier E2 east" and grid.ghost is None
    placing.mouse("Move", "F2")
    placing.mouse("Move", "E2")
    assert grid.ghost and not grid.ghost[1]


@pytest.mark.parametrize(
    ("turn", "direction"),
    [
        (lambda captain: captain.mouse("Click", "E5", Qt.MouseButton.RightButton), "south"),
        (lambda captain: press(captain.window, "r"), "south"),
        (lambda captain: roll(captain, 1), "south"),
        (lambda captain: roll(captain, -1), "north"),
    ],
)
def test_turning(placing, turn, direction):
    turn(placing)
    placing.mouse("Click", "E5")
    assert berth(placing) == f"carrier E5 {direction}"


@pytest.mark.parametrize(("to", "stern"), [("F5", "F3"), ("F10", "A1"), ("C3", "A1")])
def test_a_ship_is_dragged_by_any_part_and_stays_if_it_does_not_fit(placing, to, stern):
    placing.place(Berth.parse("carrier A1 east"))
    placing.place(Berth.parse("battleship C2 south"))
    placing.mouse("Press", "A3")
    placing.mouse("Move", to)
    placing.mouse("Release", to)
    assert berth(placing) == f"carrier {stern} east"


def test_a_placed_ship_swings_about_the_pointer(placing):
    for each in FLEET.berths:
        placing.place(each)
    placing.mouse("Click", "E7", Qt.MouseButton.RightButton)
    assert berth(placing, Ship.SUBMARINE) == "submarine F7 north"


def test_random_gives_a_new_whole_fleet_each_time(placing):
    fleets = []
    for _ in range(3):
        push(placing.window.placing.dialog.form.random)
        fleets.append(placing.window.game.fleet)
    assert len(set(map(str, fleets))) == 3 and not any(fleet.missing for fleet in fleets)


def test_last_fleet_is_that_of_the_last_battle(board):
    first = board()
    assert not first.window.form.actionLastFleet.isEnabled()
    first.start()
    first.win()
    first.window.close()
    second = board()
    press(second.window, "F7")
    assert second.window.game.fleet == FLEET
