"""Destroyer's statistics."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from qtretro.core.words import counted
from qtretro.destroyer.ai import Skill
from qtretro.destroyer.habits import HABITS
from qtretro.destroyer.session import DestroyerSession
from qtretro.destroyer.stats import STATISTICS
from qtretro.forms.destroyer_statistics import Ui_Record
from qtretro.shell.dialogs import Dialog, ask
from qtretro.shell.game.top10 import fill_table
from qtretro.storage.store import Store


def ask_to_clear(parent: QWidget, clear: Callable[[], object]) -> None:
    question = "Clear the statistics, and make the Admiral forget your habits?\nThe Top 10 stays."
    ask(parent, "Clear Statistics", question, clear)


class StatisticsDialog(Dialog):
    def __init__(self, parent: QWidget, store: Store, session: DestroyerSession) -> None:
        self.form = form = Ui_Record()
        super().__init__(parent, form)
        self.help_page = "destroyer-records"
        self._store, self._session = store, session
        form.clear.clicked.connect(lambda: ask_to_clear(self, self._clear))
        self._fill()
        form.ok.setFocus()

    def _clear(self) -> None:
        self._session.clear_statistics()
        self._fill()

    def _fill(self) -> None:
        rows = []
        for skill in Skill:
            tally = self._store.load(STATISTICS).at(skill)
            accuracy = f"{tally.accuracy}%" if tally.shots else "–"
            rows.append((skill.value.title(), tally.played, tally.won, tally.best_score, accuracy))
        headings = "Skill", ">Played", ">Won", ">Best score", ">Accuracy"
        fill_table(self.form.table, headings, rows, len(rows))
        games = len(self._store.load(HABITS).fleets)
        known = f"remembers {counted(games, 'game')} of yours" if games else "knows nothing of you"
        self.form.memory.setText(f"The Admiral {known}.")
