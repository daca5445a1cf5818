"""Advice during a battle."""

from dataclasses import replace

import pytest
from PySide6.QtTest import QTest

from qtretro.core.move_list import MoveList
from qtretro.destroyer import Cell, Fleet, Ship, entry
from qtretro.destroyer.model.battle import Battle
from qtretro.destroyer.model.rules import Hits, Rules, Side
from qtretro.shell.game.today import local_date
from tests.destroyer.captain import FLEET, NEVER, until
from tests.player import colours, press

YELLOW = 0xFFFF00
OTHERS = "battleship J1 east, cruiser A1 east, submarine A8 east, destroyer J9 east"
FAR_OTHERS = "battleship A1 east, cruiser J1 east, submarine J8 east, destroyer A9 east"


def against(board, enemy, hits=Hits.ORDERED, pace_ms=NEVER):
    battle = Battle.start(Rules(hits=hits), 1, FLEET, Fleet.parse(enemy))
    game = replace(board(seed=1).window.game, fleet=FLEET, history=MoveList.replay(battle))
    return board(pace_ms, seed=1, game=game)


def advice(board, enemy, hits):
    """The right grid, and the odds behind it, after a hit on the carrier at E5."""
    captain = against(board, enemy, hits)
    captain.fire(["E5"])
    plain = captain.sees(captain.window.scene.right.grid.rect)
    press(captain.window, "F3")
    sea = captain.window.scene.right.grid
    until(lambda: sea.sight.odds)
    assert captain.sees(sea.rect) != plain
    return captain.sees(sea.rect), sea.sight.odds


def test_advice_is_the_same_for_fleets_that_look_the_same(board):
    one = advice(board, f"carrier E5 east, {OTHERS}", Hits.ORDERED)
    assert one == advice(board, f"carrier E5 north, {FAR_OTHERS}", Hits.ORDERED)


@pytest.mark.parametrize("hits", Hits)
def test_advice_uses_the_struck_part_only_under_ordered_hits(board, hits):
    stern = advice(board, f"carrier E5 east, {OTHERS}", hits)
    middle = advice(board, f"carrier E3 east, {OTHERS}", hits)
    assert (stern == middle) == (hits is Hits.RANDOM)
    if hits is Hits.ORDERED:
        far = Cell.parse("E9")
        assert stern[1][far] > middle[1][far] + 0.1


def test_advice_follows_each_shot(board):
    captain = against(board, f"carrier E5 east, {OTHERS}")
    sea, beside = captain.window.scene.right.grid, Cell.parse("E6")
    press(captain.window, "F3")
    until(lambda: sea.sight.odds)
    assert sea.sight.odds[beside] < 0.25
    captain.fire(["E5"])
    assert len(sea.sight.odds) == 99
    until(lambda: sea.sight.odds[beside] > 0.3)


def test_the_best_cell_is_yellow_after_a_shot_that_leaves_the_other_odds_as_they_were(board):
    captain = against(board, f"carrier E5 east, {OTHERS}", Hits.RANDOM, pace_ms=0)
    sea = captain.window.scene.right.grid
    carrier = captain.battle.fleet(Side.ENEMY).cells(Ship.CARRIER)
    # With the rest sunk, hits at E5 and E8 leave E6 and E7 certain, and E4 and E9 at evens.
    captain.fire([cell for cell in captain.ships if cell not in carrier] + ["E5", "E8", "E6"])
    captain.wait_for_turn()
    press(captain.window, "F3")
    until(lambda: sea.sight.odds)
    evens = captain.place_of(Side.ENEMY, "E4")
    assert YELLOW not in colours(captain.sees(evens))
    captain.fire(["E7"])
    until(lambda: YELLOW in colours(captain.sees(evens)))


def test_advice_that_is_put_off_at_once_never_arrives(board):
    captain = against(board, f"carrier E5 east, {OTHERS}")
    press(captain.window, "F3", "F3")
    QTest.qWait(200)
    assert not captain.window.scene.right.grid.sight.odds


def test_advice_marks_the_game_as_helped_even_after_a_restart(board):
    first = board()
    first.start()
    press(first.window, "F3", "F3")
    second = board()
    second.win()
    assert [
        each["helped"] for each in entry.report(second.window.store, local_date())["top10"]
    ] == [True]
