"""Keeps a game's calendar in step with the game in hand.

A result is stored the moment that its game ends. Until the game is left, the run of the program
that played it may still take it back or better it. A kill therefore makes it final, as Quit does.
"""

from collections.abc import Callable
from datetime import date
from typing import Any, Generic
from weakref import WeakKeyDictionary

from PySide6.QtGui import QGuiApplication

from qtretro.core.daily import Calendar, DayResult
from qtretro.core.game import G
from qtretro.core.record import Record
from qtretro.shell.game.session import Session
from qtretro.storage.store import Store

# For each calendar's key, the id of the game that has not been left. It is held by store, for
# nothing else outlives a change of zoom.
_not_left: WeakKeyDictionary[Store, dict[str, str]] = WeakKeyDictionary()

_LAST_FEW = 4


class DailyResults(Generic[G]):
    def __init__(
        self,
        session: Session[G, Any],
        record: Record[Calendar],
        day_of: Callable[[G], date | None],
        result_of: Callable[[G], DayResult],
    ) -> None:
        self._session, self._record = session, record
        self._day_of, self._result_of = day_of, result_of
        self._not_left = _not_left.setdefault(session.store, {})
        session.when_changed.append(self._follow)
        session.when_left.append(self._leave)
        self._follow()

    @property
    def calendar(self) -> Calendar:
        return self._session.store.load(self._record)

    def begin(self, day: date) -> None:
        today = self._session.today()
        self._change(lambda old: old.beginning(day, today))

    def end(self, day: date, game: G) -> None:
        result, ended = self._result_of(game), self._session.ended_on(game)
        self._change(lambda old: old.ending(day, game.id, result, ended))

    def give_par(self, day: date, par: int) -> None:
        self._change(lambda old: old.with_par(day, par))

    def copy(self, day: date, write: Callable[[date, DayResult, int], str]) -> str:
        """Put on the clipboard, and return, what is written of a day's result and streak."""
        result = self.calendar.result(day)
        assert result
        line = write(day, result, self.calendar.streak_up_to(day))
        QGuiApplication.clipboard().setText(line)
        return line

    def day_being_made_up(self) -> date | None:
        """So that one who is playing the missed days of a month comes back to that month."""
        day, calendar = self._day_of(self._session.game), self.calendar
        played = calendar.result(day) or calendar.tries.get(day) if day else None
        return day if played and played.late else None

    def recover(self) -> None:
        """Enter a game that ended just before a kill."""
        for game in self._session.latest(_LAST_FEW):
            if game.outcome and (day := self._day_of(game)) and not self.calendar.result(day):
                self.end(day, game)

    def _follow(self) -> None:
        game, key = self._session.game, self._record.key
        if not (self._session.ranked and (day := self._day_of(game))):
            return
        if not self.calendar.result(day):
            if game.outcome:
                self.end(day, game)
            else:
                self._not_left[key] = game.id
        elif self._not_left.get(key) == game.id and self.calendar.is_open(day, game.id):
            if game.outcome:
                self.end(day, game)
            else:
                self._change(lambda old: old.withdrawing(day, game.id))

    def _leave(self) -> None:
        game = self._session.game
        if self._not_left.pop(self._record.key, "") == game.id and (day := self._day_of(game)):
            self._change(lambda old: old.leaving(day, game.id))

    def _change(self, change: Callable[[Calendar], Calendar]) -> None:
        store = self._session.store
        store.change(lambda records: records.update(self._record, change), after_frame=True)
