"""Destroyer's statistics."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from qtretro.core.ledger.statistics import Totals
from qtretro.core.messages import tr
from qtretro.destroyer.model.leagues import LEAGUES, VARIANTS, variant_key
from qtretro.destroyer.model.results import DESTROYER
from qtretro.destroyer.model.rules import Skill
from qtretro.destroyer.records.dialogs.top10 import variant_name
from qtretro.shell.dialogs import Dialog
from qtretro.shell.figures import figure
from qtretro.shell.records.clear import ClearDialog, clear
from qtretro.shell.records.statistics import StatisticsPage
from qtretro.shell.records.tables import Rows, right
from qtretro.storage.ledger.jobs import Mark
from qtretro.storage.store import Store


def ask_to_clear(parent: QWidget, store: Store) -> None:
    def chosen(history_too: bool) -> None:
        marks = [Mark("cleared", "league", LEAGUES), Mark("forgotten")]
        clear(parent, store, DESTROYER, marks + [Mark("hidden")] * history_too)

    question = tr(
        "Clear the statistics, and make the Admiral forget your habits?\nThe Top 10 stays."
    )
    history_too = tr("Also clear the &History and your rank")
    ClearDialog(parent, question, history_too, chosen, "destroyer-records").pop_up()


def _row(name: str, tally: Totals, best: str) -> Sequence[object]:
    accuracy = tr("{percent}%", percent=tally.accuracy) if tally.shots else "–"
    return name, figure(tally.played), figure(tally.won), best, accuracy


def statistics_page(dialog: Dialog, store: Store) -> StatisticsPage:
    """A row for each skill under the 1992 rules, and for each other board that has been played."""

    def table() -> Rows:
        totals, rows = store.summary(DESTROYER).totals, []
        for skill in Skill:
            best = (tally := totals(skill.value)).best_score
            #: A row's heading, such as "1992 rules, Expert".
            name = tr("1992 rules, {skill}", skill=skill.label)
            rows.append(_row(name, tally, tr("{n} point|{n} points", "", best) if best else "–"))
        for variant in VARIANTS:
            best = (tally := totals(variant_key(variant))).fewest_shots
            if tally.played:
                shots = tr("{n} shot|{n} shots", "", best) if best else "–"
                rows.append(_row(variant_name(variant), tally, shots))
        return rows

    #: A heading, over "830 points" or "41 shots".
    best_win = tr("Best win")
    figures = tr("Played", "games"), tr("Won", "games"), best_win, tr("Accuracy")
    return StatisticsPage(dialog, ("", *map(right, figures)), table)
