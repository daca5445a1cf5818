"""The process that holds the sound device, seen from the game. What it runs is player.py.

Qt's audio calls wait for a frozen sound server, some while holding Python's lock, and abort once
the server has died. So neither the game nor a thread of it can make them.
"""

import os
import sys

from PySide6.QtCore import QObject, QProcess, Signal

# The packages' launcher.c knows this by its beginning.
CODE = "import sys; sys.path[:] = sys.argv[1:]; from qtretro.audio.player import main; main()"
# A killed process goes at once, unless it is stuck in a driver.
_KILL_MS = 500


class Helper(QObject):
    """The helper process. No call waits for it. Once it has ended, `start` starts another."""

    said = Signal(str)
    ended = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process: QProcess | None = None

    @property
    def is_running(self) -> bool:
        return self._process is not None

    def start(self) -> None:
        process = self._process = QProcess(self)
        if os.environ.get("QTRETRO_DEBUG"):
            process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        else:
            process.setStandardErrorFile(QProcess.nullDevice())
        process.readyReadStandardOutput.connect(self._read)
        process.finished.connect(self._end)
        process.errorOccurred.connect(self._fail)
        # It is given our path, and so needs no site module to find the same code.
        process.start(sys.executable, ["-S", "-c", CODE, *map(str, sys.path)])

    def tell(self, line: str) -> None:
        if self._process is not None:
            self._process.write(f"{line}\n".encode())

    def kill(self) -> None:
        if process := self._let_go():
            process.kill()
            process.waitForFinished(_KILL_MS)

    def _read(self) -> None:
        while self._process is not None and self._process.canReadLine():
            self.said.emit(bytes(self._process.readLine().data()).decode(errors="replace").strip())

    def _fail(self, error: QProcess.ProcessError) -> None:
        # After any other error the process finishes too.
        if error == QProcess.ProcessError.FailedToStart:
            self._end()

    def _end(self) -> None:
        self._let_go()
        self.ended.emit()

    def _let_go(self) -> QProcess | None:
        process, self._process = self._process, None
        if process is not None:
            process.blockSignals(True)
            process.deleteLater()
        return process
