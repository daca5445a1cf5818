"""History, Handicap and Clear."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from qtretro.core.messages import tr
from qtretro.forms.golf import Ui_Golf
from qtretro.golf.model.game import Game, Setup
from qtretro.golf.model.results import GOLF
from qtretro.golf.play.background import Background
from qtretro.golf.play.new_game import NewGame
from qtretro.golf.play.presenter import Presenter
from qtretro.golf.records.feature import LatePars
from qtretro.golf.review.feature import Review
from qtretro.golf.session import GolfSession
from qtretro.shell.game.commands import Commands


class PastGames:
    def __init__(
        self,
        parent: QWidget,
        session: GolfSession,
        presenter: Presenter,
        new_game: NewGame,
        review: Review,
        background: Background,
    ) -> None:
        self._parent, self._session, self._presenter = parent, session, presenter
        self._new_game, self._review, self._background = new_game, review, background
        background.add(LatePars(session).next_job)

    def wire(self, commands: Commands, form: Ui_Golf) -> None:
        commands.add(form.actionHistory, partial(self._show_history, commands))
        commands.add(form.actionHandicap, self._show_handicap)
        commands.add(form.actionClear, self._ask_to_clear)

    def _show_history(self, commands: Commands) -> None:
        # Here and below: Qt's classes for tables and plots would slow the start.
        from qtretro.golf.records.history import show_history

        def command(run: Callable[[Game], None]) -> Callable[[Game], None]:
            return lambda game: commands.run(partial(run, game))

        uses = map(command, (self._review.replay, self._review.review, self._play_again))
        show_history(self._parent, self._session.store, *uses)
        # An import may have brought games that have no par.
        self._background.wake()

    def _play_again(self, game: Game) -> None:
        self._new_game.deal(Setup(game.setup.deal, game.setup.rules))

    def _show_handicap(self) -> None:
        from qtretro.golf.records.handicap import show_handicap

        show_handicap(self._parent, self._session.store, self._session.game.setup.rules)
        self._background.wake()

    def _ask_to_clear(self) -> None:
        from qtretro.shell.game.clear import ClearDialog, clear
        from qtretro.storage.ledger.jobs import Mark

        session, rules = self._session, self._session.game.setup.rules

        def chosen(history_too: bool) -> None:
            marks = [Mark("cleared", "league", [rules.value])]
            done = tr("The statistics are cleared")
            if history_too:
                marks.append(Mark("hidden", "rules", [rules.value]))
                done = tr("The statistics and the History are cleared")
            clear(self._parent, session.store, GOLF, marks, partial(self._presenter.show, done))

        question = tr(
            "Clear the statistics for the {rules} rules?\nThe Top 10 stays.", rules=rules.noun
        )
        #: "Their" is those rules'. One line, of up to 70 letters.
        history_too = tr("Empty their &History too, and with it the handicap")
        dialog = ClearDialog(self._parent, question, history_too, chosen)
        dialog.help_page = "golf-records"
        dialog.pop_up()
