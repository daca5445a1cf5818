"""What the grids and the fleet panels draw from a Sight."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from qtretro.destroyer import Cell, Fleet
from qtretro.destroyer.model.board.chart import Chart
from qtretro.destroyer.model.board.grid import cells_of
from qtretro.destroyer.model.board.variant import FLEETS, Variant
from qtretro.destroyer.view.scene import DestroyerScene
from qtretro.destroyer.view.sight import Sight
from tests.player import VGA, colours

pytestmark = pytest.mark.usefixtures("qapp")

SIDE_BY_SIDE = Fleet.parse("carrier A1 east, battleship B1 east")
B2 = Cell.parse("B2")


def sight_of(fleet, cells, variant, **more):
    chart = Chart(variant=variant)
    for cell in cells:
        chart = chart.after(cell, fleet.answer(cell, chart))
    wrecks = tuple(berth for berth in fleet.berths if chart.is_sunk(berth.ship))
    damage = {ship: list(range(chart.hits(ship).bit_count())) for ship in variant.vessels}
    return Sight(wrecks, chart, damage, **more)


def picture(scene, rect):
    image = QImage(rect.size(), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        scene.render(painter, QRectF(image.rect()), QRectF(rect))
    return image


def drawn(sight, cell=None, *, high_contrast=False):
    scene = DestroyerScene()
    scene.use_high_contrast(high_contrast)
    scene.right.show("", sight)
    scene.settle()
    return picture(scene, scene.right.grid.place_of(cell) if cell else scene.right.rect)


def shape(image):
    """Which pixels are not black, whatever their colour."""
    points = ((x, y) for x in range(image.width()) for y in range(image.height()))
    return {point for point in points if image.pixel(*point) & 0xFFFFFF}


def test_every_mark_has_a_shape_of_its_own():
    apart = Variant("four", touching=False, named_hits=False)
    boat = Fleet.parse("boat A1 east", apart)
    sights = [
        Sight(),
        Sight(called=(B2,)),
        Sight(pencil=frozenset({B2})),
        Sight(best=(B2,)),
        sight_of(boat, ["A1"], apart),
        sight_of(boat, ["B2", "J1"], apart),
        sight_of(SIDE_BY_SIDE, ["B2", "J1"], Variant(named_hits=False)),
    ]
    shapes = [shape(drawn(sight, B2, high_contrast=True)) for sight in sights]
    assert all(len(one ^ other) > 20 for one, other in combinations(shapes, 2))


@pytest.mark.parametrize("named", [True, False])
def test_flames_tell_whose_they_are_only_where_hits_are_named(named):
    swapped = Fleet.parse("carrier B1 east, battleship A1 east")
    sights = (sight_of(f, ["A2", "B2"], Variant(named_hits=named)) for f in (SIDE_BY_SIDE, swapped))
    one, other = (shape(drawn(sight, B2, high_contrast=True)) for sight in sights)
    assert (one != other) == named


@pytest.mark.parametrize("ships", FLEETS)
def test_the_panel_has_room_for_every_ship_and_wrecks_are_colourless(ships):
    variant, scene = Variant(ships), DestroyerScene()
    fleet, panel = Fleet.random(Random(1), variant), scene.right.panel
    scene.right.show("", sight_of(fleet, [], variant))
    places = [panel.place_of(ship) for ship in variant.vessels]
    assert all(map(panel.rect.contains, places))
    assert not any(one.intersects(other) for one, other in combinations(places, 2))
    hulls = [cell for berth in fleet.berths for cell in berth.cells]
    scene.right.show("", sight_of(fleet, hulls, variant))
    assert all(colours(picture(scene, place)) == {0xFFFFFF, 0xC0C0C0} for place in places)
    assert colours(picture(scene, scene.right.rect)) <= VGA


def test_the_answers_to_a_blind_salvo_burst_together():
    scene, cells = DestroyerScene(), [Cell.parse(name) for name in ("A1", "E5", "J9")]
    scene.right.show("", Sight(called=tuple(cells[:2])))
    scene.right.show("", sight_of(SIDE_BY_SIDE, cells, Variant()))
    bursting = [picture(scene, scene.right.grid.place_of(cell)) for cell in cells]
    scene.settle()
    for cell, burst in zip(cells, bursting, strict=True):
        assert picture(scene, scene.right.grid.place_of(cell)) != burst


@settings(max_examples=12, deadline=None, derandomize=True)
@given(
    st.builds(Variant, st.sampled_from(list(FLEETS)), st.booleans(), st.booleans()), st.integers()
)
def test_a_board_that_was_painted_shot_by_shot_is_as_one_painted_afresh(variant, seed):
    rng, scene = Random(seed), DestroyerScene()
    fleet, fired, sight = Fleet.random(rng, variant), [], Sight(incoming=Chart(variant=variant))
    for _ in range(9):
        free = cells_of(sight.incoming.unshot)
        fired.append(rng.choice([cell for cell in free if fleet.ship_at(cell)]))
        called, pencil, best = (tuple(rng.sample(free, 2)) for _ in range(3))
        sight = sight_of(fleet, fired, variant, called=called, best=best)
        scene.right.show("", sight := replace(sight, pencil=frozenset(pencil)))
        scene.settle()
        shown = picture(scene, scene.right.rect)
    assert shown == drawn(sight)
