"""The speaker, heard through a PulseAudio server of the test's own.

Each test runs the speaker in a process of its own, because the failure to fear is an abort.
"""

import struct
import sys
import tempfile
from array import array
from itertools import pairwise

import pytest
from PySide6.QtMultimedia import QAudioFormat

from qtretro.audio.sink import choose_format, encode
from tests.room import RATE, Room

# O2 C, the one note of the tune "refuse", which lasts an eighth of a second.
LOW_BEEP = 130.81


@pytest.fixture
def room():
    if sys.platform != "linux":
        pytest.skip("only on Linux can the speaker be kept from the real sound device")
    # Not tmp_path, which can be too long for a socket's name.
    with tempfile.TemporaryDirectory() as folder, Room(folder) as room:
        yield room


@pytest.fixture
def live(room):
    room.start_server()
    room.start_player()
    room.do("speaker.warm_up()")
    return room


def sounding(samples):
    """Without the gaps that a busy machine may leave."""
    return [sample for sample in samples if sample]


def pitch(samples):
    rises = [at for at, (one, two) in enumerate(pairwise(sounding(samples))) if one < 0 < two]
    return (len(rises) - 1) * RATE / (rises[-1] - rises[0])


def test_a_tune_is_heard_at_its_pitch_length_and_volume(live):
    beep = live.hear("speaker.play('refuse')")
    assert pitch(beep) == pytest.approx(LOW_BEEP, rel=0.01)
    assert len(sounding(beep)) / RATE == pytest.approx(0.125, abs=0.01)
    assert live.do("speaker.duration('refuse')") == "125"

    quiet = live.hear("setattr(speaker, 'volume', 50), speaker.play('refuse', 12)")
    assert pitch(quiet) == pytest.approx(2 * LOW_BEEP, rel=0.01)
    assert max(quiet) == pytest.approx(max(beep) / 4, rel=0.05)
    assert live.leave() == (0, "")


def test_a_new_sound_replaces_the_song_and_stop_ends_it(live):
    heard = sounding(live.hear("speaker.play('golf-song'), wait(100), speaker.play('refuse')"))
    assert 0.125 < len(heard) / RATE < 2
    assert pitch(heard[-RATE // 10 :]) == pytest.approx(LOW_BEEP, rel=0.01)

    heard = sounding(live.hear("speaker.play('golf-song'), wait(100), speaker.stop()"))
    assert 0 < len(heard) / RATE < 2
    assert abs(heard[-1]) < max(heard) / 10


def test_an_idle_speaker_sleeps_and_wakes(live):
    live.do("speaker.play('hit'), finish()")
    live.until(lambda: live.do("wait(50) or timers()") == "0")
    assert "Corked: yes" in live.pactl("list", "sink-inputs")
    assert pitch(live.hear("speaker.play('refuse')")) == pytest.approx(LOW_BEEP, rel=0.01)


def test_there_is_sound_again_in_a_new_application(live):
    live.do("speaker.play('golf-song'), wait(50), zoom(), speaker.warm_up(), wait(300)")
    assert len(live.pactl("list", "short", "sink-inputs").splitlines()) == 1
    assert pitch(live.hear("speaker.play('refuse')")) == pytest.approx(LOW_BEEP, rel=0.01)
    assert live.leave() == (0, "")


@pytest.mark.slow
def test_the_server_may_die_in_mid_song(live):
    live.do("speaker.play('golf-song'), wait(100)")
    live.kill_server()
    live.do("wait(50), speaker.play('hit')")
    live.until(lambda: live.do("wait(50) or timers()") == "0")
    assert live.leave() == (0, "")


@pytest.mark.parametrize("comes_back", [False, True])
@pytest.mark.parametrize("noticed", [False, True])
def test_a_new_application_survives_the_death_of_the_server(live, noticed, comes_back):
    live.kill_server()
    if noticed:
        live.do("wait(100)")
    if comes_back:
        live.start_server()
    live.do("zoom(), speaker.play('hit'), wait(50), zoom(), speaker.play('hit'), wait(50)")
    assert live.leave() == (0, "")


def test_with_no_device_there_is_silence_but_other_warnings_get_through(room):
    room.start_player()
    assert room.do("speaker.play('hit') or timers()") == "0"
    room.do("qWarning('one'), speaker.close(), qWarning('two')")
    assert room.leave() == (0, "one\ntwo\n")


def test_a_muted_speaker_never_loads_the_audio_library(room):
    room.start_player("--mute")
    room.do("speaker.warm_up(), speaker.play('hit'), speaker.stop()")
    assert room.do("'PySide6.QtMultimedia' in sys.modules") == "False"


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("Int16", struct.pack("4h", 16384, 16384, -8192, -8192)),
        ("Int32", struct.pack("4i", 2**30, 2**30, -(2**29), -(2**29))),
        ("Float", struct.pack("4f", 0.5, 0.5, -0.25, -0.25)),
        ("UInt8", bytes([192, 192, 96, 96])),
    ],
)
def test_a_stereo_only_device_gets_its_own_format(kind, expected):
    class Device:
        def preferredFormat(self):
            form = QAudioFormat()
            form.setSampleRate(96_000)
            form.setChannelCount(2)
            form.setSampleFormat(QAudioFormat.SampleFormat[kind])
            return form

        def isFormatSupported(self, form):
            return form == self.preferredFormat()

    assert encode(array("h", [16384, -8192]), choose_format(Device())) == expected
