"""The deal of the day, its calendar, and Copy Result."""

from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtWidgets import QWidget

from qtretro.core.ledger.result import Result
from qtretro.core.messages import IllegalMove, tr
from qtretro.core.task import Task
from qtretro.forms.golf import Ui_Golf
from qtretro.golf.ai import hindsight as caddie
from qtretro.golf.daily import messages as daily_messages
from qtretro.golf.daily.model import first_try
from qtretro.golf.model.game import Game, Setup
from qtretro.golf.model.results import GOLF
from qtretro.golf.model.rules import Rules
from qtretro.golf.play.background import Background
from qtretro.golf.play.new_game import NewGame
from qtretro.golf.play.presenter import Presenter
from qtretro.golf.session import GolfSession
from qtretro.shell.dialogs import ask
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.daily_results import DailyResults
from qtretro.shell.game.daily_words import written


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
        self._results = DailyResults(session)
        background.add(self._next_job)

    def wire(self, commands: Commands, form: Ui_Golf) -> None:
        commands.add(form.actionDealOfTheDay, lambda: self._find(self._session.today()))
        commands.add(form.actionCalendar, self._show_calendar)
        commands.add(form.actionCopyResult, self._copy_latest)

    def _find(self, day: date, *, practice: bool = False) -> None:
        then = self._practise if practice else partial(self._take_up, day)
        self._new_game.dealing.start(caddie.deal_of_the_day(day), then)

    def _take_up(self, day: date, deal: int) -> None:
        session, results = self._session, self._results
        session.store.refresh()
        game = first_try(session.games_of(deal))
        if game and not results.calendar.result(day):
            self._adopt(day, game)
        if not (result := results.calendar.result(day)):
            self._play(day, deal, game if game and game.is_under_way else None)
        elif day == session.today():
            question = daily_messages.done(result, results.calendar.streak_up_to(day))
            ask(self._parent, tr("Deal of the Day"), question, partial(self._practise, deal))
        else:
            self._show_calendar(day)

    def _adopt(self, day: date, game: Game) -> None:
        """If the day's deal was played to its end by its number, that is the day's result."""
        session, store = self._session, self._session.store
        if not (first := session.first_result_of(game)):
            return
        first, id = session.as_the_days(first, game), f"{first.id}-day"
        names = "won", "score", "deal", "par", "helped", "with_undo"
        kept = {name: getattr(first, name) for name in names}
        late = first.date > day.isoformat()
        store.enter(Result(GOLF.name, id, id, first.date, day=day.isoformat(), late=late, **kept))
        store.save_results(GOLF)
        self._background.wake()

    def _play(self, day: date, deal: int, game: Game | None) -> None:
        session, setup = self._session, Setup(deal, Rules.CLASSIC, day=day)
        if not (game and game.setup.day):
            self._results.begin(day)
        if not game:
            session.deal(setup)
            late = self._results.calendar.is_late(day)
            self._new_game.show_deal(daily_messages.deal_of_the_day(day, late=late))
            return
        session.return_to(game)
        session.amend(replace(session.game, setup=setup))
        self._presenter.show(daily_messages.resumed(day, session.today()))

    def _practise(self, deal: int) -> None:
        if self._session.resume_or_deal(Setup(deal, Rules.CLASSIC)):
            self._presenter.show(tr("Your practice game is as you left it"))
        else:
            self._new_game.show_deal(tr("Practice: the day's result stands"))

    def _show_calendar(self, day: date | None = None) -> None:
        from qtretro.shell.game.calendar import CalendarDialog, DailyGame

        def play(day: date) -> None:
            self._find(day, practice=bool(self._results.calendar.result(day)))

        session = self._session
        game = DailyGame(GOLF.name, daily_messages.result, play, self._copy, "golf-daily")
        day = day or self._results.first_to_show(session.game.setup.day)
        CalendarDialog(self._parent, session.store, game, session.today, day).pop_up()
        # Import, or another copy of the program, may have brought a result with no par.
        self._background.wake()

    def _copy_latest(self) -> None:
        setup, days = self._presenter.position.setup, self._session.store.ledger.days(GOLF.name)
        # A practice game knows only its deal.
        same = (each.day for each in days if setup.deal and each.deal == setup.deal)
        day = setup.day or next(map(date.fromisoformat, same), self._session.today())
        if not self._results.calendar.result(day):
            raise IllegalMove(tr("The deal of {date} has no result yet", date=written(day)))
        self._copy(day)
        self._presenter.say(daily_messages.copied(day))

    def _copy(self, day: date) -> str:
        return self._results.copy(day, daily_messages.for_a_friend)

    def _next_job(self) -> Task[None] | None:
        day = self._results.calendar.day_without_par
        return self._find_par(day) if day else None

    def _find_par(self, day: date) -> Task[None]:
        deal = yield from caddie.deal_of_the_day(day)
        par = yield from self._session.find_par(Setup(deal, Rules.CLASSIC))
        self._results.give_par(day, par)
