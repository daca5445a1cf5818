"""The running suite: its open windows, and the application that they live in."""

import gc
import signal
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from qtretro import catalog
from qtretro.app.application import make_application
from qtretro.app.crash_log import CrashLog
from qtretro.audio.speaker import Speaker
from qtretro.core.mistake import MistakeError
from qtretro.core.preferences import PREFERENCES
from qtretro.shell.game.stage import Scene
from qtretro.shell.game.window import GameWindow
from qtretro.shell.style.style import use_scheme
from qtretro.shell.window import Window
from qtretro.storage.store import Store, Unsaved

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
        if name != MANAGER:
            return catalog.game(name).entry().open_window(self.store, self.speaker, **flags)
        from qtretro.app.game_manager import GameManager

        manager = GameManager(self.store)
        manager.chosen.connect(self.open)
        return manager

    def open(self, name: str, **flags: Any) -> Window:
        """Open a window, or raise it if it is open already."""
        if name not in self.windows:
            window = self.windows[name] = self.make(name, **flags)
            window.closed.connect(lambda: self._forget(name))
            for command in ("Export", "Import"):
                if action := window.findChild(QAction, f"action{command}"):
                    action.triggered.connect(partial(_transfer, window, command))
            window.appear()
            self._tell_notices_soon()
            QTimer.singleShot(_WARM_UP_MS, window, window.warm_up)
            if isinstance(window, GameWindow) and window.wants_sound:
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
        if self.speaker.volume != volume and all(game.wants_sound for game in games):
            self.speaker.play("place")

    def _follow_preferences(self) -> None:
        preferences = self.store.load(PREFERENCES)
        use_scheme(preferences.scheme)
        self.speaker.volume = preferences.volume
        if preferences.zoom != self._zoom and not self.reopening:
            # The window with the Control Panel comes last, and so stays in front.
            order = sorted(self.windows.values(), key=lambda each: each.control_panel_is_open)
            self.reopening = {window.name: window.reopening() for window in order}
            self.panel_was_open = any(window.control_panel_is_open for window in order)
            self.close()

    def _tell_notices_soon(self) -> None:
        # After any change of zoom that is under way, which would close the box with its window.
        QTimer.singleShot(0, self, self._tell_notices)

    def _tell_notices(self) -> None:
        if self.windows and (notices := self.store.take_notices()):
            from qtretro.shell.dialogs import front_window, tell

            tell(front_window(), "qtretro", "\n\n".join(notices), "warning")


def _transfer(window: Window, command: str, _checked: bool = False) -> None:
    from qtretro.app.transfer_dialogs import export_records, import_records

    for scene in window.findChildren(Scene):
        scene.settle()
    (export_records if command == "Export" else import_records)(window)


def run(opening: Opening, settings: Path | None, zoom: int | None, *, mute: bool) -> int:
    # Python's own handler would wait for a turn that an idle event loop never gives it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with_panel = failed = False
    entry = "-".join(["qtretro", *opening]).removesuffix(f"-{MANAGER}")
    zoom = zoom or Store(settings, read_only=True).load(PREFERENCES).zoom
    unsaved = Unsaved({}, set(), {})
    while opening:
        app = make_application(zoom, entry)
        store = Store(settings, write_behind=True)
        store.inherit(unsaved)
        desktop = Desktop(store, Speaker(muted=mute))
        desktop.emptied.connect(QApplication.exit)
        crash_log = CrashLog(store.folder)
        try:
            windows = [desktop.open(name, **flags) for name, flags in opening.items()]
            if with_panel:
                windows[-1].show_control_panel()
            app.exec()
        except Exception as error:
            from qtretro.shell.dialogs import tell

            # Started from an icon, the program would otherwise vanish without a word.
            tell(None, "qtretro", crash_log.note(error) or str(error), "warning").exec()
            windows, failed = [], True
        opening, with_panel = desktop.reopening, desktop.panel_was_open
        desktop.close()
        zoom, unsaved = store.load(PREFERENCES).zoom, store.unsaved()
        desktop.speaker.close()
        crash_log.close()
        del desktop, windows, crash_log, store
        _shut_down(app)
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
    saved = window.grab().save(str(file), "PNG")
    window.close()
    window.deleteLater()
    _shut_down(app)
    if not saved:
        cause = "it cannot be written" if file.parent.is_dir() else "its folder does not exist"
        raise MistakeError(f"cannot save {file}: {cause}")
    return 0


def _shut_down(app: QApplication) -> None:
    """Qt's objects must go before their application does."""
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    app.shutdown()
