"""Daily results and streaks, for any game."""

from datetime import date, timedelta
from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtretro.core.daily import Calendar, DayResult
from qtretro.core.messages import InputError
from qtretro.golf.daily import CALENDAR
from tests.desk import ROOT

START = date(2027, 12, 20)
LOSS = DayResult(3)
FIGURES = st.integers(-16, 100)
RESULTS = st.builds(DayResult, FIGURES, st.none() | FIGURES, *[st.booleans()] * 5)


def day(number):
    return START + timedelta(number)


def played(calendar, number, result=LOSS, *, begun=None, ended=None):
    begun = number if begun is None else begun
    calendar = calendar.beginning(day(number), day(begun))
    calendar = calendar.ending(day(number), "id", result, day(begun if ended is None else ended))
    return calendar.leaving(day(number), "id")


@given(st.lists(st.none() | RESULTS, max_size=25))
def test_results_are_kept_and_streaks_are_the_runs_of_days_on_time(results):
    calendar = Calendar()
    for number, result in enumerate(results):
        if result:
            calendar = played(calendar, number, result, begun=number + result.late)
    calendar = CALENDAR.read(CALENDAR.write(calendar))
    assert [calendar.result(day(number)) for number in range(len(results))] == results
    on_time = [bool(each and not (each.late or each.given_up)) for each in results]
    runs = [len(list(run)) * counts for counts, run in groupby(on_time)] or [0]
    assert (calendar.streak(day(len(results))), calendar.best_streak) == (runs[-1], max(runs))
    assert calendar.streak(day(len(results) + 1)) == 0 and not calendar.tries
    waiting = [day(number) for number, each in enumerate(results) if each and each.par is None]
    assert calendar.day_without_par == max(waiting, default=None)


@pytest.mark.parametrize(
    ("begun", "ended", "late"), [(0, 0, False), (0, 1, False), (0, 2, True), (1, 1, True)]
)
def test_a_game_is_on_time_if_begun_on_its_day_and_ended_by_the_next(begun, ended, late):
    assert played(Calendar(), 0, begun=begun, ended=ended).result(day(0)).late is late


def test_a_streak_waits_for_a_game_that_midnight_overtook():
    calendar = played(played(Calendar(), 0), 1).beginning(day(2), day(2))
    assert [calendar.streak(day(today)) for today in (2, 3, 4)] == [2, 2, 0]


def test_giving_up_ends_a_streak_at_once():
    calendar = played(played(Calendar(), 0), 1, DayResult(5, given_up=True))
    assert (calendar.streak(day(1)), calendar.best_streak) == (0, 1)


def test_a_clock_that_was_far_ahead_spoils_nothing():
    calendar = played(played(played(Calendar(), 0), 20000), 1)
    assert calendar.streak(day(1)) == 2 and calendar.last_day == day(20000)


def test_the_sample_of_version_1():
    calendar = CALENDAR.read((ROOT / "tests" / "samples" / "calendar-1.json").read_text())
    assert calendar.result(date(2026, 12, 9)) == DayResult(-16, -3, True, True, True, True)
    assert calendar.result(date(2026, 12, 24)) == DayResult(5) and len(calendar.tries) == 2
    assert calendar.report(date(2026, 12, 25)) == {"played": 23, "streak": 5, "best_streak": 9}


def test_a_mark_from_a_later_release_is_kept():
    calendar = played(CALENDAR.read('{"version":1,"months":{"2027-12":"19:4/5z"}}'), 0)
    assert calendar.months == {"2027-12": "19:4/5z 20:3/?"} and calendar.streak(day(0)) == 2


@pytest.mark.parametrize(
    "month", ['"2027-02":"29:1/1"', '"2027-13":"01:1/1"', '"2027-01":"00:1/1"', '"2027-01":""']
)
def test_an_impossible_day_is_refused(month):
    with pytest.raises(InputError, match=r"the month '2027-..' holds an impossible day"):
        CALENDAR.read(f'{{"version":1,"months":{{{month}}}}}')


def test_ten_years_take_little_room_also_if_every_game_is_abandoned():
    months = groupby(map(day, range(3653)), lambda each: f"{each:%Y-%m}")
    texts = {month: " ".join(f"{each:%d}:12/10m" for each in days) for month, days in months}
    calendar = played(Calendar(texts), 3653)
    for number in range(-100, 0):
        calendar = calendar.beginning(day(number), day(3653))
    assert calendar.streak(day(3653)) == 3654 and len(CALENDAR.write(calendar)) < 40_500
