"""Read the glyph sheets in resources/fonts."""

from dataclasses import dataclass
from pathlib import Path

Pixel = tuple[int, int]  # From the pen's place: x rightwards, y upwards, 0 just above the baseline.


@dataclass(frozen=True)
class Glyph:
    advance: int
    ink: frozenset[Pixel]

    @property
    def left(self) -> int:
        return min((x for x, _ in self.ink), default=0)

    @property
    def right(self) -> int:
        return max((x + 1 for x, _ in self.ink), default=0)

    @property
    def top(self) -> int:
        return max((y + 1 for _, y in self.ink), default=0)

    @property
    def bottom(self) -> int:
        return min((y for _, y in self.ink), default=0)

    def moved(self, dx: int, dy: int = 0) -> "Glyph":
        return Glyph(self.advance + dx, frozenset((x + dx, y + dy) for x, y in self.ink))

    def smeared(self) -> "Glyph":
        """The bold of this glyph: itself, and itself again one pixel to the right."""
        if not self.ink:
            return self
        return Glyph(self.advance + 1, self.ink | {(x + 1, y) for x, y in self.ink})


@dataclass(frozen=True)
class Sheet:
    family: str
    ascent: int
    descent: int
    glyphs: dict[str, Glyph]


def read_sheet(file: Path) -> Sheet:
    """What a sheet draws, over the smeared glyphs of another sheet if it names one."""
    lines = [
        line.strip()
        for line in file.read_text(encoding="utf-8").splitlines()
        if not line.startswith(";")
    ]
    head, *strips = "\n".join(lines).strip().split("\n\n")
    settings = dict(line.split(maxsplit=1) for line in head.splitlines())
    if missing := {"family", "ascent", "descent"} - settings.keys():
        raise ValueError(f"{file.name}: the heading lacks {', '.join(sorted(missing))}")
    ascent, descent = int(settings["ascent"]), int(settings["descent"])
    glyphs: dict[str, Glyph] = {}
    for strip in strips:
        names, *rows = (line.split() for line in strip.strip().splitlines())
        if len(rows) != ascent + descent or any(len(row) != len(names) for row in rows):
            raise ValueError(
                f"{file.name}: the strip that starts with {names[0]} needs "
                f"{ascent + descent} rows of {len(names)} glyphs"
            )
        for name, *drawing in zip(names, *rows, strict=True):
            key = chr(int(name[2:], 16)) if name.startswith("U+") else name
            if key in glyphs:
                raise ValueError(f"{file.name}: {name} is drawn twice")
            if len(set(map(len, drawing))) > 1 or set("".join(drawing)) - {"#", "."}:
                raise ValueError(f"{file.name}: {name} must be a rectangle of # and .")
            glyphs[key] = _glyph(drawing, ascent)
    if "smear" in settings:
        regular = read_sheet(file.with_name(settings["smear"]))
        glyphs = {name: glyph.smeared() for name, glyph in regular.glyphs.items()} | glyphs
    return Sheet(settings["family"], ascent, descent, glyphs)


def _glyph(drawing: list[str], ascent: int) -> Glyph:
    ink = frozenset(
        (x, ascent - 1 - y)
        for y, row in enumerate(drawing)
        for x, mark in enumerate(row)
        if mark == "#"
    )
    return Glyph(len(drawing[0]), ink)
