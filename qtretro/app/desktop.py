"""The running suite: its open windows, and the application that they live in."""

import gc
import signal
from pathlib import Path
from typing import Any

from PySide6.QtCore import QBuffer, QCoreApplication, QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication

from qtretro import catalog
from qtretro.app.application import make_application
from qtretro.app.crash_log import CrashLog
from qtretro.app.game_manager import GameManager
from qtretro.app.suite_commands import (
    add_suite_commands,
    has_control_panel_open,
    show_control_panel,
)
from qtretro.audio.speaker import Speaker
from qtretro.core.mistake import MistakeError
from qtretro.core.preferences import PREFERENCES
from qtretro.shell.dialogs import front_window, tell
from qtretro.shell.game.stage import Scene
from qtretro.shell.game.window import GameWindow
from qtretro.shell.style.style import use_scheme
from qtretro.shell.window import Window
from qtretro.storage.files import reason, write_whole
from qtretro.storage.store import Store

MANAGER = "manager"

Opening = dict[str, dict[str, Any]]
"""Windows to open, by name, each with its flags."""

# Long enough for the first frame to be up, and too short for a first move.
_WARM_UP_MS = 150


class Desktop(QObject):
    emptied = Signal()
    """The last window has closed."""

    def __init__(self, store: Store, speaker: Speaker) -> None:
        super().__init__()
        self.store = store
        self.speaker = speaker
        self.windows: dict[str, Window] = {}
        self.reopening: Opening = {}
        """What was open when the zoom changed, which takes a new application."""
        self.panel_was_open = False
        self._zoom = store.load(PREFERENCES).zoom
        self._follow_preferences()
        store.changed.connect(self._record_changed, Qt.ConnectionType.QueuedConnection)
        store.noticed.connect(self._tell_notices_soon, Qt.ConnectionType.QueuedConnection)

    def make(self, name: str, **flags: Any) -> Window:
        window: Window
        if name == MANAGER:
            window = GameManager(self.store)
            window.chosen.connect(self.open)
        else:
            window = catalog.game(name).entry().open_window(self.store, self.speaker, **flags)
        add_suite_commands(window)
        return window

    def open(self, name: str, **flags: Any) -> Window:
        """Open a window, or raise it if it is open already."""
        if name not in self.windows:
            window = self.windows[name] = self.make(name, **flags)
            window.closed.connect(lambda: self._forget(name))
            window.appear()
            self._tell_notices_soon()
            QTimer.singleShot(_WARM_UP_MS, window, window.warm_up)
            if isinstance(window, GameWindow) and window.sound.is_on():
                QTimer.singleShot(_WARM_UP_MS, self, self.speaker.warm_up)
        self.windows[name].come_forward()
        return self.windows[name]

    def close(self) -> None:
        for window in list(self.windows.values()):
            window.close()

    def _forget(self, name: str) -> None:
        if window := self.windows.pop(name, None):
            window.deleteLater()
        if not self.windows:
            self.emptied.emit()

    def _record_changed(self, key: str) -> None:
        if key != PREFERENCES.key:
            return
        volume = self.speaker.volume
        self._follow_preferences()
        games = [window for window in self.windows.values() if isinstance(window, GameWindow)]
        if self.speaker.volume != volume and all(game.sound.is_on() for game in games):
            self.speaker.play("place")

    def _follow_preferences(self) -> None:
        preferences = self.store.load(PREFERENCES)
        use_scheme(preferences.scheme)
        self.speaker.volume = preferences.volume
        if preferences.zoom != self._zoom and not self.reopening:
            # The window with the Control Panel comes last, and so stays in front.
            order = sorted(self.windows.values(), key=has_control_panel_open)
            self.reopening = {window.name: window.reopening() for window in order}
            self.panel_was_open = any(map(has_control_panel_open, order))
            self.close()

    def _tell_notices_soon(self) -> None:
        # After any change of zoom that is under way, which would close the box with its window.
        QTimer.singleShot(0, self, self._tell_notices)

    def _tell_notices(self) -> None:
        if self.windows and (notices := self.store.take_notices()):
            tell(front_window(), "qtretro", "\n\n".join(notices), "warning")


def run(opening: Opening, settings: Path | None, zoom: int | None, *, mute: bool) -> int:
    # Python's own handler would wait for a turn that an idle event loop never gives it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with_panel = failed = False
    entry = "-".join(["qtretro", *opening]).removesuffix(f"-{MANAGER}")
    store = Store(settings)
    zoom = zoom or store.load(PREFERENCES).zoom
    while opening:
        app = make_application(zoom, entry)
        desktop = Desktop(store, Speaker(muted=mute))
        desktop.emptied.connect(QApplication.exit)
        crash_log = CrashLog(store.folder)
        try:
            windows = [desktop.open(name, **flags) for name, flags in opening.items()]
            if with_panel:
                show_control_panel(windows[-1])
            app.exec()
        except Exception as error:
            # Started from an icon, the program would otherwise vanish without a word.
            tell(None, "qtretro", crash_log.note(error) or str(error), "warning").exec()
            windows, failed = [], True
        opening, with_panel = desktop.reopening, desktop.panel_was_open
        desktop.close()
        zoom = store.load(PREFERENCES).zoom
        desktop.speaker.close()
        crash_log.close()
        del desktop, windows, crash_log
        _shut_down(app)
    store.close()
    return int(failed)


def photograph(opening: Opening, settings: Path | None, zoom: int | None, file: Path) -> int:
    """Save the window as it stands once every animation is over. Nothing is stored."""
    store = Store(settings, read_only=True)
    app = make_application(zoom or store.load(PREFERENCES).zoom or 1, offscreen=True)
    desktop = Desktop(store, Speaker(muted=True))
    [window] = [desktop.make(name, **flags) for name, flags in opening.items()]
    window.resize(window.sizeHint())
    window.come_forward()
    app.processEvents()
    for scene in window.findChildren(Scene):
        scene.settle()
    app.processEvents()
    window.grab().save(buffer := QBuffer(), "PNG")
    picture = bytes(buffer.data().data())
    window.close()
    window.deleteLater()
    _shut_down(app)
    try:
        # A device or a pipe can only be written to as it is.
        (Path.write_bytes if file.exists() and not file.is_file() else write_whole)(file, picture)
    except OSError as error:
        cause = reason(error) if file.parent.is_dir() else "its folder does not exist"
        raise MistakeError(f"cannot save {file}: {cause}") from None
    return 0


def _shut_down(app: QApplication) -> None:
    """Qt's objects must go before their application does."""
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    app.shutdown()
