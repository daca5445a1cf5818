"""The commands that open a dialog of records."""

from PySide6.QtWidgets import QWidget

from qtretro.destroyer.control.debrief import Debrief
from qtretro.destroyer.control.state import Phase, State
from qtretro.destroyer.session import DestroyerSession
from qtretro.forms.destroyer import Ui_Destroyer
from qtretro.shell.game.commands import Commands


class Records:
    def __init__(
        self, parent: QWidget, session: DestroyerSession, state: State, debrief: Debrief
    ) -> None:
        self._parent, self._session, self._state, self._debrief = parent, session, state, debrief

    def wire(self, commands: Commands, form: Ui_Destroyer) -> None:
        commands.add(form.actionTop10, self._show_top10)
        commands.add(form.actionStatistics, self._show_statistics)
        commands.add(
            form.actionHistory,
            self._show_history,
            enabled=lambda: not self._state.is_in(Phase.SINKING),
        )
        commands.add(form.actionRank, self._show_rank)
        commands.add(form.actionClear, self._ask_to_clear)

    def _show_top10(self) -> None:
        from qtretro.destroyer.dialogs.top10 import show_top10

        show_top10(self._parent, self._session)

    def _show_statistics(self) -> None:
        from qtretro.destroyer.dialogs.statistics import StatisticsDialog

        StatisticsDialog(self._parent, self._session).pop_up()

    def _ask_to_clear(self) -> None:
        from qtretro.destroyer.dialogs.statistics import ask_to_clear

        ask_to_clear(self._parent, self._session)

    def _show_history(self) -> None:
        from qtretro.destroyer.dialogs.history import show_history

        show_history(self._parent, self._session.store, self._debrief.replay, self._debrief.open)

    def _show_rank(self) -> None:
        from qtretro.destroyer.dialogs.rank import show_rank

        show_rank(self._parent, self._session.store, self._session.next_rules)
