"""Destroyer's statistics."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from qtretro.core.ledger.statistics import Totals
from qtretro.core.messages import tr
from qtretro.destroyer.model.leagues import LEAGUES, VARIANTS, variant_key
from qtretro.destroyer.model.results import DESTROYER
from qtretro.destroyer.model.skill import Skill
from qtretro.destroyer.records.dialogs.top10 import variant_name
from qtretro.destroyer.session import DestroyerSession, stored_notes
from qtretro.destroyer.view.fitting import wrapped
from qtretro.forms.destroyer_statistics import Ui_Record
from qtretro.shell.dialogs import Dialog
from qtretro.shell.figures import figure
from qtretro.shell.fitting import TABLE_ROOM
from qtretro.shell.records.clear import ClearDialog, clear
from qtretro.shell.records.top10 import fill_table, line_up, right
from qtretro.shell.style.assets import Face, font
from qtretro.storage.ledger.jobs import Mark

_MOST_LINES = 6
_LEAST_NAME, _PADDING = 120, 24


def ask_to_clear(
    parent: QWidget, session: DestroyerSession, then: Callable[[], object] = lambda: None
) -> None:
    def chosen(history_too: bool) -> None:
        marks = [Mark("cleared", "league", LEAGUES), Mark("forgotten")]
        clear(parent, session.store, DESTROYER, marks + [Mark("hidden")] * history_too, then)

    question = tr(
        "Clear the statistics, and make the Admiral forget your habits?\nThe Top 10 stays."
    )
    dialog = ClearDialog(
        parent, question, tr("Empty the &History too, and with it the rank"), chosen
    )
    dialog.help_page = "destroyer-records"
    dialog.pop_up()


def _row(name: str, tally: Totals, best: int) -> Sequence[object]:
    accuracy = tr("{percent}%", percent=tally.accuracy) if tally.shots else "–"
    return name, figure(tally.played), figure(tally.won), best or "–", accuracy


def _headings(first: str, best: str) -> Sequence[str]:
    return first, *map(right, (tr("Played", "games"), tr("Won", "games"), best, tr("Accuracy")))


class StatisticsDialog(Dialog):
    def __init__(self, parent: QWidget, session: DestroyerSession) -> None:
        self.form = form = Ui_Record()
        super().__init__(parent, form)
        self.help_page = "destroyer-records"
        self._session = session
        form.clear.clicked.connect(lambda: ask_to_clear(self, session, self._fill))
        self._fill()
        form.ok.setFocus()

    def _fill(self) -> None:
        form = self.form
        for face in Face.DIALOG, Face.SMALL:
            for part in form.table, form.table.header(), form.variants, form.variants.header():
                part.setFont(font(face))
            self._fill_tables(TABLE_ROOM)
            if (
                over := max(form.table.minimumWidth(), form.variants.minimumWidth()) - TABLE_ROOM
            ) <= 0:
                break
        else:
            self._fill_tables(max(_LEAST_NAME, form.variants.columnWidth(0) - _PADDING - over))
        self._tell_memory()

    def _fill_tables(self, name_room: int) -> None:
        """A name that is longer than its room runs on in a row of its own."""
        form, totals = self.form, self._session.summary.totals
        skills = ((skill, totals(skill.value)) for skill in Skill)
        rows = [_row(skill.label, tally, tally.best_score) for skill, tally in skills]
        fill_table(form.table, _headings(tr("1992 rules"), tr("Best score")), rows, len(rows))
        played = ((each, tally) for each in VARIANTS if (tally := totals(variant_key(each))).played)
        rows = []
        for each, tally in played:
            first, *rest = wrapped(variant_name(each), Face.SMALL, name_room)
            rows += [_row(first, tally, tally.fewest_shots), *((f"  {it}",) for it in rest)]
        headings = _headings(tr("Other rules"), tr("Fewest shots"))
        fill_table(form.variants, headings, rows, min(len(rows), _MOST_LINES))
        form.variants.setVisible(bool(rows))
        if rows:
            line_up(form.table, form.variants)

    def _tell_memory(self) -> None:
        games = len(stored_notes(self._session.store).fleets)
        known = tr(
            "The Admiral remembers {n} game of yours.|The Admiral remembers {n} games of yours.",
            "",
            games,
        )
        self.form.memory.setText(known if games else tr("The Admiral knows nothing of you."))
