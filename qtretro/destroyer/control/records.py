"""The commands that open a dialog of records."""

from functools import partial

from PySide6.QtWidgets import QWidget

from qtretro.destroyer.control.debrief import Debrief
from qtretro.destroyer.control.state import State
from qtretro.destroyer.dialogs.statistics import StatisticsDialog, ask_to_clear
from qtretro.destroyer.dialogs.top10 import show_top10
from qtretro.destroyer.session import DestroyerSession
from qtretro.forms.destroyer import Ui_Destroyer
from qtretro.shell.game.commands import Commands


class Records:
    def __init__(
        self, parent: QWidget, session: DestroyerSession, state: State, debrief: Debrief
    ) -> None:
        self._parent, self._session, self._state, self._debrief = parent, session, state, debrief

    def wire(self, commands: Commands, form: Ui_Destroyer) -> None:
        parent, session = self._parent, self._session
        commands.add(form.actionTop10, partial(show_top10, parent, session))
        commands.add(form.actionStatistics, lambda: StatisticsDialog(parent, session).pop_up())
        commands.add(form.actionClear, partial(ask_to_clear, parent, session.clear_statistics))
