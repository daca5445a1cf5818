"""Golf's statistics."""

from PySide6.QtWidgets import QWidget

from qtretro.forms.golf_statistics import Ui_Statistics
from qtretro.golf.rules import Rules
from qtretro.golf.session import GolfSession
from qtretro.golf.stats import Tally
from qtretro.shell.dialogs import Dialog
from qtretro.shell.game.top10 import fill_table


def _streak(tally: Tally) -> str:
    return f"{abs(tally.streak)} {'won' if tally.streak > 0 else 'lost'}" if tally.streak else "–"


class StatisticsDialog(Dialog):
    """Every figure, for the three rule sets side by side."""

    def __init__(self, parent: QWidget, session: GolfSession) -> None:
        self.form = form = Ui_Statistics()
        super().__init__(parent, form)
        self.help_page = "golf-records"
        tallies = [session.tally(rules) for rules in Rules]
        rows = [
            ("Played", *(each.played for each in tallies)),
            ("Won", *(each.won for each in tallies)),
            ("Share won", *(f"{each.percent_won}%" for each in tallies)),
            ("Streak now", *map(_streak, tallies)),
            ("Most wins in a row", *(each.best_streak for each in tallies)),
        ]
        rows += [
            (f"Lost with {left} left", *(each.losses.get(left, 0) for each in tallies))
            for left in sorted({left for each in tallies for left in each.losses})
        ]
        headings = ["", *(f">{rules.value.title()}" for rules in Rules)]
        fill_table(form.table, headings, rows, min(max(len(rows), 8), 16))
        form.table.setFocus()
