"""A PulseAudio server of the test's own, and a way to hear what is played into it."""

import os
import shutil
import signal
import subprocess
import sys
import time
from array import array
from contextlib import suppress
from pathlib import Path

import pytest

RATE = 44_100

PLAYER = """
import sys
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication
from qtretro.audio.speaker import Speaker

def wait(ms):
    loop = QEventLoop()
    QTimer.singleShot(ms, loop.quit)
    loop.exec()

def finish():
    wait(10)
    while speaker.is_playing:
        wait(10)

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


def children(pid):
    return [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def is_alive(pid):
    with suppress(OSError):
        return "(zombie)" not in Path(f"/proc/{pid}/status").read_text()
    return False


class Room:
    """A private sound server, a recorder, and a program with a Speaker that obeys `do`."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.processes = []
        self.sound_settings = {
            **dict.fromkeys(
                ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"], folder
            ),
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PIPEWIRE_REMOTE": f"{folder}/no-pipewire",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/no-bus",
            "LC_ALL": "C.UTF-8",
        }
        self.environment = {**os.environ, **self.sound_settings, "QT_QPA_PLATFORM": "offscreen"}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes:
            with process:
                process.kill()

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

    def freeze_server(self):
        self.server.send_signal(signal.SIGSTOP)

    def thaw_server(self):
        self.server.send_signal(signal.SIGCONT)

    def streams(self):
        return self.pactl("list", "short", "sink-inputs").splitlines()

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
        return self.record(lambda: self.do(f"{line}, finish()"))

    def record(self, action, device="room"):
        tape = self.folder / "tape"
        with tape.open("wb") as file:
            form = ["--format=s16ne", "--channels=1", f"--rate={RATE}", "--latency-msec=20"]
            recorder = self.spawn("parec", f"--device={device}.monitor", *form, stdout=file)
        self.until(lambda: tape.stat().st_size)
        action()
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
