"""Draw contact sheets of the art, the lettering and the windows into build/sheets."""

import argparse

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QFontMetrics, QImage, QPainter, QPixmap

from qtretro.app.application import make_application
from qtretro.core.languages import languages
from qtretro.core.resources import RESOURCES
from qtretro.golf.model.cards import DECK, KING, QUEEN, Card, Suit
from qtretro.golf.model.options import Back
from qtretro.golf.view import art
from qtretro.golf.view.indices import DRAWN
from qtretro.shell.style import colours
from qtretro.shell.style.assets import Face, font, picture
from qtretro_dev.generate.accents import CYRILLIC
from tests.gallery.pseudo import PSEUDO, speak
from tests.gallery.tour import ROOT, gallery

SHEETS = ROOT / "build" / "sheets"
_GAP = 6
_ON_A_SHEET = {"windows": 9, "help": 12, "dialogs": 20, "menus": 60}


def _save(name: str, parts: list[QPixmap], width: int, ground: QColor, zoom: int = 2) -> None:
    """Lay the parts out in rows."""
    places, x, y, bottom = [], _GAP, _GAP, 0
    for part in parts:
        if x + part.width() > width:
            x, y = _GAP, bottom
        places.append(QPoint(x, y))
        x, bottom = x + part.width() + _GAP, max(bottom, y + part.height() + _GAP)
    sheet = QImage(width, bottom, QImage.Format.Format_RGB32)
    sheet.fill(ground)
    with QPainter(sheet) as painter:
        for place, part in zip(places, parts, strict=True):
            painter.drawPixmap(place, part)
    file = SHEETS / f"{name}.png"
    if not sheet.scaled(sheet.size() * zoom).save(str(file)):
        raise OSError(f"cannot write {file}")
    print(file)


def _specimen(face: Face) -> QPixmap:
    codes = *range(0x21, 0x180), *CYRILLIC
    letters = "".join(chr(code) for code in codes if chr(code).isprintable()) + "№ẞ„“‚‘‹›"
    lines = [letters[start : start + 48] for start in range(0, len(letters), 48)]
    english = f"{face.value[0]}: Five dozen quick jabs vex the gloomy wharf pilot"
    russian = "Южный эсминец ещё вчера шёл в объезд рифа, где тихо кружат чайки и пляшут яхты"
    text = "\n".join([english, russian, *lines])
    result = QPixmap(620, QFontMetrics(font(face)).size(0, text).height() + _GAP)
    result.fill(colours.WHITE)
    with QPainter(result) as painter:
        painter.setFont(font(face))
        painter.drawText(result.rect(), Qt.AlignmentFlag.AlignLeft, text)
    return result


def _draw_art() -> None:
    deck = [card for suit in Suit for card in DECK if card.suit is suit]
    backs = [art.back(design) for design in Back]
    for name, four in (("cards", False), ("cards-four-colour", True)):
        faces = [art.face(card, four) for card in deck]
        _save(name, faces + backs, 13 * (art.CARD_WIDTH + _GAP) + _GAP, colours.GREEN)
    # Each index that is drawn, on a queen.
    lettered = [art.face(Card(QUEEN, Suit.HEARTS), indices=(each,) * KING) for each in DRAWN]
    _save("card-indices", lettered, 10 * (art.CARD_WIDTH + _GAP) + _GAP, colours.GREEN)
    files = sorted((RESOURCES / "destroyer").glob("*.xpm"))
    _save("ships", [picture(f"destroyer/{file.stem}") for file in files], 800, colours.NAVY)
    _save("lettering", [_specimen(face) for face in Face], 640, colours.WHITE, 3)


def _draw_gallery(language: str) -> None:
    speak(language)
    groups: dict[str, list[QPixmap]] = {}
    for name, widget in gallery():
        kind = "dialogs" if widget.inherits("QDialog") else "menus"
        if widget.inherits("QMainWindow"):
            kind = "help" if name.startswith("help") else "windows"
        groups.setdefault(kind, []).append(widget.grab())
    for kind, parts in groups.items():
        count = _ON_A_SHEET[kind]
        for page, first in enumerate(range(0, len(parts), count), 1):
            _save(f"{language}-{kind}-{page}", parts[first : first + count], 1980, colours.GREY, 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    offered = [*languages(), PSEUDO]
    parser.add_argument("language", nargs="?", choices=offered, help="all of them by default")
    chosen = parser.parse_args().language
    app = make_application(1, offscreen=True)
    SHEETS.mkdir(parents=True, exist_ok=True)
    _draw_art()
    for language in [chosen] if chosen else offered:
        _draw_gallery(language)
    app.shutdown()


if __name__ == "__main__":
    main()
