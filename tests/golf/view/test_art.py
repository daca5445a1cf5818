import pytest
from PySide6.QtGui import QImage, QPixmapCache

from qtretro.golf.model.cards import ACE, DECK, JACK, Card, Suit
from qtretro.golf.model.options import Back
from qtretro.golf.view import art
from qtretro.shell.style.assets import picture

pytestmark = pytest.mark.usefixtures("qapp")

CLEAR = 0
BLACK, WHITE, RED, BLUE, GREEN = 0xFF000000, 0xFFFFFFFF, 0xFFFF0000, 0xFF0000FF, 0xFF008000
VGA = {
    0xFF000000 | colour
    for row in (
        (0x000000, 0x800000, 0x008000, 0x808000, 0x000080, 0x800080, 0x008080, 0x808080),
        (0xC0C0C0, 0xFF0000, 0x00FF00, 0xFFFF00, 0x0000FF, 0xFF00FF, 0x00FFFF, 0xFFFFFF),
    )
    for colour in row
}


def pixels(pixmap):
    """Every pixel, row after row."""
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
    return tuple(image.constBits().cast("I"))


def where(pixmap, wanted):
    width = pixmap.width()
    return {(i % width, i // width) for i, colour in enumerate(pixels(pixmap)) if wanted(colour)}


def inked(pixmap):
    return where(pixmap, lambda colour: colour not in (WHITE, CLEAR))


def blots(points):
    """The groups of points that touch, if only at a corner."""
    left, result = set(points), []
    while left:
        blot = [left.pop()]
        for x, y in blot:
            near = left & {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
            left -= near
            blot.extend(near)
        result.append(blot)
    return result


@pytest.fixture
def every_card():
    faces = [art.face(card, four_colour) for card in DECK for four_colour in (False, True)]
    return faces + [art.back(name) for name in Back]


def test_cards_are_71_by_96(every_card):
    assert {card.size().toTuple() for card in every_card} == {(71, 96)}
    assert (art.CARD_WIDTH, art.CARD_HEIGHT) == (71, 96)


def test_three_pixels_are_cut_from_each_corner(every_card):
    corner = {(0, 0), (1, 0), (0, 1)}
    cut = {(a, b) for x, y in corner for a in (x, 70 - x) for b in (y, 95 - y)}
    for card in every_card:
        assert where(card, lambda colour: colour == CLEAR) == cut


def test_cards_have_a_black_outline(every_card):
    for card in every_card:
        for edge in (2, 0, 67, 1), (2, 95, 67, 1), (0, 2, 1, 92), (70, 2, 1, 92):
            assert set(pixels(card.copy(*edge))) == {BLACK}


def test_cards_use_only_vga_colours(every_card):
    for card in every_card:
        assert set(pixels(card)) - VGA == {CLEAR}


@pytest.mark.parametrize("suit", Suit)
def test_a_card_has_as_many_pips_as_its_rank(suit):
    for rank in range(2 if suit is Suit.SPADES else ACE, JACK):
        between_indices = art.face(Card(rank, suit)).copy(14, 1, 43, 94)
        assert len(blots(inked(between_indices))) == rank


def test_lower_pips_are_upside_down():
    four = pixels(art.face(Card(4, Suit.HEARTS)))
    assert four == four[::-1]


def test_courts_are_the_same_after_a_half_turn():
    for card in DECK:
        if card.rank >= JACK:
            court = pixels(art.face(card))
            assert court == court[::-1], str(card)


def test_the_twelve_figures_differ():
    courts = [art.face(card) for card in DECK if card.rank >= JACK]
    assert len({pixels(court.copy(14, 5, 43, 43)) for court in courts}) == 12


@pytest.mark.parametrize("four_colour", [False, True])
@pytest.mark.parametrize("width, height", [(71, 96), (71, 22), (13, 48)])
def test_faces_differ_whole_stacked_and_fanned(width, height, four_colour):
    shown = {pixels(art.face(card, four_colour).copy(0, 0, width, height)) for card in DECK}
    assert len(shown) == 52


@pytest.mark.parametrize(
    "suit, usual, four_colour",
    [
        (Suit.CLUBS, BLACK, GREEN),
        (Suit.DIAMONDS, RED, BLUE),
        (Suit.HEARTS, RED, RED),
        (Suit.SPADES, BLACK, BLACK),
    ],
)
def test_ink(suit, usual, four_colour):
    for option, ink in (False, usual), (True, four_colour):
        inside = art.face(Card(7, suit), option).copy(2, 2, 67, 92)
        assert set(pixels(inside)) == {WHITE, ink}


def test_the_backs_are_four_pictures_and_not_four_colourings():
    def pattern(name):
        first_seen = {}
        return tuple(first_seen.setdefault(c, len(first_seen)) for c in pixels(art.back(name)))

    assert len({pattern(name) for name in Back}) == 4


def test_a_face_is_kept_and_can_be_made_again():
    card = Card(ACE, Suit.SPADES)
    first = art.face(card)
    assert art.face(card).cacheKey() == first.cacheKey()
    QPixmapCache.clear()
    assert pixels(art.face(card)) == pixels(first)


@pytest.mark.parametrize(
    "name, size, other", [("golf/title", (640, 480), set()), ("icons/golf", (32, 32), {CLEAR})]
)
def test_title_and_icon(name, size, other):
    assert picture(name).size().toTuple() == size
    assert set(pixels(picture(name))) - VGA == other
