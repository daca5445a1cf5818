"""The ways to begin a game: New, Select Deal, Deal of the Day, and Paste."""

from collections.abc import Callable

from PySide6.QtGui import QGuiApplication

from qtretro.golf import caddie
from qtretro.golf.control.presenter import Presenter
from qtretro.golf.game import Setup
from qtretro.golf.rules import Rules, Table
from qtretro.shell.dialogs import ask, tell


class NewGame:
    def __init__(self, presenter: Presenter) -> None:
        self._presenter, self._session = presenter, presenter.session
        form = presenter.form
        presenter.command(form.actionNew, lambda: self._leaving_the_hole(self._new), "F2")
        presenter.command(form.actionSelectDeal, lambda: self._leaving_the_hole(self._select))
        presenter.command(form.actionDealOfTheDay, lambda: self._leaving_the_hole(self._todays))
        presenter.command(form.actionPaste, lambda: self._leaving_the_hole(self._paste))
        presenter.command(form.actionCopy, self._copy)
        presenter.option(form.actionWinnableOnly, "winnable_only", "Winnable deals only")

    def deal(self, setup: Setup, message: str = "") -> None:
        self._session.begin(setup)
        self._presenter.sound("deal")
        self._presenter.catch_up(message, deal=True)

    def _leaving_the_hole(self, then: Callable[[], None]) -> None:
        if self._session.round and self._session.game.history.can_undo:
            question = "Leave this hole? The round will wait, and the hole will start afresh."
            ask(self._presenter.window, "Round", question, then)
        else:
            then()

    def _new(self) -> None:
        session, winnable = self._session, self._session.options.winnable_only
        message = "This deal can be won" if winnable else ""
        self._presenter.dealing.start(
            session.next_deal(), lambda deal: self.deal(Setup(deal, session.rules), message)
        )
        if not winnable:
            self._presenter.dealing.finish()

    def _select(self) -> None:
        from qtretro.golf.dialogs.select_deal import SelectDealDialog

        SelectDealDialog(
            self._presenter.window,
            self._session.game.setup.deal,
            lambda deal: self.deal(Setup(deal, self._session.rules)),
        ).pop_up()

    def _todays(self) -> None:
        today = self._session.today()
        message = f"The deal of {today.day} {today:%B %Y}. It can be won"
        self._presenter.dealing.start(
            caddie.deal_of_the_day(today), lambda n: self.deal(Setup(n, Rules.CLASSIC), message)
        )

    def _copy(self) -> None:
        scene = self._presenter.scene
        QGuiApplication.clipboard().setText(str(scene.game.table))
        scene.status.say("The position is on the clipboard")

    def _paste(self) -> None:
        try:
            table = Table.parse(QGuiApplication.clipboard().text())
        except ValueError as error:
            problem = f"The clipboard does not hold a position of Golf.\n\n{error}."
            tell(self._presenter.window, "Paste", problem, "warning")
        else:
            setup = Setup(None, self._session.rules, board=str(table))
            self.deal(setup, "A pasted game is not recorded")
