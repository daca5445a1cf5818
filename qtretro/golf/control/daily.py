"""The deal of the day."""

from functools import partial

from PySide6.QtWidgets import QWidget

from qtretro.core.messages import tr
from qtretro.forms.golf import Ui_Golf
from qtretro.golf import caddie
from qtretro.golf.control.background import Background
from qtretro.golf.control.new_game import NewGame
from qtretro.golf.control.presenter import Presenter
from qtretro.golf.game import Setup
from qtretro.golf.rules import Rules
from qtretro.golf.session import GolfSession
from qtretro.golf.view import daily_messages
from qtretro.shell.game.commands import Commands


class Daily:
    def __init__(
        self,
        parent: QWidget,
        session: GolfSession,
        presenter: Presenter,
        new_game: NewGame,
        background: Background,
    ) -> None:
        self._parent, self._session, self._presenter = parent, session, presenter
        self._new_game, self._background = new_game, background

    def wire(self, commands: Commands, form: Ui_Golf) -> None:
        commands.add(
            form.actionDealOfTheDay, partial(self._new_game.leaving_the_hole, self._todays)
        )

    def _todays(self) -> None:
        today = self._session.today()

        def found(deal: int) -> None:
            if self._session.resume_or_deal(Setup(deal, Rules.CLASSIC)):
                self._presenter.show(tr("Today's game is as you left it"))
            else:
                self._new_game.show_deal(daily_messages.deal_of_the_day(today))

        self._new_game.dealing.start(caddie.deal_of_the_day(today), found)
