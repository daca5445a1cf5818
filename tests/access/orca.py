"""The real Orca on a test's desk, heard through its log. QTRETRO_ORCA names another to run."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.access.session import start_session
from tests.desk import running, until

_SILENT_SPEECH = """\
AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
DefaultModule espeak-ng
"""
_PROMPT_LOG = "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n"
# The words may run over several lines. After them comes the voice, or Say All's place in the text.
_UTTERANCE = re.compile(
    r"(?:SPEECH OUTPUT:|SAY ALL: [^\n]*?[\]>]) '(.*?)' ?(?:(?:voice=|\{|None|\(\d)[^\n]*)?\n",
    re.DOTALL,
)


class Orca:
    def __init__(self, desk):
        command = os.environ.get("QTRETRO_ORCA", "orca")
        if not all(map(shutil.which, (command, "speech-dispatcher", "dbus-daemon", "pgrep"))):
            pytest.skip("needs Orca and speech-dispatcher")
        self.desk = desk
        _wait_for_turn(desk)
        home = start_session(desk)
        for name, text in (
            (".libao", "default_driver=null\n"),
            ("speech-dispatcher/speechd.conf", _SILENT_SPEECH),
            ("orca/orca-customizations.py", _PROMPT_LOG),
        ):
            (home / name).parent.mkdir(exist_ok=True)
            (home / name).write_text(text)
        desk.env |= {"LC_ALL": "C.UTF-8", "LANGUAGE": "en"}
        quiet = {"env": desk.env, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        # Left to Orca, it would be started as a daemon and outlive the test.
        desk.enter_context(running(["speech-dispatcher", "--run-single", "--timeout=0"], **quiet))
        until((home / "speech-dispatcher/speechd.sock").exists, "speech-dispatcher")
        (log := desk.folder / "orca.log").touch()
        self._log = desk.enter_context(log.open(encoding="utf-8", errors="replace"))
        self._unread, self._speech = "", ""
        # A braille display is the user's, whatever the session.
        words = [command, "--disable", "braille", "--debug-file", log]
        process = desk.enter_context(subprocess.Popen(words, **quiet))
        # Orca may not see a gentler signal until its next event.
        desk.callback(process.kill)
        self.hear("Screen reader on")

    def hear(self, pattern):
        """Wait for these words. Returns all that was said since the last wait, up to the end of
        their utterance, with a line for each."""
        wanted = re.compile(f"(?:{pattern}).*\n")
        try:
            end = until(lambda: wanted.search(self._listen()), pattern).end()
        except AssertionError:
            pytest.fail(f"Orca did not say {pattern!r}, but:\n{self._speech}")
        said, self._speech = self._speech[:end], self._speech[end:]
        return said

    def press(self, keys, pattern):
        self.desk.press(*keys.split())
        return self.hear(pattern)

    def _listen(self):
        self._unread += self._log.read()
        while found := _UTTERANCE.search(self._unread):
            self._unread = self._unread[found.end() :]
            self._speech += " ".join(found[1].split()) + "\n"
        return self._speech


def _wait_for_turn(desk):
    """A user can have only one Orca. Another test's is waited for, and the user's left alone."""
    fcntl = pytest.importorskip("fcntl")
    lock = Path(tempfile.gettempdir(), f"qtretro-orca-{os.getuid()}.lock")
    fcntl.flock(desk.enter_context(lock.open("a")), fcntl.LOCK_EX)
    if subprocess.run(["pgrep", "-u", str(os.getuid()), "-x", "orca"], capture_output=True).stdout:
        pytest.skip("Orca is running already")
