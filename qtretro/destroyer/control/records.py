"""The commands that open a dialog of records."""

from functools import partial

from PySide6.QtWidgets import QWidget

from qtretro.destroyer.control.debrief import Debrief
from qtretro.destroyer.control.state import Phase, State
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
        commands.add(form.actionTop10, lambda: show_top10(parent, session))
        commands.add(form.actionStatistics, lambda: StatisticsDialog(parent, session).pop_up())
        commands.add(
            form.actionHistory,
            self._show_history,
            enabled=lambda: not self._state.is_in(Phase.SINKING),
        )
        commands.add(form.actionRank, self._show_rank)
        commands.add(form.actionClear, partial(ask_to_clear, parent, session))

    def _show_history(self) -> None:
        # Here and below: Qt's classes for tables and plots would slow the start.
        from qtretro.destroyer.dialogs.history import show_history

        show_history(self._parent, self._session.store, self._debrief.replay, self._debrief.open)

    def _show_rank(self) -> None:
        from qtretro.destroyer.dialogs.rank import RankDialog

        RankDialog(self._parent, self._session.store, self._session.next_rules).pop_up()
