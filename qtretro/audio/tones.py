"""A PC speaker: tunes in the notation of BASIC's PLAY statement, as square waves.

    A to G     a note; # or + after it sharpens, - flattens; then a length, then dots
    N0 to N84  a note by number, N37 being middle C and N0 a rest
    P4         a pause of that length
    O3 < >     the octave, 0 to 6, where 3 starts at middle C; one down; one up
    L8         the length of notes that give none: 1 is a whole note, 64 the shortest
    T120       quarter notes a minute, 32 to 255
    MN ML MS   notes sound for 7/8, all or 3/4 of their length
    '          a comment, to the end of the line

>>> [(round(note.hertz), note.seconds) for note in parse("T120 O3 ML A4 > A8.")]
[(440, 0.5), (880, 0.375)]
"""

import re
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from qtretro.core.resources import RESOURCES

TIMER_HERTZ = 1_193_182
LARGEST_DIVISOR = 0xFFFF
FULL_SCALE = 0x7FFF
# A square wave is far louder to the ear than speech or music of the same height.
LEVEL = 0.12
# Long enough to take the click off a note's ends, short enough to leave it a beep.
RAMP_SECONDS = 0.002

_STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_SOUNDING = {"MN": 7 / 8, "ML": 1.0, "MS": 3 / 4}
_RANGES = {"O": (0, 6), "L": (1, 64), "P": (1, 64), "T": (32, 255), "N": (0, 84)}
_CONCERT_A = 46
_COMMAND = re.compile(r"M[NLS]|[<>]|[A-G][#+-]?[0-9]*\.*|[PN][0-9]*\.*|[OLT][0-9]*|(?P<junk>\S)")


class TuneError(ValueError):
    """The text of a tune has a mistake."""


@dataclass(frozen=True)
class Note:
    """The timer chip's divisor, or 0 for a rest; the length; and how much of it sounds."""

    divisor: int
    seconds: float
    sounding: float = 1.0

    @property
    def hertz(self) -> float:
        return TIMER_HERTZ / self.divisor if self.divisor else 0.0


def parse(text: str, semitones: int = 0) -> list[Note]:
    """The notes of a tune, raised by `semitones`."""
    reader = _Reader(semitones)
    for number, line in enumerate(text.upper().splitlines(), start=1):
        for match in _COMMAND.finditer(line.partition("'")[0]):
            try:
                if match["junk"]:
                    raise TuneError("is not a command")
                reader.obey(match[0])
            except TuneError as error:
                where = f"line {number}, column {match.start() + 1}"
                raise TuneError(f"{where}: {match[0]!r} {error}") from None
    return reader.notes


@cache
def tune(name: str, semitones: int = 0) -> list[Note]:
    """The notes of resources/tunes/NAME.txt."""
    return parse((RESOURCES / "tunes" / f"{name}.txt").read_text(encoding="utf-8"), semitones)


def milliseconds(notes: Sequence[Note]) -> int:
    return round(1000 * sum(note.seconds for note in notes))


def _number(digits: str, kind: str) -> int:
    low, high = _RANGES[kind]
    if not digits or len(digits) > 3 or not low <= int(digits) <= high:
        raise TuneError(f"needs a number from {low} to {high}")
    return int(digits)


class _Reader:
    def __init__(self, semitones: int) -> None:
        self.notes: list[Note] = []
        self._semitones = semitones
        self._settings = {"O": 4, "L": 4, "T": 120}
        self._sounding = _SOUNDING["MN"]

    def obey(self, command: str) -> None:
        letter, argument, dots = command[0], command[1:].rstrip("."), command.count(".")
        octave, length = self._settings["O"], self._settings["L"]
        if command in _SOUNDING:
            self._sounding = _SOUNDING[command]
        elif letter in "<>":
            # As in BASIC, a step past either end stays there.
            low, high = _RANGES["O"]
            self._settings["O"] = min(high, max(low, octave + (1 if letter == ">" else -1)))
        elif letter in self._settings:
            self._settings[letter] = _number(argument, letter)
        elif letter == "P":
            self._add(None, _number(argument, "P"), dots)
        elif letter == "N":
            self._add(_number(argument, "N") or None, length, dots)
        else:
            accidental = {"#": 1, "+": 1, "-": -1}.get(argument[:1], 0)
            digits = argument.lstrip("#+-")
            key = 12 * octave + _STEPS[letter] + accidental + 1
            self._add(key, _number(digits, "L") if digits else length, dots)

    def _add(self, key: int | None, length: int, dots: int) -> None:
        # Each dot adds half of what the one before it added.
        seconds = 240 / self._settings["T"] / length * (2 - 0.5**dots)
        divisor = 0
        if key is not None:
            hertz = 440 * 2 ** ((key + self._semitones - _CONCERT_A) / 12)
            divisor = min(LARGEST_DIVISOR, max(1, round(TIMER_HERTZ / hertz)))
        self.notes.append(Note(divisor, seconds, self._sounding))


def _stretches(notes: Sequence[Note], rate: int) -> Iterator[tuple[float, int]]:
    """Each tone and silence as (hertz, frames), rounded so that errors do not add up."""
    clock, frame = 0.0, 0
    for note in notes:
        for hertz, share in ((note.hertz, note.sounding), (0.0, 1.0)):
            end = round((clock + note.seconds * share) * rate)
            if end > frame:
                # What the sample rate cannot carry would fold back as some other pitch.
                yield (hertz if hertz < rate / 2 else 0.0), end - frame
                frame = end
        clock += note.seconds


def _square(half_period: float, start: int, stop: int, height: int) -> "array[int]":
    """Frames `start` to `stop` of a square wave, made a run at a time for speed."""
    samples = array("h")
    half = int(start / half_period)
    frame = start
    while frame < stop:
        level = -height if half % 2 else height
        half += 1
        edge = half * half_period
        run_end = min(stop, int(edge))
        samples += array("h", [level]) * (run_end - frame)
        if run_end < stop:
            # An edge falls within a frame. Rounding it to one side would add a rasp.
            samples.append(round(level * (2 * (edge - run_end) - 1)))
        frame = run_end + 1
    return samples


class Voice:
    """One playing of a tune: 16-bit mono samples, made only as they are read."""

    def __init__(self, notes: Sequence[Note], rate: int, loudness: float = 1.0) -> None:
        self._rate = rate
        self._height = round(FULL_SCALE * LEVEL * loudness)
        self._ramp = round(rate * RAMP_SECONDS)
        self._stretches = _stretches(notes, rate)
        self._hertz, self._length = next(self._stretches, (0.0, 0))
        self._at = 0

    def read(self, frames: int) -> "array[int]":
        """The next samples; fewer than asked for means that the tune has ended."""
        samples = array("h")
        while self._length and len(samples) < frames:
            stop = min(self._length, self._at + frames - len(samples))
            samples += self._render(self._at, stop)
            self._at = stop
            if stop == self._length:
                self._hertz, self._length = next(self._stretches, (0.0, 0))
                self._at = 0
        return samples

    def release(self) -> "array[int]":
        """End the tune here. Returns the few samples that bring it to rest without a click."""
        self._stretches = iter(())
        self._length = min(self._length, self._at + self._ramp) if self._at else 0
        return self.read(self._ramp)

    def _render(self, start: int, stop: int) -> "array[int]":
        if not self._hertz:
            return array("h", [0]) * (stop - start)
        samples = _square(self._rate / self._hertz / 2, start, stop, self._height)
        for frame in range(start, min(stop, self._ramp)):
            samples[frame - start] = round(samples[frame - start] * frame / self._ramp)
        for frame in range(max(start, self._length - self._ramp), stop):
            left = self._length - 1 - frame
            samples[frame - start] = round(samples[frame - start] * left / self._ramp)
        return samples
