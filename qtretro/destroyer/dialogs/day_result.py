"""The dialog with which a battle of the day ends."""

from collections.abc import Callable
from datetime import date

from PySide6.QtGui import QKeySequence, QPalette, QShortcut
from PySide6.QtWidgets import QWidget

from qtretro.core.daily import DayResult
from qtretro.core.messages import tr
from qtretro.destroyer.view import daily_messages
from qtretro.destroyer.view.banner import banner
from qtretro.forms.destroyer_day import Ui_DayResult
from qtretro.shell.announcer import Announcer, in_sentences
from qtretro.shell.dialogs import Dialog
from qtretro.shell.game import daily_words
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
            form.standing.setText(daily_messages.standing(result.score, result.par, is_over=True))
        else:
            form.verdict.setText(tr("The fleet of {date} got away.", date=written))
            form.standing.setText(tr("Given up"))
        form.shots.setText(daily_messages.shots(result.score))
        form.shots.setFont(font(Face.SYSTEM, 2))
        plaque = QPalette()
        plaque.setColor(QPalette.ColorRole.Window, colours.NAVY if result.won else colours.MAROON)
        plaque.setColor(QPalette.ColorRole.WindowText, colours.YELLOW)
        form.plaque.setPalette(plaque)
        notes = in_sentences(*daily_words.marks(result), daily_messages.streak(streak))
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
