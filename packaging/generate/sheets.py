"""Draw contact sheets of the art, the lettering and the windows into build/sheets."""

from gallery import ROOT, gallery
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor, QFontMetrics, QImage, QPainter, QPixmap

from qtretro.app.application import make_application
from qtretro.core.resources import RESOURCES
from qtretro.golf.cards import DECK, Suit
from qtretro.golf.options import Back
from qtretro.golf.view import art
from qtretro.shell.style import colours
from qtretro.shell.style.assets import Face, font, picture

SHEETS = ROOT / "build" / "sheets"
_GAP = 6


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
    letters = "".join(chr(code) for code in range(0x21, 0x180) if chr(code).isprintable())
    lines = [letters[start : start + 48] for start in range(0, len(letters), 48)]
    text = "\n".join([f"{face.value[0]}: Five dozen quick jabs vex the gloomy wharf pilot", *lines])
    result = QPixmap(620, QFontMetrics(font(face)).size(0, text).height() + _GAP)
    result.fill(colours.WHITE)
    with QPainter(result) as painter:
        painter.setFont(font(face))
        painter.drawText(QRect(result.rect()), Qt.AlignmentFlag.AlignLeft, text)
    return result


def main() -> None:
    app = make_application(1, offscreen=True)
    SHEETS.mkdir(parents=True, exist_ok=True)
    deck = [card for suit in Suit for card in DECK if card.suit is suit]
    backs = [art.back(design) for design in Back]
    for name, four in (("cards", False), ("cards-four-colour", True)):
        faces = [art.face(card, four) for card in deck]
        _save(name, faces + backs, 13 * (art.CARD_WIDTH + _GAP) + _GAP, colours.GREEN)
    files = sorted((RESOURCES / "destroyer").glob("*.xpm"))
    _save("ships", [picture(f"destroyer/{file.stem}") for file in files], 800, colours.NAVY)
    _save("lettering", [_specimen(face) for face in Face], 640, colours.WHITE, 3)
    groups: dict[str, list[QPixmap]] = {}
    for _, widget in gallery():
        kind = "dialogs" if widget.inherits("QDialog") else "menus"
        groups.setdefault("windows" if widget.inherits("QMainWindow") else kind, []).append(
            widget.grab()
        )
    for name, parts in groups.items():
        _save(name, parts, 1480, colours.GREY)
    app.shutdown()


if __name__ == "__main__":
    main()
