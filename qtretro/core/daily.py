"""The results of a game of the day, and streaks of them. A lower score is a better one.

A day is a date and never a moment, so a change of clock or of time zone cannot move a result.
"""

import re
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import cached_property
from typing import Any, NamedTuple

from qtretro.core.messages import InputError, tr

DAY = timedelta(1)

_MARKS = {"won": "w", "late": "l", "mulligan": "m", "helped": "h", "given_up": "g"}
_MONTH = re.compile(r"[1-8][0-9]{3}-(0[1-9]|1[0-2])")
# Any letter may be a mark, so that a later release can add one.
_ENTRY = r"[0-3][0-9]:-?[0-9]{1,3}/(?:-?[0-9]{1,3}|\?)[a-z]*"
_ENTRIES = re.compile(f"{_ENTRY}(?: {_ENTRY})*")
_ON_TIME = re.compile(r"(..):[^ lg]*(?![^ ])")
_MOST_TRIES = 40


class DayResult(NamedTuple):
    score: int
    par: int | None = None
    """None until it has been worked out."""
    won: bool = False
    late: bool = False
    mulligan: bool = False
    helped: bool = False
    given_up: bool = False
    """It is final, has no score worth showing, and adds nothing to a streak."""

    def __str__(self) -> str:
        """
        >>> str(DayResult(-2, 3, won=True, late=True)), str(DayResult(4))
        ('-2/3wl', '4/?')
        """
        marks = "".join(letter for name, letter in _MARKS.items() if getattr(self, name))
        return f"{self.score}/{'?' if self.par is None else self.par}{marks}"

    @classmethod
    def parse(cls, text: str) -> "DayResult":
        score, par = re.findall(r"-?[0-9]+|\?", text)
        marks = {name: letter in text for name, letter in _MARKS.items()}
        return cls(int(score), None if par == "?" else int(par), **marks)


@dataclass(frozen=True)
class Try:
    """A day that has been begun, and whose result is not final."""

    late: bool = False
    game: str = ""
    """The id of a game that has ended and has not been left. It alone can change the result."""


@dataclass(frozen=True)
class Calendar:
    months: dict[str, str] = field(default_factory=dict)
    """As "2026-12": "24:4/? 25:-2/3wl". A year takes 4 KB, and only the day asked for is parsed."""
    tries: dict[date, Try] = field(default_factory=dict)

    def check(self) -> None:
        for month, entries in self.months.items():
            try:
                if not (_MONTH.fullmatch(month) and _ENTRIES.fullmatch(entries)):
                    raise ValueError
                for entry in min(days := entries.split()), max(days):
                    _date(month, entry)
            except ValueError:
                why = tr("the month {month} holds an impossible day", month=repr(month)[:40])
                raise InputError(why) from None

    def result(self, day: date) -> DayResult | None:
        entry = self._entries(day).get(day.day)
        return DayResult.parse(entry) if entry else None

    @property
    def last_day(self) -> date | None:
        month = max(self.months, default=None)
        return _date(month, max(self.months[month].split())) if month else None

    @cached_property
    def day_without_par(self) -> date | None:
        """The latest one."""
        month = max((each for each, text in self.months.items() if "?" in text), default=None)
        if not month:
            return None
        return _date(month, max(each for each in self.months[month].split() if "?" in each))

    def is_late(self, day: date, today: date) -> bool:
        """Whether a game that is begun now would be late."""
        # Once the morrow has been played the day has gone by, whatever the clock now says.
        return today > day or day.toordinal() + 1 in self._on_time

    def is_open(self, day: date, game: str) -> bool:
        return day in self.tries and self.tries[day].game == game

    def beginning(self, day: date, today: date) -> "Calendar":
        return self if self.result(day) else self._trying(day, Try(self.is_late(day, today)))

    def ending(self, day: date, game: str, result: DayResult, today: date) -> "Calendar":
        """With that game's result, unless the day has another's, or a final one."""
        old, is_open = self.result(day), self.is_open(day, game)
        if old and not is_open:
            return self
        if tried := self.tries.get(day):
            # A game that midnight overtakes has the next day to end in.
            late = tried.late or (today - day > DAY and not is_open)
        else:
            late = self.is_late(day, today)
        par = old.par if old and result.par is None else result.par
        calendar = self._with(day, result._replace(par=par, late=late))
        return calendar._trying(day, None if result.won or result.given_up else Try(late, game))

    def withdrawing(self, day: date, game: str) -> "Calendar":
        return self._with(day, None) if self.is_open(day, game) else self

    def leaving(self, day: date, game: str) -> "Calendar":
        if not self.is_open(day, game):
            return self
        return self._trying(day, None if self.result(day) else Try(self.tries[day].late))

    def with_par(self, day: date, par: int) -> "Calendar":
        result = self.result(day)
        return self._with(day, result._replace(par=par)) if result and result.par is None else self

    def streak(self, today: date) -> int:
        """The days in a row, played on time, that can still be added to."""
        now, tried = today.toordinal(), self.tries.get(today - DAY)
        # Yesterday's game may be under way still, and after a flight west tomorrow's may be done.
        near = now, now - 1, now - 2 if tried and not tried.late else now, now + 1
        first = now if (result := self.result(today)) and result.given_up else 0
        done = (day for day in near if day in self._on_time and day > first)
        return next((self._run(day, -1) + self._run(day + 1, 1) for day in done), 0)

    def streak_up_to(self, day: date) -> int:
        return self._run(day.toordinal(), -1)

    @property
    def best_streak(self) -> int:
        firsts = (day for day in self._on_time if day - 1 not in self._on_time)
        return max((self._run(day, 1) for day in firsts), default=0)

    def report(self, today: date) -> dict[str, Any]:
        played = sum(text.count(":") for text in self.months.values())
        return {"played": played, "streak": self.streak(today), "best_streak": self.best_streak}

    @cached_property
    def _on_time(self) -> set[int]:
        """As ordinals."""
        eves = ((_date(month, "01").toordinal() - 1, text) for month, text in self.months.items())
        return {eve + int(day) for eve, text in eves for day in _ON_TIME.findall(text)}

    def _run(self, start: int, step: int) -> int:
        day, on_time = start, self._on_time
        while day in on_time:
            day += step
        return abs(day - start)

    def _entries(self, day: date) -> dict[int, str]:
        return {int(each[:2]): each[3:] for each in self.months.get(_month(day), "").split()}

    def _with(self, day: date, result: DayResult | None) -> "Calendar":
        entries = self._entries(day) | {day.day: str(result) if result else ""}
        text = " ".join(f"{number:02}:{each}" for number, each in sorted(entries.items()) if each)
        months = self.months | {_month(day): text}
        return replace(self, months={month: text for month, text in months.items() if text})

    def _trying(self, day: date, tried: Try | None) -> "Calendar":
        others = [each for each in self.tries.items() if each[0] != day]
        tries = [*others, (day, tried)] if tried else others
        return replace(self, tries=dict(tries[-_MOST_TRIES:]))


def _month(day: date) -> str:
    return day.isoformat()[:7]


def _date(month: str, entry: str) -> date:
    return date.fromisoformat(f"{month}-{entry[:2]}")
