"""The calendar of a game of the day, and streaks in it. A lower score is a better one.

A day is a date and never a moment, so a change of clock or of time zone cannot move a result.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any, NamedTuple

from qtretro.core.ledger.result import Result
from qtretro.core.messages import tr
from qtretro.core.record import Record

DAY = timedelta(1)

_MOST_BEGUN = 40


class DayResult(NamedTuple):
    score: int
    par: int | None = None
    """None until it has been worked out."""
    won: bool = False
    late: bool = False
    with_undo: bool = False
    helped: bool = False
    given_up: bool = False
    """A day that was given up has no score worth showing, and adds nothing to a streak."""

    @classmethod
    def of(cls, result: Result) -> "DayResult":
        marks = result.won, result.late, result.with_undo, result.helped, result.given_up
        # A battle that is given up scores nothing, but has its shots to show.
        return cls(result.shots or result.score, result.par, *map(bool, marks))


@dataclass(frozen=True)
class Begun:
    """The last days whose games were begun here, and whether each was late by then."""

    days: dict[date, bool] = field(default_factory=dict)

    def including(self, day: date, today: date) -> "Begun":
        others = [each for each in self.days.items() if each[0] != day]
        return Begun(dict([*others, (day, today > day)][-_MOST_BEGUN:]))

    def ends_late(self, day: date, today: date) -> bool:
        """Whether ending today is late. A game begun on its own day may end on the next."""
        return today > day and (self.days.get(day, True) or today - day > DAY)


def begun_record(game: str) -> Record[Begun]:
    return Record(f"{game}/days-begun", lambda: tr("the days that have been begun"), Begun)


class Calendar:
    """Each day's result, and the streaks.

    Of a day's first endings the earliest that was not given up stands. Any of them that was on
    time, and not given up, keeps the streak.
    """

    def __init__(self, results: Iterable[Result] = (), begun: Mapping[date, bool] = {}) -> None:
        firsts = [each for each in results if each.day and not each.retry]
        firsts.sort(key=lambda each: (each.given_up, each.finished, each.id), reverse=True)
        self._results = {date.fromisoformat(each.day): each for each in firsts}
        on_time = (each.day for each in firsts if not (each.late or each.given_up))
        self._on_time = {date.fromisoformat(day).toordinal() for day in on_time}
        self.tries = {day: late for day, late in begun.items() if day not in self._results}
        """The days that are begun and have no result, and whether each is late."""
        self.last_day = max(self._results, default=None)
        without_par = (day for day, each in self._results.items() if each.par is None)
        self.day_without_par = max(without_par, default=None)

    @property
    def played(self) -> int:
        return len(self._results)

    def result(self, day: date) -> DayResult | None:
        return DayResult.of(self._results[day]) if day in self._results else None

    def ending(self, day: date) -> Result | None:
        return self._results.get(day)

    def is_late(self, day: date) -> bool:
        """Whether the game of a day that has been played or begun counts as late."""
        return bool(self._results[day].late if day in self._results else self.tries.get(day))

    def streak(self, today: date) -> int:
        """The days in a row, played on time, that can still be added to."""
        now, is_overtaken = today.toordinal(), self.tries.get(today - DAY) is False
        # Yesterday's game may be under way still, and after a flight west tomorrow's may be done.
        near = now, now - 1, now - 2 if is_overtaken else now, now + 1
        first = now if (result := self.result(today)) and result.given_up else 0
        done = (day for day in near if day in self._on_time and day > first)
        return next((self._run(day, -1) + self._run(day + 1, 1) for day in done), 0)

    def streak_up_to(self, day: date) -> int:
        return self._run(day.toordinal(), -1)

    @property
    def best_streak(self) -> int:
        firsts = (day for day in self._on_time if day - 1 not in self._on_time)
        return max((self._run(day, 1) for day in firsts), default=0)

    def summary(self, today: date, *, done: str, waiting: str) -> str:
        """Game Manager's line: one of the two sentences, and any streak."""
        said, streak = done if self.result(today) else waiting, self.streak(today)
        #: {today} is a sentence such as "Today's deal is waiting". A streak is days in a row.
        both = tr("{today}. Streak: {n} day|{today}. Streak: {n} days", "", streak, today=said)
        return both if streak else said

    def report(self, today: date) -> dict[str, Any]:
        streaks = {"streak": self.streak(today), "best_streak": self.best_streak}
        return {"played": self.played, **streaks}

    def _run(self, start: int, step: int) -> int:
        day = start
        while day in self._on_time:
            day += step
        return abs(day - start)
