"""The three faces, as Qt shows them, against their glyph sheets."""

import shutil
import string
import subprocess
import sys
from collections import Counter, defaultdict

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QFontDatabase,
    QFontInfo,
    QFontMetricsF,
    QImage,
    QPainter,
    QRawFont,
    QTextLayout,
)

from qtretro.shell.style.assets import Face, font, install_fonts
from qtretro_dev.generate.accents import characters
from qtretro_dev.generate.lettering import read_sheet
from tests.desk import ROOT

FONTS = ROOT / "resources" / "fonts"
LATIN = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x180)])) + "–—‘’“”…•€−←↑→↓♣♦♥♠"
CYRILLIC = "".join(map(chr, range(0x400, 0x460))) + "Ґґ"
RUSSIAN = "".join(map(chr, range(0x410, 0x450)))
REPERTOIRE = LATIN + CYRILLIC + "№„‚‹›ẞ\u2009\u202f"
PRINTED = REPERTOIRE.replace("\u00ad", "")  # Qt hides a soft hyphen within a line.
CELLS = {Face.SYSTEM: (13, 3), Face.DIALOG: (11, 2), Face.SMALL: (11, 2)}
MARGIN = 2  # Round the cell, to catch ink that strays from it.

every_face = pytest.mark.parametrize("face", Face, ids=lambda face: face.name)


@pytest.fixture(scope="module", autouse=True)
def installed(qapp):
    install_fonts()


@pytest.fixture(scope="module")
def sources():
    sheets = map(read_sheet, FONTS.glob("*.txt"))
    glyphs = {sheet.family: characters(sheet) for sheet in sheets}
    return {face: glyphs[face.value[0]] for face in Face}


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FONTS, tmp_path / "fonts")


def generate(*arguments):
    command = [sys.executable, "-m", "qtretro_dev.generate.fonts", *arguments]
    return subprocess.run(
        command, cwd=ROOT / "packaging", capture_output=True, text=True, check=False
    )


def paper(face, width, zoom=1):
    size = width + 2 * MARGIN, sum(CELLS[face]) + 2 * MARGIN
    image = QImage(size[0] * zoom, size[1] * zoom, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(zoom)
    image.fill(Qt.GlobalColor.white)
    return image


def rendered(face, text, zoom=1, underline=False):
    lettering = font(face)
    lettering.setUnderline(underline)
    image = paper(face, round(QFontMetricsF(lettering).horizontalAdvance(text)), zoom)
    with QPainter(image) as painter:
        painter.setFont(lettering)
        painter.drawText(MARGIN, MARGIN + CELLS[face][0], text)
    return image


def ink(face, text, **options):
    """The dark pixels, from the pen's place; y is 0 just above the baseline and rises."""
    image = rendered(face, text, **options)
    return frozenset(
        (x - MARGIN, MARGIN + CELLS[face][0] - 1 - y)
        for x in range(image.width())
        for y in range(image.height())
        if image.pixel(x, y) != 0xFFFFFFFF
    )


@every_face
def test_the_face_covers_the_repertoire(face):
    assert QFontInfo(font(face)).family() == face.value[0]
    raw = QRawFont.fromFont(font(face))
    assert [c for c in REPERTOIRE if not raw.supportsCharacter(ord(c))] == []


@every_face
def test_the_metrics_are_whole_pixels(face):
    metrics = QFontMetricsF(font(face))
    assert (metrics.ascent(), metrics.descent()) == CELLS[face]
    assert (metrics.height(), metrics.leading()) == (face.value[1], 0)
    assert all(metrics.horizontalAdvance(c).is_integer() for c in PRINTED)


@pytest.mark.parametrize(
    ("face", "capital", "small", "stem", "digit"),
    [(Face.SYSTEM, 10, 7, 2, 8), (Face.DIALOG, 9, 6, 2, 7), (Face.SMALL, 9, 6, 1, 6)],
)
def test_the_proportions(face, capital, small, stem, digit):
    assert {y for _, y in ink(face, "HOT")} == set(range(capital))
    assert {y for _, y in ink(face, "xen")} == set(range(small))
    assert len({x for x, _ in ink(face, "l")}) == stem
    assert {QFontMetricsF(font(face)).horizontalAdvance(c) for c in string.digits} == {digit}


@every_face
def test_the_underline_is_one_pixel_thick_and_one_below_the_baseline(face):
    assert {y for _, y in ink(face, "H", underline=True) - ink(face, "H")} == {-2}


@every_face
@pytest.mark.parametrize("zoom", [1, 2, 3, 4])
def test_rendered_pixels_equal_the_source_glyphs(face, zoom, sources):
    expected = paper(face, sum(sources[face][c].advance for c in PRINTED))
    pen = MARGIN
    for glyph in map(sources[face].get, PRINTED):
        for x, y in glyph.ink:
            expected.setPixel(pen + x, MARGIN + CELLS[face][0] - 1 - y, 0xFF000000)
        pen += glyph.advance
    assert rendered(face, PRINTED, zoom) == expected.scaled(expected.size() * zoom)


@every_face
def test_every_glyph_keeps_to_its_cell(face, sources):
    ascent, descent = CELLS[face]
    for character, glyph in sources[face].items():
        assert glyph.ink or character.isspace()
        assert all(0 <= x < glyph.advance and -descent <= y < ascent for x, y in glyph.ink)


@every_face
@pytest.mark.parametrize(
    ("script", "alike"),
    # Capital eth and D with a stroke are alike in all type.
    [(LATIN + "ẞ", ["ÐĐ"]), (CYRILLIC + string.digits, [])],
    ids=["Latin", "Cyrillic"],
)
def test_no_two_letters_or_digits_share_a_shape(face, script, alike):
    shapes = defaultdict(str)
    for character in filter(str.isalnum, script):
        pixels = ink(face, character)
        left = min(x for x, _ in pixels)
        shapes[frozenset((x - left, y) for x, y in pixels)] += character
    assert [twins for twins in shapes.values() if len(twins) > 1] == alike


@every_face
def test_cyrillic_shares_the_latin_shapes_and_heights(face, sources):
    assert rendered(face, "АВЕКМНОРСТХ аеёіїорсух") == rendered(face, "ABEKMHOPCTX aeëiïopcyx")
    glyphs = sources[face]
    assert {glyphs[c].top for c in RUSSIAN[:32] if c != "Й"} == {glyphs["H"].top}
    assert {glyphs[c].top for c in RUSSIAN[32:] if c not in "бйф"} == {glyphs["x"].top}
    assert [c for c in RUSSIAN if glyphs[c].bottom] == list("ДЦЩдруфцщ")


@pytest.mark.parametrize("letter", "ЖФШЩЫЮжмфшщыю")
def test_bold_leaves_the_wide_cyrillic_letters_open(letter, sources):
    def most_strokes(face):
        pixels = sources[face][letter].ink
        return max(Counter(y for x, y in pixels if (x - 1, y) not in pixels).values())

    assert min(most_strokes(face) for face in Face) >= 3


@every_face
def test_the_face_declares_cyrillic(face):
    systems = QRawFont.fromFont(font(face)).supportedWritingSystems()
    assert QFontDatabase.WritingSystem.Cyrillic in systems


@every_face
def test_the_space_between_groups_of_digits_is_narrow(face):
    width = QFontMetricsF(font(face)).horizontalAdvance
    assert 0 < width("\u202f") == width("\u2009") < width(" ")


@every_face
@pytest.mark.parametrize("alphabet", [string.ascii_letters, RUSSIAN], ids=["English", "Russian"])
def test_neighbouring_letters_never_touch(face, alphabet, sources):
    letters = {c: sources[face][c] for c in alphabet + string.digits}
    for first, glyph in letters.items():
        edge = {y + dy for x, y in glyph.ink if x == glyph.advance - 1 for dy in (-1, 0, 1)}
        for second, following in letters.items():
            assert not any((0, y) in following.ink for y in edge), first + second


@every_face
@pytest.mark.parametrize("name", ["Ελένη", "李明"])
def test_other_scripts_fall_back_to_a_system_font(face, name, qapp):
    system = QFontMetricsF(qapp.font())
    if not all(system.inFontUcs4(ord(c)) for c in name):
        pytest.skip("No font on this machine has the script")
    layout = QTextLayout(name, font(face))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    assert all(index for run in layout.glyphRuns() for index in run.glyphIndexes())
    assert len({ink(face, c) for c in name}) == len(name)


@pytest.mark.slow
def test_the_committed_fonts_are_fresh():
    result = generate("--check")
    assert result.returncode == 0, result.stderr


@pytest.mark.slow
def test_an_edited_sheet_is_stale_until_it_is_built(folder):
    sheet = folder / "system.txt"
    sheet.write_bytes(sheet.read_bytes().replace(b"######", b"##..##", 1))
    result = generate("--check", "--folder", folder)
    assert result.returncode == 1
    assert "system.ttf is stale" in result.stderr
    assert (folder / "system.ttf").read_bytes() == (FONTS / "system.ttf").read_bytes()
    assert generate("--folder", folder).returncode == 0
    assert (folder / "system.ttf").read_bytes() != (FONTS / "system.ttf").read_bytes()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b"######", b"#####", "must be a rectangle"),
        (b"ascent 11", b"ascent 12", "needs 14 rows"),
        (b"ascent 11\n", b"", "ascent"),
        (b"U+0020", b"A", "A is drawn twice"),
        (b"ogonek", b"tail", "draw 'ogonek'"),
    ],
)
def test_a_faulty_sheet_is_explained(folder, old, new, message):
    sheet = folder / "small.txt"
    sheet.write_bytes(sheet.read_bytes().replace(b"\r", b"").replace(old, new, 1))
    result = generate("--folder", folder)
    assert result.returncode == 1
    assert message in result.stderr
    assert "Traceback" not in result.stderr


def test_menus_have_the_signs_that_macos_gives_to_keys():
    raw = QRawFont.fromFont(font(Face.SYSTEM))
    assert [sign for sign in "⌘⌥⇧⌃⎋↵⌤⌫↖←↑→↓" if not raw.supportsCharacter(ord(sign))] == []
