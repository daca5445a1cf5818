"""Choosing a variant, and setting up under it."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtretro.destroyer import Ship
from qtretro.destroyer.model.board.ships import Berth, Escort
from qtretro.destroyer.model.board.variant import Variant
from qtretro.destroyer.model.rules import Against, Hits, Mode, Rules, Side
from qtretro.destroyer.play.state import Phase
from qtretro.destroyer.view.blue_box import RECT
from qtretro.shell.game.accessibility import StandIn
from tests.destroyer.captain import FLEET, until
from tests.player import click, dialog, on_stage, press, push

LEFT = Qt.MouseButton.LeftButton


def ticked(menu):
    return [each.text().replace("&", "") for each in menu.actions() if each.isChecked()]


def listed(captain):
    return [ship for ship, each in captain.window.placing.dialog.ships.items() if each.isVisible()]


def mouse(window, action, point):
    viewport, spot = window.stage.viewport(), on_stage(window, point)
    if action == "Move":
        QTest.mouseMove(viewport, spot)
    else:
        getattr(QTest, f"mouse{action}")(viewport, LEFT, pos=spot)


@pytest.fixture
def paper(captain):
    press(captain.window, "Ctrl+O", "p", "Return", "F4")
    return captain


def test_a_preset_sets_every_choice_and_the_next_run_has_them(board):
    window = board().window
    press(window, "Ctrl+O")
    form = dialog(window).form
    assert form.original.isChecked() and "counts for the Top 10" in form.scoring.text()
    push(form.paper)
    assert all(each.isChecked() for each in (form.ten, form.forbidden, form.hidden, form.again))
    assert "fewest shots" in form.scoring.text()
    push(form.blind)
    assert not form.paper.isChecked() and "Call them all" in form.meaning.text()
    push(form.ok)
    window.close()
    window = board().window
    rules = window.session.rules
    assert (rules.variant, rules.mode) == (Variant("ten", False, False), Mode.BLIND_SALVO)
    assert ticked(window.form.menuHits) + ticked(window.form.menuMode) == []


def test_cancel_changes_nothing_and_a_battle_greys_the_choices(captain):
    window, form = captain.window, captain.window.form
    press(window, "Ctrl+O", "i", "Esc", "F8")
    assert captain.battle.rules.is_1992
    fixed = form.actionVariant, form.actionRandom, form.actionSalvo, form.actionExpert
    assert not any(each.isEnabled() for each in fixed)


def test_the_hits_menu_leads_back_from_hidden_hits(captain):
    session = captain.window.session
    press(captain.window, "Ctrl+O", "h", "Return")
    assert not session.rules.variant.named_hits
    captain.choose("Options/Hits/Random")
    assert session.rules.variant.named_hits and session.rules.hits is Hits.RANDOM
    assert ticked(captain.window.form.menuHits) == ["Random"]


def test_choosing_a_skill_leaves_two_players(captain):
    window, form = captain.window, captain.window.form
    press(window, "Ctrl+5")
    assert not dialog(window)
    assert form.actionTwoPlayers.isChecked() and not form.actionBeginner.isChecked()
    assert "Player 1" in captain.told and "Player 2 sets up" in captain.told
    press(window, "Ctrl+1")
    assert window.session.rules.against is Against.COMPUTER
    assert form.actionBeginner.isChecked() and not form.actionTwoPlayers.isChecked()


def test_an_open_set_up_follows_a_change_of_ships(captain):
    press(captain.window, "F4")
    for berth in FLEET.berths:
        captain.place(berth)
    press(captain.window, "Ctrl+O", "i", "Return")
    assert [ship.length for ship in listed(captain)] == [4, 3, 2, 1]
    assert captain.told.startswith("Place your boat.")


@pytest.mark.parametrize("size", [(427, 350), (648, 530), (1290, 1010)])
def test_ten_ships_fit_the_window_and_leave_the_left_grid_clear(paper, size):
    window = paper.window
    window.resize(*size)
    QApplication.processEvents()
    place = window.placing.dialog.geometry()
    grid = window.stage.place_of(window.scene.left.grid.rect).translated(window.stage.pos())
    assert len(listed(paper)) == 10
    assert window.stage.geometry().contains(place) and not place.intersects(grid)


def test_ships_are_kept_apart_and_the_water_between_is_marked(paper):
    corner, beyond = (paper.place_of(Side.PLAYER, cell) for cell in ("B5", "C5"))
    before = paper.sees(corner), paper.sees(beyond)
    paper.place(Berth.parse("battleship A1 east"))
    assert paper.sees(corner) != before[0] and paper.sees(beyond) == before[1]
    paper.mouse("Move", "B5")
    assert paper.window.scene.left.grid.ghost == (Berth.parse("cruiser B5 east"), False)
    paper.mouse("Click", "B5")
    assert "would touch the battleship" in paper.told


def test_start_with_set_up_closed_opens_it_and_names_what_is_missing(paper):
    paper.place(Berth.parse("battleship A1 east"))
    press(paper.window, "F4", "F5")
    assert paper.window.placing.dialog.isVisible()
    assert "frigate, corvette and 4 boats." in paper.told
    assert all(RECT.contains(row.place) for row in paper.window.scene.blue_box.rows())


def test_a_click_on_a_ship_of_a_whole_fleet_selects_it_with_its_direction(paper, speaker):
    press(paper.window, "F6")
    fleet, set_up = paper.window.game.fleet, paper.window.placing.dialog
    assert set_up.directions[fleet.berth(paper.ticked_ship).direction].isChecked()
    for berth in fleet.berths:
        paper.click(Side.PLAYER, berth.cells[-1])
        assert paper.ticked_ship is berth.ship and set_up.directions[berth.direction].isChecked()
    assert paper.window.game.fleet == fleet and speaker.heard == ["place"]


def test_a_ship_picked_in_the_dialog_can_still_move_along_itself(captain):
    press(captain.window, "F4")
    for berth in (*FLEET.berths, Berth.parse("carrier A3 east")):
        captain.place(berth)
    assert str(captain.window.game.fleet.berth(Ship.CARRIER)) == "carrier A3 east"


def test_a_ship_is_selected_in_the_panel_or_dragged_out_of_it(paper, speaker):
    window, panel = paper.window, paper.window.scene.left.panel
    click(window, panel.place_of(Escort.BOAT_3).center())
    assert paper.ticked_ship is Escort.BOAT_3 and not speaker.heard
    mouse(window, "Press", panel.place_of(Ship.CRUISER).center())
    paper.mouse("Move", "E5")
    paper.mouse("Release", "E5")
    assert str(window.game.fleet) == "cruiser E4 east"


@pytest.mark.parametrize("point", [(100, 200), (400, 150), (100, 30)])
def test_a_click_on_the_opening_screen_opens_set_up_and_places_nothing(captain, point):
    window = captain.window
    click(window, point)
    mouse(window, "DClick", (100, 250))
    assert window.placing.dialog.isVisible() and not window.game.fleet.berths


def test_two_clicks_fire_the_first_shot_but_a_double_click_does_not(captain):
    window, button = captain.window, captain.window.scene.quick_start.rect
    click(window, button.center())
    mouse(window, "DClick", button.topLeft())
    assert captain.battle and not captain.battle.shots
    click(window, button.center())
    assert captain.battle.shots


def test_the_button_can_be_let_go_of(captain):
    mouse(captain.window, "Press", captain.window.scene.quick_start.rect.center())
    mouse(captain.window, "Release", (100, 200))
    assert not captain.battle and not captain.window.placing.dialog.isVisible()


def test_quick_start_keeps_the_ships_that_were_placed(paper):
    paper.place(berth := Berth.parse("battleship E4 east"))
    press(paper.window, "F8")
    assert berth in paper.battle.fleet(Side.PLAYER).berths


def test_a_screen_reader_can_press_quick_start(captain):
    def buttons():
        shown = (each for each in captain.window.findChildren(StandIn) if each.isVisible())
        return [each for each in shown if each.accessibleName().startswith("Quick Start")]

    until(buttons)
    buttons()[0].click()
    assert captain.battle
    until(lambda: not buttons())


@pytest.mark.parametrize("under_way", [True, False])
def test_set_up_leaves_an_earlier_review_unless_a_battle_is_under_way(captain, under_way):
    window = captain.window
    earlier = replace(window.game.with_fleet(FLEET).start(Rules()), id="earlier", given_up=True)
    if under_way:
        press(window, "F8")
    window.review.open(earlier)
    press(window, "F4")
    assert window.form.actionSetUp.isEnabled() != under_way
    assert window.state.is_in(Phase.REVIEWING if under_way else Phase.PLACING)
