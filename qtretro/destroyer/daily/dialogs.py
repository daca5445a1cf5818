"""The dialog with which a battle of the day ends, and the calendar."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import SignalInstance
from PySide6.QtGui import QKeySequence, QPalette, QShortcut
from PySide6.QtWidgets import QWidget

from qtretro.core.daily import DayResult
from qtretro.core.messages import tr
from qtretro.destroyer.daily import drawing as day_card
from qtretro.destroyer.daily import messages
from qtretro.destroyer.daily.model import day_result
from qtretro.destroyer.model.game import counted_day
from qtretro.destroyer.model.results import DESTROYER
from qtretro.destroyer.play.banner import banner
from qtretro.destroyer.play.part import Part, PlayWindow
from qtretro.forms.destroyer_day import Ui_DayResult
from qtretro.shell.announcer import Announcer, in_sentences
from qtretro.shell.daily import words as daily_words
from qtretro.shell.daily.calendar import CalendarDialog, DailyGame
from qtretro.shell.daily.results import DailyResults
from qtretro.shell.dialogs import Dialog
from qtretro.shell.style import colours
from qtretro.shell.style.assets import Face, font


class DayResultDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        day: date,
        result: DayResult,
        streak: int,
        copy: Callable[[], str] | None,
    ) -> None:
        """Practice has no result to `copy`."""
        self.form = form = Ui_DayResult()
        super().__init__(parent, form)
        self.help_page = "destroyer-daily"
        form.banner.setPixmap(banner(won=result.won))
        written = daily_words.written(day)
        if result.won:
            form.verdict.setText(tr("The fleet of {date} is sunk.", date=written))
            form.standing.setText(messages.standing(result.score, result.par, is_over=True))
        else:
            form.verdict.setText(tr("The fleet of {date} got away.", date=written))
            form.standing.setText(tr("Given up"))
        form.shots.setText(messages.shots(result.score))
        form.shots.setFont(font(Face.SYSTEM, 2))
        plaque = QPalette()
        plaque.setColor(QPalette.ColorRole.Window, colours.NAVY if result.won else colours.MAROON)
        plaque.setColor(QPalette.ColorRole.WindowText, colours.YELLOW)
        form.plaque.setPalette(plaque)
        notes = in_sentences(*daily_words.marks(result), messages.streak(streak))
        form.streak.setText(notes if copy else tr("Practice: the day's result stands"))
        form.streak.setFont(font(Face.SMALL))
        form.copy.setEnabled(bool(copy))
        if copy:
            form.copy.clicked.connect(lambda: self._copied(copy()))
            QShortcut(QKeySequence(QKeySequence.StandardKey.Copy), self, form.copy.click)
        # Orca skips a label of few words.
        form.ok.setAccessibleDescription(in_sentences(form.shots.text(), form.standing.text()))
        form.ok.setFocus()

    def _copied(self, line: str) -> None:
        self.form.streak.setText(tr("Your result is on the clipboard."))
        self.form.ok.setFocus()
        Announcer.of(self).say(tr("On the clipboard: {line}", line=line))


class Dialogs(Part):
    def __init__(self, window: PlayWindow, results: DailyResults) -> None:
        super().__init__(window)
        self._results = results

    def show_result(self, day: date, par: int, *, has_way_back: bool) -> SignalInstance:
        """Of the game in hand. Returns the signal of Back to Your Battle."""
        game = self._session.game
        calendar, own = self._results.calendar, day_result(game, par)
        stored = calendar.result(day) if counted_day(game) else None
        # An import may have brought another machine's result for the day.
        if is_second := bool(stored and stored._replace(late=False) != own):
            stored = None
        streak = calendar.streak(self._session.today())
        copy = partial(self.copy, day) if stored else None
        dialog = DayResultDialog(self._window, day, stored or own, streak, copy)
        form = dialog.form
        if is_second:
            #: The day was played on another computer too. It is a line of about 40 letters.
            form.streak.setText(tr("Another result stands for this day"))
        form.calendar.clicked.connect(self._form.actionCalendar.trigger)
        form.debrief.clicked.connect(self._form.actionReview.trigger)
        form.back.setVisible(has_way_back)
        dialog.pop_up(self._stage.mapToGlobal(self._stage.place_of(day_card.RECT).center()))
        self._sound.play("defeat" if game.given_up else "victory")
        return form.back.clicked

    def show_calendar(self, day: date | None, play: Callable[[date], None]) -> None:
        session, marks = self._session, ("late", "helped", "given_up")
        game = DailyGame(DESTROYER.name, messages.result, play, self.copy, "destroyer-daily", marks)
        day = day or self._results.first_to_show(counted_day(session.game))
        CalendarDialog(self._window, session.store, game, session.today, day).pop_up()

    def copy(self, day: date) -> str:
        return self._results.copy(day, messages.for_a_friend)
