"""The games that have been played, and Clear."""

from PySide6.QtWidgets import QWidget

from qtretro.core.messages import tr
from qtretro.forms.golf import Ui_Golf
from qtretro.golf.control.background import Background
from qtretro.golf.control.new_game import NewGame
from qtretro.golf.control.presenter import Presenter
from qtretro.golf.control.review import Review
from qtretro.golf.session import GolfSession
from qtretro.shell.dialogs import ask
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

    def wire(self, commands: Commands, form: Ui_Golf) -> None:
        commands.add(form.actionClear, self._ask_to_clear)

    def _ask_to_clear(self) -> None:
        rules = self._session.game.setup.rules

        def clear() -> None:
            self._session.clear_statistics(rules)
            self._presenter.show(tr("The statistics are cleared"))

        question = tr(
            "Clear the statistics for the {rules} rules?\nThe Top 10 stays.", rules=rules.noun
        )
        ask(self._parent, tr("Clear"), question, clear)
