"""A language's own letters on the cards."""

import pytest
from PySide6.QtGui import QImage, QPainter

from qtretro.golf.model.cards import DECK, JACK, KING, Card, Suit
from qtretro.golf.model.options import Options
from qtretro.golf.play.title import title
from qtretro.golf.play.victory import victory
from qtretro.golf.view import art, layout
from qtretro.golf.view.indices import DRAWN, local_indices
from qtretro.shell.language import translate_with, use_language
from qtretro.shell.style.assets import picture
from qtretro.storage.store import Store
from tests.golf.view.test_art import pixels
from tests.player import click, dialog, press

GERMAN, FRENCH, RUSSIAN = "A B D K", "A V D R", "Т В Д К"


@pytest.fixture
def speak(qapp):
    """Take up a language that differs from English only in its card letters."""

    def speak(letters):
        translate_with(lambda _, text, note, n: letters if note.startswith("card ind") else text)

    yield speak
    use_language("en")


def seen(window, part):
    return window.stage.viewport().grab(window.stage.mapFromScene(part).boundingRect()).toImage()


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        (GERMAN, "ABDK"),
        (FRENCH, "AVDR"),
        (RUSSIAN, "TBДK"),
        ("E Kn D K", "AJDK"),
        ("A K D H", "AJQK"),
        ("A 2 D K", "AJQK"),
        ("B D K", "AJQK"),
    ],
)
def test_a_letter_that_is_not_drawn_or_would_mislead_stays_english(speak, given, shown):
    speak(given)
    ace, *numbers, jack, queen, king = local_indices()
    assert ace + jack + queen + king == shown
    assert numbers == [str(rank) for rank in range(2, JACK)]


def test_every_index_can_be_told_apart_in_a_fan(qapp):
    assert picture("cards/ranks").width() == 11 * len(DRAWN)
    faces = [art.face(Card(JACK, Suit.CLUBS), indices=(each,) * KING) for each in DRAWN]
    assert len({pixels(face.copy(0, 0, 13, 22)) for face in faces}) == len(DRAWN)


def test_only_aces_and_courts_change(speak):
    speak(RUSSIAN)
    local = {card: art.face(card, indices=local_indices()) for card in DECK}
    changed = {card.rank for card in DECK if pixels(local[card]) != pixels(art.face(card))}
    # The Russian king has a K too.
    assert changed == {1, 11, 12}


def test_the_option_changes_the_table_and_still_to_draw_at_once(speak, golf):
    speak(FRENCH)
    window = golf(2)
    click(window, layout.PLAYED_PILE.center())
    parts = layout.stack_card(0, 0) | layout.stack_card(6, 4), layout.STILL_TO_DRAW
    english = [seen(window, part) for part in parts]
    press(window, "b", "l", "Return")
    assert window.session.options.local_letters
    assert all(seen(window, part) != before for part, before in zip(parts, english, strict=True))
    press(window, "b", "l", "Return")
    assert [seen(window, part) for part in parts] == english


def test_the_option_is_kept_and_leaves_the_board_text_alone(speak, golf, settings_file, qapp):
    speak(RUSSIAN)
    window = golf(2)
    press(window, "Ctrl+C")
    board = qapp.clipboard().text()
    qapp.clipboard().clear()
    press(window, "b", "l", "Return", "Ctrl+C")
    assert qapp.clipboard().text() == board and "Q" in board
    window.close()
    assert golf(store=Store(settings_file)).session.options.local_letters


def test_a_language_with_the_english_letters_has_no_such_option(golf):
    window = golf(2)
    press(window, "b")
    assert not dialog(window).form.localLetters.isVisible()
    press(window, "l", "Return")
    assert not window.session.options.local_letters


@pytest.mark.parametrize("frames", [title, lambda options: victory(options, "")])
def test_the_title_and_the_victory_follow_the_option(speak, frames):
    def still(options):
        image = QImage(640, 480, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            frames(options)(painter, 3)
        return image

    english = still(Options())
    speak(GERMAN)
    assert still(Options()) == english != still(Options(local_letters=True))
