"""The commands that every main window has, and that concern the whole suite."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtGui import QAction

from qtretro.catalog import kinds
from qtretro.core.game import GameKind
from qtretro.shell.game.stage import Scene
from qtretro.shell.window import Window


def add_suite_commands(window: Window) -> None:
    for name, command in (
        ("actionControlPanel", show_control_panel),
        ("actionExport", _export),
        ("actionImport", _import),
        ("actionRestore", _restore),
    ):
        action = window.findChild(QAction, name)
        assert action, f"{window.name} has no {name}"
        action.triggered.connect(partial(_run, command, window))


def show_control_panel(window: Window, focus: str = "") -> None:
    from qtretro.app.control_panel import ControlPanel

    panel = ControlPanel(window, window.store)
    if focus == panel.form.languages.objectName():
        panel.form.languages.setFocus()
    panel.pop_up()


def control_panel_focus(window: Window) -> str | None:
    """The name of the control that is in use there, or None if it is not open."""
    from qtretro.app.control_panel import ControlPanel

    for panel in window.findChildren(ControlPanel):
        if panel.isVisible():
            return (panel.focusWidget() or panel).objectName()
    return None


def _run(command: Callable[[Window], None], window: Window, _checked: bool = False) -> None:
    command(window)


def _export(window: Window) -> None:
    from qtretro.shell.records.transfer import export_records

    _at_rest(export_records, window)


def _import(window: Window) -> None:
    from qtretro.shell.records.transfer import import_records

    _at_rest(import_records, window)


def _restore(window: Window) -> None:
    from qtretro.shell.records.restore import restore_records

    _at_rest(restore_records, window)


def _at_rest(command: Callable[[Window, list[GameKind[Any]]], None], window: Window) -> None:
    for scene in window.findChildren(Scene):
        scene.settle()
    command(window, kinds())
