"""The game of the day, as far as it is the same in both games."""

from abc import abstractmethod
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from PySide6.QtGui import QAction

from qtretro.core.daily import Calendar, begun_record
from qtretro.core.messages import IllegalMove, tr
from qtretro.core.task import Task
from qtretro.shell.announcer import in_sentences
from qtretro.shell.daily import words
from qtretro.shell.daily.words import DailyGame
from qtretro.shell.dialogs import ask
from qtretro.shell.figures import long_date
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.feature import Feature, Job, S_co
from qtretro.shell.game.session import Session
from qtretro.shell.game.window import GameWindow


def note_begun(session: Session[Any, Any], day: date) -> None:
    """Store that the day's game has been begun, and whether it was late by then."""
    record, today = begun_record(session.kind.name), session.today()
    session.store.change(
        lambda records: records.update(record, lambda old: old.including(day, today)),
        after_frame=True,
    )


class DailyFeature(Feature[S_co]):
    """Plays a day, shows the calendar and finds par. Each game subclasses it."""

    _window: GameWindow
    _session: Session[Any, Any]
    _game: DailyGame
    _actions: tuple[QAction, QAction]
    """Those that play today's game and show the calendar."""
    _say: Callable[[str], None]
    _par_urgency = 0
    send: Callable[[date], str]
    """Given by the window. It copies a day's result for a friend, and returns it in words."""

    @abstractmethod
    def _play(self, day: date) -> None:
        """Begin the day's first try, or go on with it."""

    @abstractmethod
    def _practise(self, day: date) -> None:
        """Begin a try that does not count, or go on with one."""

    @abstractmethod
    def _work_out_par(self, day: date) -> Task[int]: ...

    @abstractmethod
    def _day_in_hand(self) -> date | None:
        """The day for which the game in hand counts."""

    @abstractmethod
    def _day_on_screen(self) -> date | None:
        """The day whose game is shown. That may be practice, or an earlier game in review."""

    def _prepare(self, day: date, then: Callable[[], None]) -> None:
        """Call `then` once the day's game can be laid out."""
        then()

    def _is_offered(self) -> bool:
        return True

    def _goes_on(self, day: date) -> bool:
        """Whether a first try is to be finished, although another computer has given a result."""
        return False

    def _day_without_par(self) -> date | None:
        return self._calendar.day_without_par

    def add_commands(self, commands: Commands) -> None:
        work = self._choose_today, self._show_calendar
        for action, run in zip(self._actions, work, strict=True):
            commands.add(action, run, enabled=self._is_offered)
        # With `always`, so that it does more than end a title screen.
        self._window.day_wanted.connect(lambda: commands.run(self._play_today, always=True))

    def next_job(self) -> Job | None:
        day = self._day_without_par()
        return Job(self._par_urgency, self._find_par(day)) if day else None

    @property
    def _calendar(self) -> Calendar:
        return self._session.store.calendar(self._session.kind.name)

    def _choose_today(self) -> None:
        """What the menu's command does. Game Manager's line always plays today."""
        self._play_today()

    def _play_today(self) -> None:
        if self._is_offered():
            self._open(self._session.today(), self._offer_practice)

    def _open(self, day: date, if_done: Callable[[date], None]) -> None:
        def play() -> None:
            is_done = self._calendar.result(day) and not self._goes_on(day)
            (if_done if is_done else self._play)(day)

        self._session.store.refresh()
        self._prepare(day, play)

    def _offer_practice(self, day: date) -> None:
        question = tr(
            "You have already played today's game.\n{result}\n\n"
            "Play it again for practice? The calendar keeps this result.",
            result=in_sentences(*self.sentences(day)[1:]),
        )
        practise = partial(self._window.commands.attempt, partial(self._practise, day))
        ask(self._window, self._game.title, question, practise)

    def _show_calendar(self, day: date | None = None) -> None:
        """It opens at a late game in hand, for a player who is catching up on that month."""
        from qtretro.shell.daily.calendar import CalendarDialog

        def play(day: date) -> None:
            # A button that did not say Practise must not begin practice.
            if_done = self._practise if self._calendar.result(day) else self._show_calendar
            self._window.commands.attempt(partial(self._open, day, if_done))

        session, in_hand = self._session, self._day_in_hand()
        day = day or (in_hand if in_hand and self._calendar.is_late(in_hand) else session.today())
        game, window = self._game, self._window
        box = CalendarDialog(window, session, game, day, copy=self.send, goes_on=self._goes_on)
        box.play_chosen.connect(play)
        box.pop_up()

    def day_to_send(self) -> date:
        day = self._day_on_screen() or self._session.today()
        if not self._calendar.result(day):
            #: {date} is such as "6 April 1992". The game of that day has not been finished.
            raise IllegalMove(tr("You have no result for {date} yet.", date=long_date(day)))
        return day

    def sentences(self, day: date) -> list[str]:
        """A day's name, its result, each mark and the streak."""
        result, streak = self._calendar.result(day), self._calendar.streak_up_to(day)
        assert result
        plain = self._game.describe(result._replace(late=False, with_undo=False, helped=False))
        return [self._game.heading(day), plain, *words.marks(result), words.in_a_row(streak)]

    def _find_par(self, day: date) -> Task[None]:
        par = yield from self._work_out_par(day)
        store, kind = self._session.store, self._session.kind
        if (result := self._calendar.result(day)) and result.par is None:
            store.ledger.give_par(kind.name, par, day=day.isoformat())
            store.save_results(kind)
