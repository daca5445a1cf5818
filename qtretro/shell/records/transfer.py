"""Export Records and Import Records, as the player meets them."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from qtretro.core.messages import tr
from qtretro.shell.dialogs import ask, tell
from qtretro.shell.figures import figure
from qtretro.shell.file_dialog import FileDialog
from qtretro.shell.progress import run_job
from qtretro.shell.window import Window
from qtretro.storage.ledger.incoming import News
from qtretro.storage.transfer import Transfer

_NAME = "qtretro-records.json"


def suite_transfer(window: Window) -> Transfer:
    """A transfer of the records of every game."""
    assert window.game_kinds, "the window is no part of the suite"
    return Transfer(window.store, window.game_kinds())


def export_records(window: Window, parent: QWidget) -> None:
    title = tr("Export Records")

    def chosen(path: Path) -> None:
        if path.exists():
            question = tr("{file} exists already. Replace it?", file=path.name)
            ask(parent, title, question, partial(write, path))
        else:
            write(path)

    def write(path: Path) -> None:
        done = tr("Your records and finished games are in {file}.", file=path)
        run_job(
            parent,
            title,
            tr("Writing your records..."),
            partial(suite_transfer(window).export, path),
            lambda _: tell(parent, title, done),
            lambda cause: tr("Cannot write {file}: {cause}.", file=path, cause=cause),
            can_cancel=True,
        )

    FileDialog(parent, title, _NAME, chosen).pop_up()


def import_records(window: Window, parent: QWidget) -> None:
    title = tr("Import Records")

    def chosen(path: Path) -> None:
        transfer = suite_transfer(window)

        def refusal(cause: str) -> str:
            return tr("Cannot import {file}: {cause}.", file=path.name, cause=cause)

        def offer(news: News) -> None:
            if any(news):
                ask(parent, title, _question(path.name, news), merge)
            else:
                tell(parent, title, tr("You have all that is in {file} already.", file=path.name))

        def merge() -> None:
            text = tr("Adding the records to yours...")
            run_job(parent, title, text, transfer.merge, finish, refusal, can_cancel=True)

        def finish(_: None) -> None:
            transfer.finish()
            window.activated()
            tell(parent, title, tr("The records have been added to yours."))

        read = partial(transfer.read, path)
        run_job(parent, title, tr("Reading the file..."), read, offer, refusal, can_cancel=True)

    FileDialog(parent, title, _NAME, chosen).pop_up()


def _question(file: str, news: News) -> str:
    if news.games:
        #: {games} is the count, with its thousands parted. Use it in place of {n}.
        what = tr(
            "{file} holds {games} game that you do not have.|"
            "{file} holds {games} games that you do not have.",
            "",
            news.games,
            file=file,
            games=figure(news.games),
        )
    else:
        what = tr("{file} holds no new games, but other records that you do not have.", file=file)
    return "\n".join([what, tr("Add its records to yours? A backup is made first.")])
