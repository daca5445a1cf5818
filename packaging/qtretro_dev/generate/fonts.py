"""Build the TrueType fonts in resources/fonts from the glyph sheets beside them."""

# fontTools ships no type information.
# mypy: disable-error-code="import-untyped"

import argparse
import io
import sys
from collections.abc import Iterator
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable

from qtretro_dev import ROOT
from qtretro_dev.generate.accents import characters
from qtretro_dev.generate.lettering import Glyph, Pixel, Sheet, read_sheet

FONTS = ROOT / "resources" / "fonts"
UNIT = 128  # Font units to a pixel. The em is the cell, so a pixel size of one cell is exact.
TIMESTAMP = 3_786_912_000  # 2024 in TrueType's seconds; fixed, so that builds are identical.


def contours(ink: frozenset[Pixel]) -> Iterator[list[Pixel]]:
    """The corners of each outline round the ink, clockwise, with no seams between pixels."""
    edges: set[tuple[Pixel, Pixel]] = set()
    for x, y in ink:
        corners = [(x, y), (x, y + 1), (x + 1, y + 1), (x + 1, y)]
        edges.update(zip(corners, corners[1:] + corners[:1], strict=True))
    edges -= {(end, start) for start, end in edges}
    while edges:
        first, here = min(edges)
        edges.remove((first, here))
        previous, outline = first, [first]
        while here != first:
            (x, y), dx, dy = here, here[0] - previous[0], here[1] - previous[1]
            # Turning right first keeps apart two pixels that meet only at a corner.
            right, ahead, left = (x + dy, y - dx), (x + dx, y + dy), (x - dy, y + dx)
            following = next(point for point in (right, ahead, left) if (here, point) in edges)
            edges.remove((here, following))
            if following != ahead:
                outline.append(here)
            previous, here = here, following
        yield outline


def _pen(glyph: Glyph) -> TTGlyphPen:
    pen = TTGlyphPen(None)
    for outline in contours(glyph.ink):
        first, *rest = ((x * UNIT, y * UNIT) for x, y in outline)
        pen.moveTo(first)
        for point in rest:
            pen.lineTo(point)
        pen.closePath()
    return pen


def _empty_box(height: int) -> Glyph:
    """Shown for a character that no font on the machine has."""
    box = {(x, y) for x in range(1, 6) for y in range(height)}
    return Glyph(7, frozenset(box - {(x, y) for x in range(2, 5) for y in range(1, height - 1)}))


def build(sheet: Sheet) -> bytes:
    drawn = dict(sorted(characters(sheet).items()))
    names = {character: f"uni{ord(character):04X}" for character in drawn}
    glyphs = {".notdef": _empty_box(drawn["H"].top)} | {names[c]: drawn[c] for c in drawn}

    builder = FontBuilder((sheet.ascent + sheet.descent) * UNIT, isTTF=True)
    # Flags: baseline at 0, left bearing at 0, whole-number sizes.
    builder.updateHead(created=TIMESTAMP, modified=TIMESTAMP, flags=0b1011, lowestRecPPEM=8)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(character): name for character, name in names.items()})
    builder.setupGlyf({name: _pen(glyph).glyph() for name, glyph in glyphs.items()})
    builder.setupHorizontalMetrics(
        {name: (glyph.advance * UNIT, glyph.left * UNIT) for name, glyph in glyphs.items()}
    )
    _describe(builder, sheet)
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()


def _describe(builder: FontBuilder, sheet: Sheet) -> None:
    """Names and metrics. Each system reads its line height from a different table."""
    ascent, descent = sheet.ascent * UNIT, sheet.descent * UNIT
    postscript_name = sheet.family.replace(" ", "") + "-Regular"
    builder.setupHorizontalHeader(ascent=ascent, descent=-descent, lineGap=0)
    builder.setupNameTable(
        {
            "copyright": "The qtretro authors",
            "familyName": sheet.family,
            "styleName": "Regular",
            "uniqueFontIdentifier": f"qtretro:{postscript_name}",
            "fullName": sheet.family,
            "version": "Version 1.000",
            "psName": postscript_name,
        }
    )
    builder.setupOS2(
        version=4,
        usWeightClass=400,
        fsType=0,  # Free to embed.
        fsSelection=0b1100_0000,  # Regular; use the typographic metrics.
        achVendID="NONE",
        sTypoAscender=ascent,
        sTypoDescender=-descent,
        sTypoLineGap=0,
        usWinAscent=ascent,
        usWinDescent=descent,
        sxHeight=sheet.glyphs["x"].top * UNIT,
        sCapHeight=sheet.glyphs["H"].top * UNIT,
        yStrikeoutSize=UNIT,
        yStrikeoutPosition=4 * UNIT,
        ulCodePageRange1=0b1001_0111,  # Western, Central European, Cyrillic, Turkish, Baltic.
    )
    # FreeType moves the underline down by half its thickness, which makes this one pixel.
    builder.setupPost(keepGlyphNames=False, underlinePosition=-UNIT // 2, underlineThickness=UNIT)
    gasp = builder.font["gasp"] = newTable("gasp")
    gasp.gaspRange = {0xFFFF: 0}  # Neither hint nor smooth, at any size.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if one is stale")
    parser.add_argument("--folder", type=Path, default=FONTS, help="where the sheets are")
    options = parser.parse_args()
    sources = sorted(options.folder.glob("*.txt"))
    if not sources:
        parser.error(f"there are no glyph sheets in {options.folder}")
    stale = []
    for source in sources:
        try:
            built = build(read_sheet(source))
        except ValueError as error:
            sys.exit(str(error))
        target = source.with_suffix(".ttf")
        if not options.check:
            target.write_bytes(built)
        elif not target.exists() or target.read_bytes() != built:
            stale.append(f"{target.name} is stale: run python packaging/dev.py generate")
    sys.exit("\n".join(stale) or None)


if __name__ == "__main__":
    main()
