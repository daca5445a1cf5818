"""What is particular to Golf in the game of the day: finding its deal, and playing it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from qtretro.core.ledger.result import Result
from qtretro.core.messages import tr
from qtretro.core.task import Task, complete
from qtretro.golf.daily import messages
from qtretro.golf.daily.model import deal_of_the_day
from qtretro.golf.model.game import Game, Setup
from qtretro.golf.model.results import GOLF, as_the_days
from qtretro.golf.model.rules import Rules
from qtretro.golf.play.part import Context, Part, Urgency, Work
from qtretro.golf.play.state import Remark
from qtretro.golf.session import GolfSession
from qtretro.shell.daily.feature import DailyFeature, note_begun
from qtretro.shell.daily.words import DailyGame


class Daily(Part, DailyFeature[Remark]):
    _session: GolfSession
    _par_urgency = Urgency.DAY_PAR

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        form, self._say = self._form, self._state.say
        self._actions = form.actionDealOfTheDay, form.actionCalendar
        title, marks = tr("Deal of the Day"), ("won", "late", "with_undo", "helped")
        self._game = DailyGame(title, messages.heading, messages.result, "golf-daily", marks)
        self._deals: dict[date, int] = {}

    def deal_of(self, day: date) -> int:
        if day not in self._deals:
            self._deals[day] = complete(deal_of_the_day(day))
        return self._deals[day]

    def play_day(self, day: date) -> None:
        self._open(day, self._show_calendar)

    def _prepare(self, day: date, then: Callable[[], None]) -> None:
        def found(deal: int) -> None:
            self._deals[day] = deal
            if not self._calendar.result(day) and (game := self._first_try(day)):
                self._count_for_the_day(day, game)
            then()

        self._start(Work.DEALING, deal_of_the_day(day), found)

    def _first_try(self, day: date) -> Game | None:
        """The game of the day's deal that is to stand for the day.

        It may have been dealt by its number, or by a release that had no calendar.
        """
        games = self._session.games_of(self._deals[day])
        begun = (each for each in games if each.history.moves and each.is_recorded)
        fit = (each for each in begun if each.setup.rules is Rules.CLASSIC and not each.setup.round)
        return min(fit, key=lambda each: each.setup.day is None, default=None)

    def _count_for_the_day(self, day: date, game: Game) -> None:
        """If the day's deal was played to its end by its number, that is the day's result."""
        session, store = self._session, self._session.store
        if not (first := session.first_result_of(game)):
            return
        first, id = as_the_days(first, session.tries(game)), f"{first.id}-day"
        names = "won", "score", "deal", "par", "helped", "with_undo"
        kept = {name: getattr(first, name) for name in names}
        late = first.date > day.isoformat()
        store.enter(Result(GOLF.name, id, id, first.date, day=day.isoformat(), late=late, **kept))
        store.save_results(GOLF)

    def _play(self, day: date) -> None:
        session, setup = self._session, Setup(self._deals[day], Rules.CLASSIC, day=day)
        game = self._first_try(day)
        if not (game and game.is_under_way and game.setup.day):
            note_begun(session, day)
        if game and game.is_under_way:
            session.return_to(game)
            session.amend(replace(session.game, setup=setup))
            self._state.show_game(messages.resumed(day, session.today()))
        else:
            self.deal(setup, messages.deal_of_the_day(day, late=self._calendar.is_late(day)))

    def _practise(self, day: date) -> None:
        resumed = tr("Your practice game is as you left it")
        dealt = tr("Practice: your first result still counts")
        self._resume_or_deal(Setup(self._deals[day], Rules.CLASSIC), resumed, dealt)

    def _work_out_par(self, day: date) -> Task[int]:
        deal = yield from deal_of_the_day(day)
        return (yield from self._session.find_par(Setup(deal, Rules.CLASSIC)))

    def _day_in_hand(self) -> date | None:
        return self._session.game.setup.day

    def _day_on_screen(self) -> date | None:
        setup, days = self._state.position.setup, self._session.store.ledger.days(GOLF.name)
        # A practice game knows only its deal.
        same = (each.day for each in days if setup.deal and each.deal == setup.deal)
        return setup.day or next(map(date.fromisoformat, same), None)
