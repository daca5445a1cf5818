"""A game's calendar, as its window uses it."""

from collections.abc import Callable
from datetime import date
from typing import Any

from PySide6.QtGui import QGuiApplication

from qtretro.core.daily import Calendar, DayResult, begun_record
from qtretro.shell.game.session import Session


class DailyResults:
    def __init__(self, session: Session[Any, Any]) -> None:
        self._session, self._store, self._kind = session, session.store, session.kind

    @property
    def calendar(self) -> Calendar:
        return self._store.calendar(self._kind.name)

    def begin(self, day: date) -> None:
        record, today = begun_record(self._kind.name), self._session.today()
        self._store.change(
            lambda records: records.update(record, lambda old: old.including(day, today)),
            after_frame=True,
        )

    def give_par(self, day: date, par: int) -> None:
        if (result := self.calendar.result(day)) and result.par is None:
            self._store.ledger.give_par(self._kind.name, par, day=day.isoformat())
            self._store.save_results(self._kind)

    def copy(self, day: date, write: Callable[[date, DayResult, int], str]) -> str:
        """Put on the clipboard, and return, what is written of a day's result and streak."""
        result = self.calendar.result(day)
        assert result
        line = write(day, result, self.calendar.streak_up_to(day))
        QGuiApplication.clipboard().setText(line)
        return line

    def first_to_show(self, in_hand: date | None) -> date:
        """So that one who is playing the missed days of a month comes back to that month."""
        return in_hand if in_hand and self.calendar.is_late(in_hand) else self._session.today()
