"""Turning what releases before the ledger stored into results and bases.

They kept totals, lists and calendars beside their games. Those stand as they were stored.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from itertools import accumulate
from typing import Any, NamedTuple, Protocol

from qtretro.core.ledger.result import OLD, Result, digest
from qtretro.core.ledger.statistics import Share, Totals, shares_after, totals_of
from qtretro.core.messages import InputError, tr
from qtretro.core.record import Editor, Json, Record
from qtretro.core.scores import Entry, Player, clean_name

_DAY_MARKS = {"won": "w", "late": "l", "with_undo": "m", "helped": "h", "given_up": "g"}
_MONTH = re.compile(r"[1-8][0-9]{3}-(0[1-9]|1[0-2])")
_DAY = re.compile(r"([0-3][0-9]):(-?[0-9]{1,3})/(-?[0-9]{1,3}|\?)([a-z]*)")
_DAY_MS = 86_400_000


class OldGame(NamedTuple):
    """A finished game, as version 1 of the database and version 2 of an export have it."""

    game: str
    id: str
    saved: str
    started: int
    finished: int | None
    """None if its History was emptied."""
    date: str
    won: bool
    score: int
    uncounted: bool = False
    """Whether a kill kept it from the statistics."""

    def completed(self, result: Result) -> Result:
        """The result that follows from the moves, with what this row knows besides."""
        when = self.started if self.finished is None else self.finished
        is_gone = self.finished is None
        return result._replace(
            name=Player().name if result.top10 else "",
            late=bool(result.day) and self._is_late(result.day),
            date=self.date,
            started=self.started,
            finished=when,
            sequence=when,
            hidden=is_gone,
            cleared=is_gone,
        )

    def _is_late(self, day: str) -> bool:
        """Whether it ended too late for this day. A calendar that knows the day overrules it."""
        return date.fromisoformat(self.date) - date.fromisoformat(day) > timedelta(1)


class OldStart(NamedTuple):
    """A game that has no result."""

    id: str
    saved: str
    started: int


@dataclass(frozen=True)
class _Try:
    late: bool = False


@dataclass(frozen=True)
class OldCalendar:
    months: dict[str, str] = field(default_factory=dict)
    """As "2026-12": "24:4/? 25:-2/3wl": the day, the score, par and the marks."""
    tries: dict[date, _Try] = field(default_factory=dict)

    @property
    def begun(self) -> dict[date, bool]:
        return {day: tried.late for day, tried in self.tries.items()}

    def days(self) -> dict[str, Json]:
        """The fields of each day's result."""
        days = {}
        for month, entries in self.months.items():
            try:
                for entry in entries.split(" "):
                    if not (_MONTH.fullmatch(month) and (found := _DAY.fullmatch(entry))):
                        raise ValueError
                    number, score, par, marks = found.groups()
                    days[date.fromisoformat(f"{month}-{number}").isoformat()] = {
                        "score": int(score),
                        "par": None if par == "?" else int(par),
                        **{name: letter in marks for name, letter in _DAY_MARKS.items()},
                    }
            except ValueError:
                why = tr("the month {month} holds an impossible day", month=repr(month)[:40])
                raise InputError(why) from None
        return days


def check_names(ranking: Any) -> None:
    for entry in ranking.entries:
        clean_name(entry.name)


class Conversion:
    """One game's old results, while its old records are laid over them."""

    def __init__(
        self, game: str, results: Iterable[Result], uncounted: Iterable[str], *, exported: bool
    ) -> None:
        """The results need not hold their moves. `uncounted` are ids of games."""
        self.game, self._exported, self.uncounted = game, exported, set(uncounted)
        self.results = sorted(results, key=lambda each: each.finished)
        self.changes: dict[str, Json] = {}
        """The fields to replace in some of the results, by id."""
        self.added: list[Result] = []
        self.bases: list[Share] = []
        first = next((each.id for each in self.results if not each.hidden), "")
        self.origin = OLD + digest(first)
        # Games that ended in one millisecond keep their order.
        times = accumulate((each.finished for each in self.results), lambda a, b: max(a + 1, b))
        for at, sequence in enumerate(times):
            if sequence != (result := self.results[at]).sequence:
                self.change(result, sequence=sequence)
                self.results[at] = result._replace(sequence=sequence)

    def change(self, result: Result, **fields: Any) -> None:
        self.changes.setdefault(result.id, {}).update(fields)

    def name_uncounted(self, name: str) -> None:
        """Give this name to the wins that a kill kept out of their Top 10."""
        for each in self.results:
            if each.top10 and each.game_id in self.uncounted:
                self.change(each, name=name)

    def finish(self, result: Result) -> Result:
        return result._replace(origin=self.origin, **self.changes.get(result.id, {}))

    def add(self, id: str, when: date, /, **fields: Any) -> None:
        result = Result(self.game, id, id, when.isoformat(), sequence=_midnight(when))
        self.added.append(result._replace(**fields))

    def keep_statistics(self, league: str, stored: Totals, latest: Sequence[str]) -> None:
        """What the games do not explain is a base, and a game that it lacks had been cleared."""
        games = [each for each in self.results if each.league == league and not each.cleared]
        known, losses = set(latest), Counter(stored.losses)
        uncounted = self.uncounted - known
        won, shots, hits, explained = stored.won, stored.shots, stored.hits, []
        for each in sorted(games, key=lambda each: (each.game_id not in known, -each.sequence)):
            if each.game_id in uncounted:
                continue
            has_room = won if each.won else losses[each.score]
            if has_room and each.hits <= hits and each.shots - each.hits <= shots - hits:
                won, shots, hits = won - each.won, shots - each.shots, hits - each.hits
                losses[each.score] -= not each.won
                explained.append(each)
            else:
                self.change(each, cleared=True)
        explained.sort(key=lambda each: each.sequence)
        rest = replace(stored, won=won, losses=dict(sorted((+losses).items())))
        rest = replace(rest, shots=shots, hits=hits)
        if rest.played or shots or _has_other_records(stored, explained, league):
            ids = tuple(sorted(known - {each.game_id for each in self.results}))
            origin = OLD + digest(won, rest.losses, shots, hits, *ids)
            last = explained[-1].sequence if explained else 0
            base = Share(self.game, league, origin, rest, last=last, game_ids=ids)
            self.bases.append(replace(base, exported=self._exported))

    def keep_top10(self, lists: Sequence[str], entries: Sequence[tuple[Entry, Json]]) -> None:
        """Add a result for each entry, with the fields beside it. Only these stay in `lists`."""
        unplaced = self.uncounted - {entry.id for entry, _ in entries}
        for each in self.results:
            if each.top10 in lists and each.game_id not in unplaced:
                self.change(each, top10="", name="")
        days = accumulate((entry.date for entry, _ in entries), max)
        for at, ((entry, fields), day) in enumerate(zip(entries, days, strict=True)):
            named = {"name": entry.name, "named": entry.settled, "helped": entry.helped}
            order = {"game_id": entry.id, "sequence": _midnight(day) + at}
            self.add(f"place-{entry.id}", entry.date, **named, **order, **fields)

    def keep_calendar(self, calendar: OldCalendar) -> None:
        days, earliest = calendar.days(), dict[str, int]()
        for each in self.results:
            if each.day in days:
                earliest.setdefault(each.day, each.finished)
                self.change(each, late=days[each.day]["late"])
        for text, fields in days.items():
            day, id = date.fromisoformat(text), f"day-{text}-{digest(fields | {'par': None})}"
            # Just before its game, so that the day stands as it was stored.
            finished = earliest.get(text, _midnight(day)) - 1
            self.add(id, day, day=text, finished=finished, **fields)


class OldRelease(Protocol):
    """What a game's `records.upgrade` module offers."""

    RECORDS: Sequence[Record[Any]]
    """The old records that the ledger replaces."""

    def result(self, game: OldGame) -> Result:
        """What follows from an old game's moves. An InputError says why they cannot be read."""

    def convert(self, records: Editor, old: Conversion, unfinished: Iterable[OldStart]) -> None:
        """Lay the old records over the results. A missing one is worked out from the games."""

    def carry_over(self, records: Editor) -> None:
        """Move to new records whatever the old ones held that is no result."""


def _has_other_records(stored: Totals, games: list[Result], league: str) -> bool:
    counted = totals_of(shares_after([], games), league)
    names = "streak", "best_streak", "best_score", "fewest_shots"
    return any(getattr(stored, name) not in (0, getattr(counted, name)) for name in names)


def _midnight(day: date) -> int:
    return (day - date(1970, 1, 1)).days * _DAY_MS
