"""The Admiral's notes on the player."""

from PySide6.QtWidgets import QWidget

from qtretro.destroyer.session import DestroyerSession
from qtretro.forms.destroyer import Ui_Destroyer
from qtretro.shell.game.commands import Commands


class AdmiralsNotes:
    def __init__(self, parent: QWidget, session: DestroyerSession) -> None:
        self._parent, self._session = parent, session

    def wire(self, commands: Commands, form: Ui_Destroyer) -> None:
        commands.add(form.actionHabits, self._show)

    def _show(self) -> None:
        from qtretro.destroyer.dialogs.notes import NotesDialog

        self._session.store.refresh()
        NotesDialog(self._parent, self._session.store).pop_up()
