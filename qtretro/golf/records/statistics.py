"""Golf's statistics."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from qtretro.core.ledger.statistics import Totals
from qtretro.core.messages import capitalised, tr
from qtretro.forms.golf_statistics import Ui_Statistics
from qtretro.golf.model.rules import Rules
from qtretro.shell.dialogs import Dialog
from qtretro.shell.game.figures import figure
from qtretro.shell.game.top10 import fill_table, right


def _share(tally: Totals) -> str:
    #: Add a no-break space if your language has one here.
    return tr("{percent}%", percent=tally.percent_won)


def _streak(tally: Totals) -> str:
    if tally.streak > 0:
        #: Games in a row, in a narrow column.
        return tr("{n} won|{n} won", "", tally.streak)
    #: Games in a row, in a narrow column.
    return tr("{n} lost|{n} lost", "", -tally.streak) if tally.streak else "–"


class StatisticsDialog(Dialog):
    """Every figure, for the three rule sets side by side."""

    def __init__(self, parent: QWidget, tallies: Sequence[Totals]) -> None:
        self.form = form = Ui_Statistics()
        super().__init__(parent, form)
        self.help_page = "golf-records"
        rows = [
            (tr("Played", "games"), *(figure(each.played) for each in tallies)),
            (tr("Won", "games"), *(figure(each.won) for each in tallies)),
            (tr("Share won"), *map(_share, tallies)),
            (tr("Streak now"), *map(_streak, tallies)),
            (tr("Most wins in a row"), *(each.best_streak for each in tallies)),
        ]
        rows += [
            (
                #: A row's heading: the games that were lost with so many cards left.
                tr("Lost with {n} left|Lost with {n} left", "", left),
                *(figure(each.losses.get(left, 0)) for each in tallies),
            )
            for left in sorted({left for each in tallies for left in each.losses})
        ]
        headings = ["", *(right(capitalised(rules.noun)) for rules in Rules)]
        fill_table(form.table, headings, rows, min(max(len(rows), 8), 16))
        form.table.setFocus()
