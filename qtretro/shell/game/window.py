"""The window of a game."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QCloseEvent

from qtretro.audio.speaker import Speaker
from qtretro.core.preferences import PREFERENCES
from qtretro.shell.game.stage import HEIGHT, WIDTH, Scene, Stage
from qtretro.shell.window import Window
from qtretro.storage.store import Store


class GameWindow(Window):
    """A window round a stage. Call `set_scene` once the menus are set up."""

    def __init__(self, store: Store, speaker: Speaker, name: str) -> None:
        super().__init__(store, name)
        self.speaker = speaker

    def set_scene(self, scene: Scene) -> None:
        self._scene = scene
        scene.setParent(self)
        self.stage = Stage(scene)
        self.stage.setAccessibleName(self.windowTitle())
        self.setCentralWidget(self.stage)
        self.stage.setFocus()
        if action := self.findChild(QAction, "actionFullScreen"):
            action.triggered.connect(self._ask_for_full_screen)
        if action := self.findChild(QAction, "actionControlPanel"):
            action.triggered.connect(self.show_control_panel)
        self.store.changed.connect(self._record_changed)
        self._follow_preferences()

    @property
    def wants_sound(self) -> bool:
        """Whether the game's own Sound option is on, so that the speaker is worth warming up."""
        return True

    def appear(self) -> None:
        super().appear()
        self._follow_preferences()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.speaker.stop()
        super().closeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange and (
            action := self.findChild(QAction, "actionFullScreen")
        ):
            action.setChecked(self.isFullScreen())
        super().changeEvent(event)

    def _ask_for_full_screen(self, on: bool) -> None:
        self.store.update(PREFERENCES, lambda old: replace(old, full_screen=on))
        self._follow_preferences()

    def _record_changed(self, key: str) -> None:
        if key == PREFERENCES.key:
            self._follow_preferences()

    def _follow_preferences(self) -> None:
        preferences = self.store.load(PREFERENCES)
        self._scene.animated = preferences.animations
        if self.isVisible() and self.isFullScreen() != preferences.full_screen:
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _size_within(self, wanted: QSize, room: QSize) -> QSize:
        if wanted.boundedTo(room) == wanted:
            return wanted
        trim = self.sizeHint() - QSize(WIDTH, HEIGHT)
        free = wanted.boundedTo(room) - trim
        return QSize(WIDTH, HEIGHT).scaled(free, Qt.AspectRatioMode.KeepAspectRatio) + trim
