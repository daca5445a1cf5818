"""The speaker, heard through a PulseAudio server of the test's own.

Each test runs the speaker in a process of its own, because the failure to fear is an abort.
"""

import os
import shutil
import struct
import subprocess
import sys
import tempfile
import time
from array import array
from itertools import pairwise
from pathlib import Path

import pytest
from PySide6.QtMultimedia import QAudioFormat

from qtretro.shell.sink import choose_format, encode

RATE = 44_100
# O2 C, the one note of the tune "refuse", which lasts an eighth of a second.
LOW_BEEP = 130.81

PLAYER = """
import sys
from PySide6.QtCore import QEventLoop, QTimer, qWarning
from PySide6.QtWidgets import QApplication
from qtretro.shell.speaker import Speaker

def wait(ms):
    loop = QEventLoop()
    QTimer.singleShot(ms, loop.quit)
    loop.exec()

def finish():
    while speaker.is_playing:
        wait(10)

def timers():
    return sum(timer.isActive() for timer in speaker.findChildren(QTimer))

def zoom():
    global app, speaker
    speaker.close()
    app.shutdown()
    app, speaker = QApplication([]), Speaker()

app, speaker = QApplication([]), Speaker(muted="--mute" in sys.argv)
for line in sys.stdin:
    print(eval(line), flush=True)
speaker.close()
"""


class Room:
    """A private sound server, a recorder, and a program with a Speaker that obeys `do`."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.processes = []
        self.environment = {
            **os.environ,
            **dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"], folder),
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PIPEWIRE_REMOTE": f"{folder}/no-pipewire",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/no-bus",
            "QT_QPA_PLATFORM": "offscreen",
            "LC_ALL": "C.UTF-8",
        }

    def spawn(self, *command, **options):
        self.processes.append(subprocess.Popen(command, env=self.environment, **options))
        return self.processes[-1]

    def pactl(self, *arguments):
        command = ["pactl", *arguments]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def until(self, condition):
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline, "gave up waiting"
            time.sleep(0.02)

    def start_server(self):
        if not all(map(shutil.which, ["pulseaudio", "parec", "pactl"])):
            pytest.skip("needs pulseaudio, parec and pactl")
        self.server = self.spawn(
            *["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"],
            *["--disable-shm", "-L", f"module-null-sink sink_name=room rate={RATE} norewinds=1"],
            *["-L", f"module-native-protocol-unix socket={self.folder}/socket auth-anonymous=1"],
            stderr=subprocess.DEVNULL,
        )
        self.until(lambda: self.pactl("info"))

    def kill_server(self):
        self.server.kill()
        self.server.wait()
        (self.folder / "socket").unlink()

    def start_player(self, *flags):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        self.player = self.spawn(sys.executable, "-c", PLAYER, *flags, text=True, **pipes)

    def do(self, line):
        print(line, file=self.player.stdin, flush=True)
        answer = self.player.stdout.readline()
        assert answer, self.player.stderr.read()
        return answer.strip()

    def hear(self, line):
        """What comes out of the device while `line` runs, without the silence at either end."""
        tape = self.folder / "tape"
        with tape.open("wb") as file:
            form = ["--format=s16ne", "--channels=1", f"--rate={RATE}", "--latency-msec=20"]
            recorder = self.spawn("parec", "--device=room.monitor", *form, stdout=file)
        self.until(lambda: tape.stat().st_size)
        self.do(f"{line}, finish()")
        enough = tape.stat().st_size + RATE
        self.until(lambda: tape.stat().st_size > enough)
        recorder.terminate()
        recorder.wait()
        samples = array("h", tape.read_bytes())
        loud = [at for at, sample in enumerate(samples) if sample]
        return samples[loud[0] : loud[-1] + 1] if loud else array("h")

    def leave(self):
        """The player's exit code and standard error."""
        _, errors = self.player.communicate(timeout=20)
        return self.player.returncode, errors


@pytest.fixture
def room():
    if sys.platform != "linux":
        pytest.skip("only on Linux can the speaker be kept from the real sound device")
    # Not tmp_path, which can be too long for a socket's name.
    with tempfile.TemporaryDirectory() as folder:
        room = Room(folder)
        yield room
        for process in room.processes:
            with process:
                process.kill()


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
