"""Destroyer's Top 10 and statistics."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from qtretro.core.words import counted
from qtretro.destroyer.ai import Skill
from qtretro.destroyer.habits import HABITS
from qtretro.destroyer.logbook import Logbook
from qtretro.destroyer.rules import Hits, Mode, Side
from qtretro.destroyer.stats import STATISTICS, Victory
from qtretro.forms.destroyer_statistics import Ui_Record
from qtretro.shell.dialogs import Dialog, ask
from qtretro.shell.store import Store
from qtretro.shell.top10 import Listing, Rows, Top10Dialog, fill_table

_LISTS = (
    ("&All", None),
    ("&Beginner", Skill.BEGINNER),
    ("&Intermediate", Skill.INTERMEDIATE),
    ("E&xpert", Skill.EXPERT),
    ("A&dmiral", Skill.ADMIRAL),
)


def _row(victory: Victory) -> Sequence[object]:
    rules = victory.rules
    options = ["Salvo"] * (rules.mode is Mode.SALVO) + ["Random"] * (rules.hits is Hits.RANDOM)
    options += ["My Shot"] * (rules.first_shot is Side.ENEMY)
    skill, helped = rules.skill.value.title(), "helped" * victory.helped
    return (
        victory.name,
        victory.score,
        skill,
        ", ".join(options) or "Standard",
        victory.date,
        helped,
    )


def show_top10(parent: QWidget, logbook: Logbook) -> None:
    honours, headings = logbook.honours, ("Name", ">Score", "Skill", "Options", ">Date", "")

    def rows(skill: Skill | None) -> Rows:
        return [_row(victory) for victory in honours.top10(skill)]

    listings = [
        Listing(label, headings, partial(rows, skill), partial(honours.erase, skill))
        for label, skill in _LISTS
    ]
    ids = (row for row, victory in enumerate(honours.top10()) if victory.id == logbook.game.id)
    dialog = Top10Dialog(parent, listings, row=next(ids, -1))
    dialog.help_page = "destroyer-records"
    dialog.pop_up()


def ask_to_clear(parent: QWidget, clear: Callable[[], object]) -> None:
    question = "Clear the statistics, and make the Admiral forget your habits?\nThe Top 10 stays."
    ask(parent, "Clear Statistics", question, clear)


class StatisticsDialog(Dialog):
    def __init__(self, parent: QWidget, store: Store, logbook: Logbook) -> None:
        self.form = form = Ui_Record()
        super().__init__(parent, form)
        self.help_page = "destroyer-records"
        self._store, self._logbook = store, logbook
        form.clear.clicked.connect(lambda: ask_to_clear(self, self._clear))
        self._fill()
        form.ok.setFocus()

    def _clear(self) -> None:
        self._logbook.clear_statistics()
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
