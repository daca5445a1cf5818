"""Compose the characters that a sheet does not draw from the letters and accents that it does."""

import unicodedata

from qtretro_dev.generate.lettering import Glyph, Sheet

LATIN = range(0xA0, 0x180)  # Latin-1 and Latin Extended-A.
CYRILLIC = [*range(0x400, 0x460), 0x490, 0x491]
NARROW_NO_BREAK_SPACE = 0x202F  # French groups digits with it.
# Each of these Cyrillic letters has the shape of the Latin one under it.
ALIASES = dict(zip("АВЕЅІЈКМНОРСТХаеѕіїјкорсухћ", "ABESIJKMHOPCTXaesiïjĸopcyxħ", strict=True))
ABOVE = {
    "\u0300": "grave",
    "\u0301": "acute",
    "\u0302": "circumflex",
    "\u0303": "tilde",
    "\u0304": "macron",
    "\u0306": "breve",
    "\u0307": "dot",
    "\u0308": "diaeresis",
    "\u030a": "ring",
    "\u030b": "double-acute",
    "\u030c": "caron",
}
BELOW = {"\u0327": "cedilla", "\u0328": "ogonek"}
DOTLESS = {"i": "ı", "j": "dotless-j"}
# Printers set these otherwise than Unicode decomposes them.
PRINTED_WITH = (
    dict.fromkeys("ĢĶķĻļŅņŖŗ", "comma")
    | dict.fromkeys("ďĽľť", "apostrophe")
    | {"ģ": "turned-comma"}
)
SIDE_BY_SIDE = {
    "\u00a0": [" "],
    "\u00ad": ["-"],
    "¨": ["diaeresis"],
    "¯": ["macron"],
    "´": ["acute"],
    "¸": ["cedilla"],
    "Đ": ["Ð"],
    "Ĳ": ["I", "J"],
    "ĳ": ["i", "j"],
    "ŉ": ["apostrophe", "n"],
    "\u202f": ["\u2009"],
}


def characters(sheet: Sheet) -> dict[str, Glyph]:
    """Every character of the face. One that the sheet draws is never composed."""
    result = {name: glyph for name, glyph in sheet.glyphs.items() if len(name) == 1}
    for character in map(chr, [*LATIN, *CYRILLIC, NARROW_NO_BREAK_SPACE]):
        if character not in result:
            try:
                result[character] = _compose(sheet, character)
            except KeyError as missing:
                raise ValueError(f"{sheet.family}: draw {missing} for {character}") from None
    return result


def _compose(sheet: Sheet, character: str) -> Glyph:
    if latin := ALIASES.get(character):
        return sheet.glyphs.get(latin) or _compose(sheet, latin)
    if character in SIDE_BY_SIDE:
        row = Glyph(0, frozenset())
        for name in SIDE_BY_SIDE[character]:
            part = sheet.glyphs[name].moved(row.advance)
            row = Glyph(part.advance, row.ink | part.ink)
        return row
    base, *marks = list(unicodedata.normalize("NFD", character))
    if not marks:
        raise KeyError(character)
    base = ALIASES.get(base, base)
    name = PRINTED_WITH.get(character) or (ABOVE | BELOW)[marks[0]]
    letter, accent = sheet.glyphs[base], sheet.glyphs[name]
    if name == "apostrophe":
        shoulder = max(x for x, y in letter.ink if y >= accent.bottom - 1)
        accent = accent.moved(shoulder + 2 - accent.left)
    elif name == "ogonek":
        accent = accent.moved(max(x + 1 for x, y in letter.ink if y == 0) - accent.right)
    elif accent.bottom < 0:
        accent = _centred(accent, letter)
    else:
        letter, accent = _stacked(sheet, sheet.glyphs[DOTLESS.get(base, base)], accent)
    # An accent wider than its letter takes more room, so as not to touch the neighbours.
    gap = 0 if sheet.glyphs["H"].left else 1
    whole = Glyph(max(letter.advance, accent.right + gap), letter.ink | accent.ink)
    return whole.moved(max(0, -whole.left))


def _stacked(sheet: Sheet, letter: Glyph, accent: Glyph) -> tuple[Glyph, Glyph]:
    """A letter and the accent over it, both within the cell."""
    height = accent.top - accent.bottom
    # The ring, three rows high, may touch its letter; the others keep a row clear.
    if letter.top + min(height + 1, 3) > sheet.ascent:
        letter = _shortened(letter)
    bottom = min(letter.top + 1, sheet.ascent - height)
    # On L and h the accent belongs over the stem.
    crown = Glyph(0, frozenset((x, y) for x, y in letter.ink if y >= letter.top - 2))
    narrow = crown.right - crown.left <= 2
    return letter, _centred(accent, crown if narrow else letter).moved(0, bottom - accent.bottom)


def _centred(accent: Glyph, letter: Glyph) -> Glyph:
    return accent.moved((letter.left + letter.right - accent.left - accent.right + 1) // 2)


def _shortened(letter: Glyph) -> Glyph:
    """The letter one row lower, by leaving out a row that repeats its neighbours."""

    def row(height: int) -> set[int]:
        return {x for x, y in letter.ink if y == height}

    cut = max(range(1, letter.top), key=lambda y: (row(y) == row(y - 1), row(y) == row(y + 1)))
    ink = frozenset((x, y - (y > cut)) for x, y in letter.ink if y != cut)
    return Glyph(letter.advance, ink)
