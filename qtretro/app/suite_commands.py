"""The commands that concern the whole suite, and so are not a window's own to carry out."""

from functools import partial
from types import ModuleType

from PySide6.QtGui import QAction

from qtretro import catalog
from qtretro.shell.game.stage import Scene
from qtretro.shell.window import Window

_ACTIONS = "actionControlPanel", "actionExport", "actionImport", "actionRestore"


def dialogs() -> ModuleType:
    from qtretro.app import dialogs

    return dialogs


def add_suite_commands(window: Window) -> None:
    window.game_kinds = catalog.kinds
    for name in _ACTIONS:
        if action := window.findChild(QAction, name):
            action.triggered.connect(partial(_run, name, window))


def control_panel_focus(window: Window) -> str | None:
    """The name of the control that is in use there, or None if it is not open."""
    for panel in window.open_dialogs:
        if panel.objectName() == "ControlPanel":
            return (panel.focusWidget() or panel).objectName()
    return None


def _run(name: str, window: Window, _checked: bool = False) -> None:
    for scene in window.findChildren(Scene):
        scene.settle()
    dialogs().COMMANDS[name](window)
