"""Destroyer's statistics."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from qtretro.core.messages import tr
from qtretro.destroyer.session import DestroyerSession
from qtretro.destroyer.skill import Skill
from qtretro.forms.destroyer_statistics import Ui_Record
from qtretro.shell.dialogs import Dialog, ask
from qtretro.shell.game.top10 import fill_table, right


def ask_to_clear(parent: QWidget, clear: Callable[[], object]) -> None:
    question = tr(
        "Clear the statistics, and make the Admiral forget your habits?\nThe Top 10 stays."
    )
    ask(parent, tr("Clear Statistics"), question, clear)


class StatisticsDialog(Dialog):
    def __init__(self, parent: QWidget, session: DestroyerSession) -> None:
        self.form = form = Ui_Record()
        super().__init__(parent, form)
        self.help_page = "destroyer-records"
        self._session = session
        form.clear.clicked.connect(lambda: ask_to_clear(self, self._clear))
        self._fill()
        form.ok.setFocus()

    def _clear(self) -> None:
        self._session.clear_statistics()
        self._fill()

    def _fill(self) -> None:
        rows = []
        for skill in Skill:
            tally = self._session.tally(skill)
            accuracy = f"{tally.accuracy}%" if tally.shots else "–"
            rows.append((skill.label, tally.played, tally.won, tally.best_score, accuracy))
        figures = tr("Played", "games"), tr("Won"), tr("Best score"), tr("Accuracy")
        fill_table(self.form.table, (tr("Skill"), *map(right, figures)), rows, len(rows))
        games = self._session.games_remembered
        known = tr(
            "The Admiral remembers {n} game of yours.|The Admiral remembers {n} games of yours.",
            "",
            games,
        )
        self.form.memory.setText(known if games else tr("The Admiral knows nothing of you."))
