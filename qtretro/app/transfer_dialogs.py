"""Export Records and Import Records, as the player meets them."""

from functools import partial
from pathlib import Path

from qtretro.app import transfer
from qtretro.shell.dialogs import ask, tell
from qtretro.shell.file_dialog import FileDialog
from qtretro.shell.window import Window
from qtretro.storage.files import reason, unused, write_whole

EXPORT, IMPORT = "Export Records", "Import Records"
_NAME = "qtretro-records.json"


def export_records(window: Window) -> None:
    def chosen(path: Path) -> None:
        if path.exists():
            ask(window, EXPORT, f"{path.name} exists already. Replace it?", partial(write, path))
        else:
            write(path)

    def write(path: Path) -> None:
        window.store.refresh()
        try:
            write_whole(path, transfer.pack(window.store))
        except OSError as error:
            tell(window, EXPORT, f"Cannot write {path}: {reason(error)}.", "warning")
        else:
            tell(window, EXPORT, f"Your statistics and Top 10s are in {path}.")

    FileDialog(window, EXPORT, _NAME, chosen).pop_up()


def import_records(window: Window) -> None:
    def chosen(path: Path) -> None:
        try:
            records = transfer.read(path)
        except (OSError, ValueError) as error:
            cause = reason(error) if isinstance(error, OSError) else error
            refuse(f"Cannot import {path.name}: {cause}.")
        else:
            question = (
                f"Replace the statistics and Top 10s of both games with those in {path.name}?\n"
                "A copy of your present ones will be kept."
            )
            ask(window, IMPORT, question, partial(replace, records))

    def replace(records: transfer.Records) -> None:
        store = window.store
        try:
            with store.transaction():
                store.folder.mkdir(parents=True, exist_ok=True)
                copy = unused(store.folder, "qtretro-records-before-import-{}.json")
                write_whole(copy, transfer.pack(store))
                for record, value in records.items():
                    store.save(record, value)
        except OSError as error:
            refuse(f"Cannot keep a copy of your records in {store.folder}: {reason(error)}.")
        else:
            window.activated()
            tell(window, IMPORT, f"The records are imported. Your earlier ones are in {copy}.")

    def refuse(why: str) -> None:
        tell(window, IMPORT, f"{why}\nNothing has been changed.", "warning")

    FileDialog(window, IMPORT, _NAME, chosen).pop_up()
