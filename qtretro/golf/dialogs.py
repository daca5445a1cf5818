"""Golf's dialogs: the backs, the statistics and the Top 10."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from qtretro.forms.golf_backs import Ui_Backs
from qtretro.forms.golf_statistics import Ui_Statistics
from qtretro.golf import art
from qtretro.golf.options import Back
from qtretro.golf.rules import Rules
from qtretro.golf.session import Session
from qtretro.golf.stats import Tally
from qtretro.shell.dialogs import Dialog
from qtretro.shell.icons import fill_icons
from qtretro.shell.top10 import Listing, Rows, Top10Dialog, fill_table


class BacksDialog(Dialog):
    def __init__(self, parent: QWidget, current: Back, choose: Callable[[Back], None]) -> None:
        self.form = form = Ui_Backs()
        super().__init__(parent, form)
        fill_icons(form.backs, {back.value: (back.value.title(), art.back(back)) for back in Back})
        form.backs.setCurrentRow(list(Back).index(current))
        form.backs.doubleClicked.connect(self.accept)
        form.backs.setFocus()
        self.accepted.connect(lambda: choose(list(Back)[form.backs.currentRow()]))


def _streak(tally: Tally) -> str:
    return f"{abs(tally.streak)} {'won' if tally.streak > 0 else 'lost'}" if tally.streak else "–"


class StatisticsDialog(Dialog):
    """Every figure, for the three rule sets side by side."""

    def __init__(self, parent: QWidget, session: Session) -> None:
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


def top10_dialog(parent: QWidget, session: Session, pick_out: str = "") -> Top10Dialog:
    """Opens on the list of the rules in play, with the win of the given game picked out."""

    def rows(rules: Rules) -> Rows:
        return [
            (win.name, win.cards_left, win.deal, win.date, "helped" if win.helped else "")
            for win in session.top10(rules)
        ]

    headings = "Name", ">Cards left", ">Deal", ">Date", ""
    listings = [
        Listing(
            f"&{rules.value.title()}",
            headings,
            partial(rows, rules),
            partial(session.erase_top10, rules),
        )
        for rules in Rules
    ]
    current = session.game.setup.rules
    games = [win.id for win in session.top10(current)]
    row = games.index(pick_out) if pick_out in games else -1
    dialog = Top10Dialog(parent, listings, list(Rules).index(current), row)
    dialog.help_page = "golf-records"
    return dialog
