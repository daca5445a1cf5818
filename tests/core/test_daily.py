"""Daily results and streaks, for any game."""

from datetime import date, timedelta
from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtretro.core.daily import Begun, Calendar, DayResult, begun_record
from qtretro.core.ledger.old import OldCalendar
from qtretro.core.ledger.result import Result
from qtretro.core.messages import InputError
from qtretro.core.record import Record
from tests.desk import ROOT

START = date(2027, 12, 20)
LOSS = DayResult(3)
FIGURES = st.integers(-16, 100)
RESULTS = st.builds(DayResult, FIGURES, st.none() | FIGURES, *[st.booleans()] * 5)


def day(number):
    return START + timedelta(number)


def played(number, result=LOSS, id="id", **more):
    fields = result._asdict()
    return Result("golf", id, id, str(day(number)), day=str(day(number)), **fields, **more)


def as_stored(text):
    """The calendar of a release before the ledger."""
    old = Record("calendar", str, OldCalendar).read(text)
    results = (Result("golf", "", "", day, day=day, **each) for day, each in old.days().items())
    return Calendar(results, old.begun)


@given(st.lists(st.none() | RESULTS, max_size=25))
def test_results_are_kept_and_streaks_are_the_runs_of_days_on_time(results):
    calendar = Calendar(played(number, each) for number, each in enumerate(results) if each)
    assert [calendar.result(day(number)) for number in range(len(results))] == results
    on_time = [bool(each and not (each.late or each.given_up)) for each in results]
    runs = [len(list(run)) * counts for counts, run in groupby(on_time)] or [0]
    assert (calendar.streak(day(len(results))), calendar.best_streak) == (runs[-1], max(runs))
    assert calendar.streak(day(len(results) + 1)) == 0
    waiting = [day(number) for number, each in enumerate(results) if each and each.par is None]
    assert calendar.day_without_par == max(waiting, default=None)


@pytest.mark.parametrize(
    ("begun", "ended", "late"), [(0, 0, False), (0, 1, False), (0, 2, True), (1, 1, True)]
)
def test_a_game_is_on_time_if_begun_on_its_day_and_ended_by_the_next(begun, ended, late):
    assert Begun().including(day(0), day(begun)).ends_late(day(0), day(ended)) is late


def test_a_streak_waits_for_a_game_that_midnight_overtook():
    calendar = Calendar([played(0), played(1)], Begun().including(day(2), day(2)).days)
    assert [calendar.streak(day(today)) for today in (2, 3, 4)] == [2, 2, 0]


def test_giving_up_ends_a_streak_at_once():
    calendar = Calendar([played(0), played(1, DayResult(5, given_up=True))])
    assert (calendar.streak(day(1)), calendar.best_streak) == (0, 1)


def test_a_clock_that_was_far_ahead_spoils_nothing():
    calendar = Calendar([played(0), played(20000), played(1)])
    assert calendar.streak(day(1)) == 2 and calendar.last_day == day(20000)


def test_the_sample_of_version_1():
    calendar = as_stored((ROOT / "tests" / "samples" / "calendar-1.json").read_text())
    assert calendar.result(date(2026, 12, 9)) == DayResult(-16, -3, True, True, True, True)
    assert calendar.result(date(2026, 12, 24)) == DayResult(5)
    assert calendar.tries == {date(2026, 12, 12): True}
    assert calendar.report(date(2026, 12, 25)) == {"played": 23, "streak": 5, "best_streak": 9}


def test_an_unknown_mark_in_an_old_calendar_does_no_harm():
    calendar = as_stored('{"version":1,"months":{"2027-12":"19:4/5z"}}')
    assert calendar.result(day(-1)) == DayResult(4, 5) and calendar.streak(day(0)) == 1


@given(st.permutations(range(5)))
def test_the_earliest_first_ending_stands_unless_it_was_given_up_and_any_keeps_the_streak(order):
    results = [
        played(0, DayResult(1), finished=1, retry=True),
        played(0, DayResult(2, given_up=True), finished=2),
        played(0, DayResult(3, late=True), "a", finished=3),
        played(0, DayResult(4, late=True), "b", finished=3),
        played(0, DayResult(5), finished=4),
    ]
    calendar = Calendar(results[at] for at in order)
    assert calendar.result(day(0)) == DayResult(3, late=True)
    assert (calendar.played, calendar.streak(day(0))) == (1, 1)


@pytest.mark.parametrize(
    "month", ['"2027-02":"29:1/1"', '"2027-13":"01:1/1"', '"2027-01":"00:1/1"', '"2027-01":""']
)
def test_an_impossible_day_is_refused(month):
    with pytest.raises(InputError, match=r"the month '2027-..' holds an impossible day"):
        as_stored(f'{{"version":1,"months":{{{month}}}}}')


def test_the_days_that_were_begun_take_little_room_in_ten_years():
    begun = Begun()
    for number in range(3653):
        begun = begun.including(day(number), day(number))
    assert len(begun_record("golf").write(begun)) < 1000 and day(3652) in begun.days
