"""What happens after an exception that nothing expected: a log, and a word to the player."""

import sys
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QDateTime, QObject, Qt, QTimer, qVersion

from qtretro import __version__
from qtretro.core.messages import tr
from qtretro.shell.dialogs import front_window, tell
from qtretro.storage.files import reason, write_whole

_LOG_LIMIT = 200_000


class CrashLog(QObject):
    """Stands in for `sys.excepthook` until it is closed."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._log = folder / "qtretro-errors.log"
        self._seen: set[str] = set()
        self._usual_hook, sys.excepthook = sys.excepthook, self._caught

    def close(self) -> None:
        sys.excepthook = self._usual_hook

    def note(self, error: BaseException) -> str:
        """Log the error, and say what to tell the player: nothing, if they have heard it."""
        # By its place, or a fault in painting would open a box at every frame.
        place = "".join(traceback.format_tb(error.__traceback__)[-1:])
        if place in self._seen:
            return ""
        self._seen.add(place)
        self._usual_hook(type(error), error, error.__traceback__)
        now = QDateTime.currentDateTime().toString(Qt.DateFormat.ISODate)
        heading = f"\n{now}  qtretro {__version__}, Qt {qVersion()}, {sys.platform}\n"
        entry = (heading + "".join(traceback.format_exception(error))).encode(errors="replace")
        try:
            self._log.parent.mkdir(parents=True, exist_ok=True)
            earlier = self._log.read_bytes() if self._log.is_file() else b""
            write_whole(self._log, (earlier + entry)[-_LOG_LIMIT:])
            details = tr("The details are in {file}.", file=self._log)
        except OSError as failure:
            details = tr(
                "The details could not be written to {file}: {cause}.",
                file=self._log,
                cause=reason(failure),
            )
        apology = tr(
            "Something went wrong inside qtretro ({error}).\n\n"
            "Your scores and your game are as they were last saved.",
            error=f"{type(error).__name__}: {str(error)[:200]}",
        )
        return f"{apology} {details}"

    def _caught(self, _: object, error: BaseException, __: TracebackType | None) -> None:
        if text := self.note(error):
            # Later, for this may be the middle of painting.
            QTimer.singleShot(0, self, lambda: self._tell(text))

    def _tell(self, text: str) -> None:
        if window := front_window():
            tell(window, "qtretro", text, "warning")
