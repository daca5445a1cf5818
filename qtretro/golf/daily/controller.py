"""The deal of the day, its calendar, and Copy Result."""

from dataclasses import replace
from datetime import date
from functools import partial

from qtretro.core.ledger.result import Result
from qtretro.core.messages import IllegalMove, tr
from qtretro.core.task import Task
from qtretro.golf.daily import messages
from qtretro.golf.daily.model import deal_of_the_day, first_try
from qtretro.golf.model.game import Game, Setup
from qtretro.golf.model.results import GOLF
from qtretro.golf.model.rules import Rules
from qtretro.golf.play.part import Context, Part, Work
from qtretro.shell.daily.calendar import CalendarDialog, DailyGame
from qtretro.shell.daily.results import DailyResults
from qtretro.shell.daily.words import written
from qtretro.shell.dialogs import ask


class Controller(Part):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._results = DailyResults(context.session)

    def open(self, day: date, *, practice: bool = False) -> None:
        then = self._practise if practice else partial(self._take_up, day)
        self._start(Work.DEALING, deal_of_the_day(day), then)

    def _take_up(self, day: date, deal: int) -> None:
        session, results = self._session, self._results
        session.store.refresh()
        game = first_try(session.games_of(deal))
        if game and not results.calendar.result(day):
            self._adopt(day, game)
        if not (result := results.calendar.result(day)):
            self._play(day, deal, game if game and game.is_under_way else None)
        elif day == session.today():
            question = messages.done(result, results.calendar.streak_up_to(day))
            ask(
                self._window,
                tr("Deal of the Day"),
                question,
                self._step(partial(self._practise, deal)),
            )
        else:
            self.show_calendar(day)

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

    def _play(self, day: date, deal: int, game: Game | None) -> None:
        session, setup = self._session, Setup(deal, Rules.CLASSIC, day=day)
        if not (game and game.setup.day):
            self._results.begin(day)
        if not game:
            late = self._results.calendar.is_late(day)
            self.deal(setup, messages.deal_of_the_day(day, late=late))
            return
        session.return_to(game)
        session.amend(replace(session.game, setup=setup))
        self._state.show_game(messages.resumed(day, session.today()))

    def _practise(self, deal: int) -> None:
        resumed = tr("Your practice game is as you left it")
        self._resume_or_deal(
            Setup(deal, Rules.CLASSIC), resumed, tr("Practice: the day's result stands")
        )

    def show_calendar(self, day: date | None = None) -> None:
        def play(day: date) -> None:
            self.open(day, practice=bool(self._results.calendar.result(day)))

        game = DailyGame(GOLF.name, messages.result, play, self._copy, "golf-daily")
        day = day or self._results.first_to_show(self._session.game.setup.day)
        CalendarDialog(self._window, self._session.store, game, self._session.today, day).pop_up()

    def copy_latest(self) -> None:
        setup, days = self._state.position.setup, self._session.store.ledger.days(GOLF.name)
        # A practice game knows only its deal.
        same = (each.day for each in days if setup.deal and each.deal == setup.deal)
        day = setup.day or next(map(date.fromisoformat, same), self._session.today())
        if not self._results.calendar.result(day):
            raise IllegalMove(tr("The deal of {date} has no result yet", date=written(day)))
        self._copy(day)
        self._state.say(messages.copied(day))

    def _copy(self, day: date) -> str:
        return self._results.copy(day, messages.for_a_friend)

    def find_par(self, day: date) -> Task[None]:
        deal = yield from deal_of_the_day(day)
        par = yield from self._session.find_par(Setup(deal, Rules.CLASSIC))
        self._results.give_par(day, par)
