"""The calendar of a game of the day."""

from collections.abc import Callable
from datetime import date
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QDate, QEvent, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLabel, QWidget

from qtretro.core.daily import Calendar
from qtretro.core.messages import tr
from qtretro.forms.calendar import Ui_Calendar
from qtretro.shell.announcer import Announcer, in_sentences
from qtretro.shell.daily import words as daily_words
from qtretro.shell.daily.month_page import Day, MonthPage, Sign
from qtretro.shell.dialogs import Dialog
from qtretro.shell.fitting import narrow_while_wide
from qtretro.shell.game.session import Session
from qtretro.shell.game.today import DateWatcher

_FIRST_DAY = date(1991, 1, 1)
_LOOK_MS = 1000


def _end_of_month(day: date) -> date:
    return day.replace(day=QDate(day.year, day.month, 1).daysInMonth())


def _play_labels() -> tuple[str, str, str]:
    return (
        #: One button of the calendar is Play, Play Late or Practise. Give all three the same hot
        #: letter. The buttons hold about 20 letters.
        tr("&Play", "a day's game"),
        #: A button: play the game of a day that is past.
        tr("&Play Late"),
        #: A button: play a day's game again, without changing its result.
        tr("&Practise"),
    )


class CalendarDialog(Dialog):
    play_chosen = Signal(date)

    def __init__(
        self,
        parent: QWidget,
        session: Session[Any, Any],
        game: daily_words.DailyGame,
        day: date,
        *,
        copy: Callable[[date], str],
        goes_on: Callable[[date], bool],
    ) -> None:
        """`goes_on` says whether a first try is unfinished beside another computer's result."""
        self.form = form = Ui_Calendar()
        super().__init__(parent, form)
        self._session, self._game, self._today = session, game, session.today
        self._copy_result, self._goes_on = copy, goes_on
        self.day, self.help_page = day, game.help_page
        self._copied = ""
        self.page = page = MonthPage()
        form.sheet.insertWidget(1, page)
        form.about.setFixedWidth(page.width())
        for row, (name, meaning) in enumerate(daily_words.legend(game.marks).items()):
            form.signs.addWidget(Sign(name), row, 0)
            form.signs.addWidget(QLabel(meaning), row, 1)
        for one, after in pairwise([form.earlier, form.later, *page.buttons, form.play]):
            self.setTabOrder(one, after)

        page.chosen.connect(self._choose)
        page.double_clicked.connect(form.play.click)
        form.earlier.clicked.connect(partial(self._turn, -1))
        form.later.clicked.connect(partial(self._turn, 1))
        form.play.clicked.connect(self._play)
        form.copy.clicked.connect(self._copy)
        form.today.clicked.connect(self._go_to_today)
        for key, months in {"PgUp": -1, "PgDown": 1, "Ctrl+PgUp": -12, "Ctrl+PgDown": 12}.items():
            QShortcut(QKeySequence(key), self, partial(self._turn, months))
        QShortcut(QKeySequence("Home"), self, self._go_to_today)
        for keys in QKeySequence.StandardKey.Copy, "Ctrl+R":
            QShortcut(QKeySequence(keys), self, form.copy.click)
        DateWatcher(self, self._today, _LOOK_MS).changed.connect(self._render)
        session.store.results_changed.connect(self._render)
        self._render()
        self._fit()
        page.focus_on_day()

    def _fit(self) -> None:
        """The dialog keeps one width, whichever label the first button has."""
        form, label = self.form, self.form.play.text()
        form.play.setText(max(_play_labels(), key=form.play.fontMetrics().horizontalAdvance))
        labels = form.streaks.findChildren(QLabel) + form.legend.findChildren(QLabel)
        narrow_while_wide(self, labels, (form.play, form.copy, form.today, form.shut))
        form.play.setMinimumWidth(max(form.play.minimumWidth(), form.play.sizeHint().width()))
        form.play.setText(label)

    def changeEvent(self, event: QEvent) -> None:
        # The player may be back from another copy of the program.
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self._session.store.refresh()
            self._render()
        super().changeEvent(event)

    @property
    def _calendar(self) -> Calendar:
        return self._session.store.calendar(self._session.kind.name)

    @property
    def _bounds(self) -> tuple[date, date]:
        """The first and last day on offer. A result stays in reach when the clock is set back."""
        today = self._today()
        last = max(today, self._calendar.last_day or today)
        return min(_FIRST_DAY, today.replace(day=1)), _end_of_month(last)

    def _choose(self, day: date) -> None:
        first, last = self._bounds
        if first <= day <= last:
            self.day, self._copied = day, ""
            self._render()

    def _turn(self, months: int) -> None:
        day = self.day
        least, most = (12 * (it.year - day.year) + it.month - day.month for it in self._bounds)
        moved = QDate(day.year, day.month, day.day).addMonths(max(least, min(months, most)))
        self._choose(date(moved.year(), moved.month(), moved.day()))
        if not self.page.isAncestorOf(self.window().focusWidget()):
            Announcer.of(self).say(daily_words.month(self.day))

    def _go_to_today(self) -> None:
        self._choose(self._today())
        self.page.focus_on_day()

    def _play(self) -> None:
        if self.day <= self._today():
            self.accept()
            self.play_chosen.emit(self.day)

    def _copy(self) -> None:
        # A hot letter clicks its button 100 ms late, even if another day has greyed it by then.
        if not self._calendar.result(self.day):
            return
        self._copied = daily_words.copied(self._copy_result(self.day))
        self._render()
        self.page.focus_on_day()
        Announcer.of(self).say(self._copied)

    def _look_up(self, calendar: Calendar, today: date, day: date) -> Day:
        spoken = in_sentences(self._heading(day, today), self._about(calendar, day, today))
        result, begun = calendar.result(day), day in calendar.tries
        return Day(today, day, result, begun, spoken, self._game.marks)

    def _heading(self, day: date, today: date) -> str:
        written = daily_words.with_weekday(day)
        return tr("Today, {date}", date=written) if day == today else written

    def _about(self, calendar: Calendar, day: date, today: date) -> str:
        if result := calendar.result(day):
            return self._game.describe(result)
        if day > today:
            return tr("This day has yet to come.")
        if day in calendar.tries:
            return tr("Begun, and not finished.")
        if day < today:
            return tr("Not played. You can still play it, but it will not count for your streak.")
        return tr("Not played yet.")

    def _render(self) -> None:
        form, calendar, today, day = self.form, self._calendar, self._today(), self.day
        result, (first, last) = calendar.result(day), self._bounds
        self.page.show_month(day, partial(self._look_up, calendar, today))
        form.month.setText(daily_words.month(day))
        form.date.setText(self._heading(day, today))
        goes_on = bool(result) and self._goes_on(day)
        ours = tr("You can still finish your game on this computer.")
        about = in_sentences(self._about(calendar, day, today), ours if goes_on else "")
        form.about.setText(self._copied or about)
        form.streak.setText(daily_words.days(calendar.streak(today)))
        form.best.setText(daily_words.days(calendar.best_streak))
        play, play_late, practise = _play_labels()
        is_late = not result and day not in calendar.tries and day < today
        form.play.setText(practise if result and not goes_on else play_late if is_late else play)
        for button, usable in (
            (form.earlier, day.replace(day=1) > first),
            (form.later, _end_of_month(day) < last),
            (form.play, day <= today),
            (form.copy, bool(result)),
        ):
            if button.hasFocus() and not usable:
                self.page.focus_on_day()
            button.setEnabled(usable)
