"""The XPM files: their colours, their sizes, and the shapes that tell them apart."""

from itertools import combinations

import pytest
from PySide6.QtGui import QImage

from qtretro.core.resources import RESOURCES

VGA = {
    *(0x000000, 0x800000, 0x008000, 0x808000, 0x000080, 0x800080, 0x008080, 0x808080),
    *(0xC0C0C0, 0xFF0000, 0x00FF00, 0xFFFF00, 0x0000FF, 0xFF00FF, 0x00FFFF, 0xFFFFFF),
}
PICTURES = sorted(
    file.relative_to(RESOURCES).with_suffix("").as_posix() for file in RESOURCES.rglob("*.xpm")
)
CELL = 26
SHIPS = {"carrier": 5, "battleship": 4, "cruiser": 3, "submarine": 3, "destroyer": 2}
MARKS = ["miss", "hit", "sunk", "latest"]
FRAMES = [f"{kind}-{number}" for kind in ("splash", "blast") for number in range(5)]
ICONS = ["destroyer", "manager", "control-panel", "help", "trophy"]
MESSAGE_ICONS = ["information", "question", "warning"]
SIZES = {
    **{f"destroyer/top-{ship}": (CELL * length, CELL) for ship, length in SHIPS.items()},
    **{f"destroyer/wreck-{ship}": (CELL * length, CELL) for ship, length in SHIPS.items()},
    **{f"destroyer/side-{ship}": (24 * length, 26) for ship, length in SHIPS.items()},
    **{f"destroyer/{name}": (CELL, CELL) for name in MARKS + FRAMES},
    **{f"icons/{name}": (32, 32) for name in ICONS + MESSAGE_ICONS},
    "destroyer/water": (104, 104),
    "destroyer/damage": (14, 14),
    "destroyer/title": (260, 260),
    "destroyer/victory": (240, 80),
    "destroyer/defeat": (240, 80),
}


def load(name):
    image = QImage(str(RESOURCES / f"{name}.xpm"))
    assert not image.isNull(), f"{name} does not load"
    return image


def shape(name):
    """The pixels that a picture covers, whatever their colour."""
    image = load(name)
    return {
        (x, y)
        for x in range(image.width())
        for y in range(image.height())
        if image.pixelColor(x, y).alpha()
    }


def overlap(first, second):
    """From 0 for shapes that share nothing to 1 for the same shape."""
    return len(first & second) / len(first | second)


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_uses_only_vga_colours(name):
    image = load(name).convertToFormat(QImage.Format.Format_ARGB32)
    colours = {pixel & 0xFFFFFF for pixel in set(image.constBits().cast("I")) if pixel >> 24}
    assert colours
    assert colours <= VGA


@pytest.mark.parametrize(("name", "size"), SIZES.items())
def test_a_picture_fits_its_place(name, size):
    assert load(name).size().toTuple() == size


@pytest.mark.parametrize("view", ["top", "wreck", "side"])
def test_each_ship_has_its_own_outline(view):
    shapes = {ship: shape(f"destroyer/{view}-{ship}") for ship in SHIPS}
    for first, second in combinations(SHIPS, 2):
        assert overlap(shapes[first], shapes[second]) < 0.8, (first, second)


@pytest.mark.parametrize("view", ["top", "wreck"])
@pytest.mark.parametrize("ship", SHIPS)
def test_a_ship_shows_in_every_cell_it_lies_on(view, ship):
    cells = [x // CELL for x, _ in shape(f"destroyer/{view}-{ship}")]
    assert min(cells.count(cell) for cell in range(SHIPS[ship])) > CELL * CELL / 5


@pytest.mark.parametrize(("first", "second"), list(combinations(MARKS, 2)))
def test_marks_differ_in_shape(first, second):
    assert overlap(shape(f"destroyer/{first}"), shape(f"destroyer/{second}")) < 0.5
