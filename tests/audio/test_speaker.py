"""The speaker, heard through a PulseAudio server of the test's own."""

import os
import signal
import struct
from array import array
from itertools import pairwise

import pytest
from PySide6.QtMultimedia import QAudioFormat

from qtretro.audio import tones
from qtretro.audio.sink import choose_format, encode
from tests.locales import in_locale
from tests.room import RATE, children, is_alive
from tests.slow import first_quick

# O2 C, the one note of the tune "refuse", which lasts an eighth of a second.
LOW_BEEP = 130.81


@pytest.fixture
def live(room):
    room.start_server()
    room.start_player()
    room.do("speaker.warm_up()")
    room.until(lambda: room.do("wait(10)") and room.streams())
    return room


def sounding(samples):
    """Without the gaps that a busy machine may leave."""
    return [sample for sample in samples if sample]


def pitch(samples):
    rises = [at for at, (one, two) in enumerate(pairwise(sounding(samples))) if one < 0 < two]
    return (len(rises) - 1) * RATE / (rises[-1] - rises[0])


@pytest.mark.slow
def test_a_tune_is_heard_at_its_pitch_length_and_volume(live):
    beep = live.hear("speaker.play('refuse')")
    assert pitch(beep) == pytest.approx(LOW_BEEP, rel=0.01)
    assert len(sounding(beep)) / RATE == pytest.approx(0.125, abs=0.01)
    assert tones.milliseconds(tones.tune("refuse")) == 125

    quiet = live.hear("setattr(speaker, 'volume', 50), speaker.play('refuse', 12)")
    assert pitch(quiet) == pytest.approx(2 * LOW_BEEP, rel=0.01)
    assert max(quiet) == pytest.approx(max(beep) / 4, rel=0.05)
    assert live.leave() == (0, "")


@pytest.mark.slow
def test_a_tune_is_heard_in_a_turkish_locale(room, tmp_path, request):
    room.environment |= in_locale("tr_TR.UTF-8", tmp_path)
    beep = request.getfixturevalue("live").hear("speaker.play('refuse')")
    assert pitch(beep) == pytest.approx(LOW_BEEP, rel=0.01)


@pytest.mark.slow
def test_a_new_sound_replaces_the_song_and_stop_ends_it(live):
    heard = sounding(live.hear("speaker.play('golf-song'), wait(100), speaker.play('refuse')"))
    assert 0.125 < len(heard) / RATE < 2
    assert pitch(heard[-RATE // 10 :]) == pytest.approx(LOW_BEEP, rel=0.01)

    heard = sounding(live.hear("speaker.play('golf-song'), wait(100), speaker.stop()"))
    assert 0 < len(heard) / RATE < 2
    assert abs(heard[-1]) < max(heard) / 10


def is_asleep(room):
    return "Corked: yes" in room.pactl("list", "sink-inputs")


def is_heard(room, device="room"):
    beep = room.record(lambda: room.do("speaker.play('refuse'), finish()"), device)
    return bool(beep) and pitch(beep) == pytest.approx(LOW_BEEP, rel=0.01)


@pytest.mark.slow
def test_an_idle_speaker_sleeps_and_wakes(live):
    live.do("speaker.play('hit'), finish()")
    live.until(lambda: is_asleep(live))
    assert is_heard(live)


@pytest.mark.slow
def test_there_is_sound_again_in_a_new_application(live):
    [helper] = children(live.player.pid)
    live.do("speaker.play('golf-song'), wait(50), zoom()")
    assert not is_alive(helper)
    live.do("speaker.play('hit'), finish(), wait(300)")
    assert is_heard(live) and len(live.streams()) == 1
    assert live.leave() == (0, "")


@pytest.mark.slow
def test_the_first_sound_after_a_restart_of_the_server_is_heard(live):
    live.kill_server()
    live.start_server()
    assert is_heard(live)
    assert live.leave() == (0, "")


@pytest.mark.slow
def test_so_it_is_when_the_server_was_long_back(live):
    live.until(lambda: is_asleep(live))
    live.kill_server()
    live.start_server()
    # Longer than Qt waits to connect again, and than the helper's watchdog.
    live.do("wait(6000)")
    assert is_heard(live)


@pytest.mark.slow
def test_an_idle_helper_outlives_its_watchdog(live):
    helpers = children(live.player.pid)
    live.do("speaker.play('hit'), finish(), wait(7000)")
    assert children(live.player.pid) == helpers


@pytest.mark.slow
@pytest.mark.parametrize("unplugged", [False, True])
def test_sound_follows_the_default_device(live, unplugged):
    live.pactl("load-module", "module-null-sink", "sink_name=other", f"rate={RATE}", "norewinds=1")
    live.pactl(*(["unload-module", "0"] if unplugged else ["set-default-sink", "other"]))
    assert is_heard(live, "other")


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["death", "frost"])
def test_sound_returns_after_a_fault_in_mid_song(live, fault):
    live.do("speaker.play('golf-song'), wait(100)")
    live.kill_server() if fault == "death" else live.freeze_server()
    live.do("finish()")
    assert children(live.player.pid) == []
    live.start_server() if fault == "death" else live.thaw_server()
    live.until(lambda: is_heard(live))
    assert live.leave() == (0, "")


@pytest.mark.slow
def test_a_helper_that_is_killed_is_replaced(live):
    os.kill(*children(live.player.pid), signal.SIGKILL)
    live.until(lambda: is_heard(live))
    assert live.leave() == (0, "")


@pytest.mark.slow
def test_a_change_of_zoom_does_not_wait_for_a_frozen_server(live):
    live.freeze_server()
    live.do("zoom(), speaker.play('hit'), wait(500), zoom(), speaker.play('hit'), wait(500)")
    assert live.leave() == (0, "")


@pytest.mark.slow
def test_with_no_device_there_is_silence_until_there_is_one(room):
    room.start_player()
    room.do("speaker.play('hit'), finish()")
    assert children(room.player.pid) == []
    room.start_server()
    room.until(lambda: is_heard(room))
    assert room.leave() == (0, "")


@pytest.mark.slow
def test_a_helper_that_cannot_start_is_only_silence(room):
    room.start_player()
    room.do("setattr(sys, 'executable', '/nowhere'), speaker.play('hit'), finish()")
    assert room.leave() == (0, "")


@pytest.mark.parametrize(("flags", "volume"), first_quick([(["--mute"], 100), ([], 0)]))
def test_with_sound_off_there_is_no_helper_and_no_audio_library(room, flags, volume):
    room.start_player(*flags)
    room.do(f"setattr(speaker, 'volume', {volume}), speaker.warm_up(), speaker.play('hit')")
    assert children(room.player.pid) == []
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
