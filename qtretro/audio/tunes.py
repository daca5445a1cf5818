"""The tunes in resources/tunes/."""

from functools import cache

from qtretro.audio import tones
from qtretro.core.resources import RESOURCES


@cache
def tune(name: str, semitones: int = 0) -> list[tones.Note]:
    return tones.parse((RESOURCES / "tunes" / f"{name}.txt").read_text(encoding="utf-8"), semitones)
