"""Can I Still Win: the solver's answer after every move."""

from qtretro.core.messages import tr
from qtretro.golf.ai.solver import Solution, search
from qtretro.golf.play.part import Context, GolfFeature, Work
from qtretro.shell.game.commands import Commands


class Outlook(GolfFeature):
    """It keeps quiet where it would mark a day or a hole, unless the player agrees to that."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        # Here, so that the game with which the window opens gets its outlook.
        self._state.table_changed.connect(self._table_changed)

    def add_commands(self, commands: Commands) -> None:
        self._window.options.chosen.connect(self._offer)

    def _offer(self, option: str) -> None:
        session = self._session
        if option == "can_i_win" and session.options.can_i_win and session.would_lose_by_help:
            self._give_help(session.game, self._look_ahead)

    def _table_changed(self) -> None:
        self._background.drop(Work.OUTLOOK)
        if not self._session.options.can_i_win or self._session.game.is_over:
            return
        if self._session.would_lose_by_help:
            #: In place of "Can be won", in a game where that answer would count as help.
            self._state.tell_outlook(tr("No help here"))
        else:
            self._look_ahead()

    def _look_ahead(self) -> None:
        self._state.tell_outlook("...")
        task = search(self._session.game.table)
        self._background.start(Work.OUTLOOK, task, self._tell, after_frame=True)

    def _tell(self, perfect: Solution) -> None:
        self._session.study()
        #: Of the game in hand, in a field of the status line.
        self._state.tell_outlook(tr("Can be won") if perfect.score <= 0 else tr("Cannot be won"))
