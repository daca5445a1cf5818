from array import array
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtretro.audio.tones import TuneError, Voice, milliseconds, parse
from qtretro.core.resources import RESOURCES

RATE = 48_000
EFFECTS = ["play", "draw", "undo", "deal", "refuse", "place", "miss", "hit", "sunk", "start"]


def render(text, rate=RATE, semitones=0):
    return Voice(parse(text, semitones), rate).read(60 * rate)


def pitch(samples, rate=RATE):
    rises = [at for at, (one, two) in enumerate(pairwise(samples)) if one < 0 <= two]
    return (len(rises) - 1) * rate / (rises[-1] - rises[0])


def tune(name):
    return parse((RESOURCES / "tunes" / f"{name}.txt").read_text(encoding="utf-8"))


@pytest.mark.parametrize("rate", [22_050, 44_100, 48_000])
@pytest.mark.parametrize(
    ("text", "hertz"),
    [
        ("O3 A", 440.0),
        ("o3c", 261.63),
        ("N37", 261.63),
        ("O3 F#", 369.99),
        ("O3 F+", 369.99),
        ("O3 B-", 466.16),
        ("O3 > A", 880.0),
        ("O3 << A", 110.0),
        ("O0 < C", 32.70),
        ("O6 > B", 3951.07),
    ],
)
def test_samples_have_the_pitch_of_the_note(text, hertz, rate):
    assert pitch(render(text, rate), rate) == pytest.approx(hertz, rel=0.002)


def test_pitches_are_the_timer_chips():
    assert parse("O3 A")[0].divisor == 2712
    # Concert pitch would be 3951.07; the chip's nearest is 1193182 / 302.
    assert pitch(render("T32 ML O6 B1")) == pytest.approx(3950.93, abs=0.03)


def test_semitones_raise_the_pitch_as_far_as_the_device_can_go():
    assert pitch(render("O3 A", semitones=7)) == pytest.approx(659.26, rel=0.002)
    assert not any(render("O6 A", semitones=51))


@pytest.mark.parametrize(
    ("text", "seconds"),
    [("C", 0.5), ("T60 C", 1), ("L8 C D", 0.5), ("L8 C2", 1), ("C.", 0.75), ("C..", 0.875)],
)
def test_samples_have_the_length_of_the_tune(text, seconds):
    assert len(render(text)) == seconds * RATE
    assert milliseconds(parse(text)) == seconds * 1000


@pytest.mark.parametrize(("style", "share"), [("", 7 / 8), ("MN", 7 / 8), ("ML", 1), ("MS", 3 / 4)])
def test_style_sets_how_much_of_a_note_sounds(style, share):
    last = max(at for at, sample in enumerate(render(f"T240 {style} A1")) if sample)
    assert last == pytest.approx(share * RATE, abs=3)


def test_rests_are_silent_and_comments_are_not_played():
    assert render("' A bad egg\nP2 N0 ' cabbage") == array("h", [0]) * (RATE * 3 // 2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("C D\nE H", "line 2, column 3: 'H' is not a command"),
        ("O7", "'O7' needs a number from 0 to 6"),
        ("C0", "'C0' needs a number from 1 to 64"),
        ("T20", "'T20' needs a number from 32 to 255"),
        ("N85", "'N85' needs a number from 0 to 84"),
        ("P", "'P' needs a number from 1 to 64"),
        ("MX", "'M' is not a command"),
    ],
)
def test_a_mistake_is_named_and_placed(text, message):
    with pytest.raises(TuneError, match=message):
        parse(text)


def test_a_note_is_a_modest_square_wave_that_fades_in_and_out():
    samples = [abs(sample) for sample in render("ML O3 A")]
    peak = max(samples)
    assert 0.05 < peak / 32768 < 0.2
    assert samples.count(peak) > 0.95 * len(samples)
    assert samples[0] == samples[-1] == 0
    assert max(samples[:10] + samples[-10:]) < peak / 8


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.integers(1, 3000))
def test_the_size_of_the_chunks_changes_nothing(size):
    text = "T255 L64 O2 C P64 ML O6 B O4 F#"
    voice, samples = Voice(parse(text), RATE), array("h")
    while chunk := voice.read(size):
        samples += chunk
    assert samples == render(text)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.integers(1, 2700))
def test_a_tune_cut_short_comes_to_rest(frames):
    voice = Voice(parse("T255 ML L64 C D E F"), RATE)
    samples = voice.read(frames) + (tail := voice.release())
    assert len(tail) < RATE / 200
    assert samples[-1] == 0
    assert max(map(abs, samples[-10:])) < 500
    assert not voice.read(100)


def test_the_tunes_are_distinct_and_of_fitting_lengths():
    jingles = ["victory", "defeat", "lose"]
    assert 8000 <= milliseconds(tune("golf-song")) <= 15000
    assert all(1000 <= milliseconds(tune(name)) <= 5000 for name in jingles)
    assert all(30 <= milliseconds(tune(name)) <= 800 for name in EFFECTS)
    assert len({tuple(tune(name)) for name in EFFECTS + jingles}) == len(EFFECTS + jingles)
