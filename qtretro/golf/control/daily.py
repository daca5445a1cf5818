"""The deal of the day, its calendar, and Copy Result."""

from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtWidgets import QWidget

from qtretro.core.daily import DayResult
from qtretro.core.messages import IllegalMove, tr
from qtretro.core.task import Task
from qtretro.forms.golf import Ui_Golf
from qtretro.golf import caddie
from qtretro.golf.control.background import Background
from qtretro.golf.control.new_game import NewGame
from qtretro.golf.control.presenter import Presenter
from qtretro.golf.daily import CALENDAR, day_result, first_try
from qtretro.golf.game import Game, Setup
from qtretro.golf.rules import Rules
from qtretro.golf.session import GolfSession
from qtretro.golf.view import daily_messages
from qtretro.shell.dialogs import ask
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.daily_results import DailyResults

# How far back another game of a day's deal is looked for.
_RECENT = 300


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
        self._results = DailyResults(session, CALENDAR, lambda game: game.setup.day, self._result)
        self._has_recovered = False
        background.add(self._next_job)

    def wire(self, commands: Commands, form: Ui_Golf) -> None:
        commands.add(form.actionDealOfTheDay, lambda: self._find(self._session.today()))
        commands.add(form.actionCalendar, self._show_calendar)
        commands.add(form.actionCopyResult, self._copy_latest)

    def _games_of(self, deal: int | None) -> list[Game]:
        games = self._session.latest(_RECENT, holding=f":{deal},")
        return [each for each in games if each.setup.deal == deal]

    def _result(self, game: Game) -> DayResult:
        others = [each for each in self._games_of(game.setup.deal) if each.id != game.id]
        return day_result(game, others)

    def _find(self, day: date, *, practice: bool = False) -> None:
        then = self._practise if practice else partial(self._take_up, day)
        self._new_game.dealing.start(caddie.deal_of_the_day(day), then)

    def _take_up(self, day: date, deal: int) -> None:
        session, results = self._session, self._results
        session.store.refresh()
        game = first_try(self._games_of(deal))
        if game and game.outcome and not results.calendar.result(day):
            results.end(day, game)
            self._background.wake()
        if not (result := results.calendar.result(day)):
            self._new_game.leaving_the_hole(partial(self._play, day, deal, game))
        elif day == session.today():
            question = daily_messages.done(result, results.calendar.streak_up_to(day))
            ask(self._parent, tr("Deal of the Day"), question, partial(self._practise, deal))
        else:
            self._show_calendar(day)

    def _play(self, day: date, deal: int, game: Game | None) -> None:
        session, setup = self._session, Setup(deal, Rules.CLASSIC, day=day)
        if not (game and game.setup.day):
            self._results.begin(day)
        if not game:
            session.deal(setup)
            late = self._results.calendar.is_late(day, session.today())
            self._new_game.show_deal(daily_messages.deal_of_the_day(day, late=late))
            return
        session.return_to(game)
        session.amend(replace(session.game, setup=setup))
        self._presenter.show(daily_messages.resumed(day, session.today()))

    def _practise(self, deal: int) -> None:
        def begin() -> None:
            if self._session.resume_or_deal(Setup(deal, Rules.CLASSIC)):
                self._presenter.show(tr("Your practice game is as you left it"))
            else:
                self._new_game.show_deal(tr("Practice: the day's result stands"))

        self._new_game.leaving_the_hole(begin)

    def _show_calendar(self, day: date | None = None) -> None:
        from qtretro.shell.game.calendar import CalendarDialog, DailyGame

        def play(day: date) -> None:
            self._find(day, practice=bool(self._results.calendar.result(day)))

        session = self._session
        game = DailyGame(CALENDAR, daily_messages.result, play, self._copy, "golf-daily")
        day = day or self._results.day_being_made_up() or session.today()
        CalendarDialog(self._parent, session.store, game, session.today, day).pop_up()
        # Import, or another copy of the program, may have brought a result with no par.
        self._background.wake()

    def _copy_latest(self) -> None:
        days = filter(None, (self._session.game.setup.day, self._session.today()))
        if not (day := next(filter(self._results.calendar.result, days), None)):
            raise IllegalMove(tr("Today's deal has no result yet"))
        self._copy(day)
        self._presenter.say(daily_messages.copied(day))

    def _copy(self, day: date) -> str:
        return self._results.copy(day, daily_messages.for_a_friend)

    def _next_job(self) -> Task[None] | None:
        if not self._has_recovered:
            self._has_recovered = True
            self._results.recover()
        day = self._results.calendar.day_without_par
        return self._find_par(day) if day else None

    def _find_par(self, day: date) -> Task[None]:
        deal = yield from caddie.deal_of_the_day(day)
        par = yield from self._session.find_par(Setup(deal, Rules.CLASSIC))
        self._results.give_par(day, par)
