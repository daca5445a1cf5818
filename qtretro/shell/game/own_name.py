"""The name by which friends know the player."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from qtretro.core.messages import InputError, tr
from qtretro.core.record import Record
from qtretro.core.scores import PLAYER, Player, clean_name
from qtretro.shell.dialogs import NameDialog
from qtretro.shell.style.assets import picture
from qtretro.storage.store import Store


@dataclass(frozen=True)
class _Asked:
    """Stored once a player with no name has been asked for one."""


_ASKED = Record("name-asked", lambda: tr("the last name used"), _Asked)


def own_name(store: Store) -> str:
    try:
        return clean_name(store.load(PLAYER).name)
    except InputError:
        return Player().name


def ask_own_name(parent: QWidget, store: Store, if_given: Callable[[], object]) -> None:
    """Ask a player who has no name for one, unless that has been done before."""
    if own_name(store) != Player().name or store.find(_ASKED) is not None:
        return

    def keep() -> None:
        store.save(PLAYER, Player(dialog.name))
        if_given()

    store.save(_ASKED, _Asked())
    dialog = NameDialog(parent, tr("What name should your friends see?"), Player().name)
    dialog.setWindowTitle(tr("Send to a Friend"))
    dialog.form.icon.setPixmap(picture("icons/question"))
    dialog.help_page = "challenges"
    dialog.accepted.connect(keep)
    dialog.pop_up()
