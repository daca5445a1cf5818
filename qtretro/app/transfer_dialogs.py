"""Export Records and Import Records, as the player meets them."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from qtretro.app import transfer
from qtretro.core.messages import InputError, tr
from qtretro.shell.dialogs import ask, tell
from qtretro.shell.file_dialog import FileDialog
from qtretro.shell.window import Window
from qtretro.storage.files import reason, unused, write_whole

_NAME = "qtretro-records.json"


@contextmanager
def _hourglass() -> Iterator[None]:
    """Tens of thousands of games take seconds."""
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QGuiApplication.restoreOverrideCursor()


def export_records(window: Window) -> None:
    title = tr("Export Records")

    def chosen(path: Path) -> None:
        if path.exists():
            question = tr("{file} exists already. Replace it?", file=path.name)
            ask(window, title, question, partial(write, path))
        else:
            write(path)

    def write(path: Path) -> None:
        window.store.refresh()
        try:
            with _hourglass():
                write_whole(path, transfer.pack(window.store))
        except OSError as error:
            why = tr("Cannot write {file}: {cause}.", file=path, cause=reason(error))
            tell(window, title, why, "warning")
        else:
            done = tr("Your records and finished games are in {file}.", file=path)
            tell(window, title, done)

    FileDialog(window, title, _NAME, chosen).pop_up()


def import_records(window: Window) -> None:
    title, store = tr("Import Records"), window.store

    def chosen(path: Path) -> None:
        try:
            with _hourglass():
                contents = transfer.read(path)
        except (OSError, InputError) as error:
            cause = reason(error) if isinstance(error, OSError) else error.text
            refuse(tr("Cannot import {file}: {cause}.", file=path.name, cause=cause))
        else:
            question = tr(
                "Replace your statistics, Top 10s and calendars with those in {file}, and add its "
                "finished games to yours?\nA copy of your present records will be kept.",
                file=path.name,
            )
            ask(window, title, question, partial(replace, contents))

    def replace(contents: transfer.Contents) -> None:
        store.refresh()
        try:
            store.folder.mkdir(parents=True, exist_ok=True)
            copy = unused(store.folder, "qtretro-records-before-import-{}.json")
            write_whole(copy, transfer.pack(store, with_games=False))
        except OSError as error:
            where = {"folder": store.folder, "cause": reason(error)}
            refuse(tr("Cannot keep a copy of your records in {folder}: {cause}.", **where))
            return
        with _hourglass():
            transfer.take_in(store, contents)
        window.activated()
        done = tr("The records are imported. Your earlier ones are in {file}.", file=copy)
        tell(window, title, done)

    def refuse(why: str) -> None:
        tell(window, title, "\n".join([why, tr("Nothing has been changed.")]), "warning")

    FileDialog(window, title, _NAME, chosen).pop_up()
