"""Golf's dialogs: the backs, the statistics and the Top 10."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from qtretro.core.scores import E
from qtretro.forms.golf_backs import Ui_Backs
from qtretro.forms.golf_select_deal import Ui_SelectDeal
from qtretro.forms.golf_statistics import Ui_Statistics
from qtretro.golf import art
from qtretro.golf.cards import parse_deal
from qtretro.golf.options import Back
from qtretro.golf.round import RoundScore
from qtretro.golf.rules import Rules
from qtretro.golf.session import Session
from qtretro.golf.stats import Tally, Win
from qtretro.shell.dialogs import Dialog, tell
from qtretro.shell.honours import Honours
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


class SelectDealDialog(Dialog):
    def __init__(self, parent: QWidget, current: int | None, choose: Callable[[int], None]) -> None:
        self.form = form = Ui_SelectDeal()
        super().__init__(parent, form)
        self.help_page = "golf-deals"
        self._choose = choose
        form.number.setText(str(current or ""))
        form.number.selectAll()
        form.number.setFocus()

    def accept(self) -> None:
        try:
            deal = parse_deal(self.form.number.text())
        except ValueError as error:
            tell(self, self.windowTitle(), f"There is no such deal: {error}.", "warning")
            self.form.number.selectAll()
            self.form.number.setFocus()
        else:
            super().accept()
            self._choose(deal)


def _win_row(win: Win) -> Sequence[object]:
    return win.name, win.cards_left, win.deal, win.date, "helped" if win.helped else ""


def _round_row(each: RoundScore) -> Sequence[object]:
    helped = "helped" if each.helped else ""
    return each.name, each.score - each.par, each.score, each.par, each.date, helped


def _honours_dialog(
    parent: QWidget,
    current: Rules,
    honours: Callable[[Rules], Honours[E]],
    headings: Sequence[str],
    row: Callable[[E], Sequence[object]],
    pick_out: str,
) -> Top10Dialog:
    """A list for each rule set. It opens on the current one, with the entry of that id picked."""

    def rows(rules: Rules) -> Rows:
        return [row(entry) for entry in honours(rules).top10()]

    listings = [
        Listing(f"&{rules.value.title()}", headings, partial(rows, rules), honours(rules).erase)
        for rules in Rules
    ]
    ids = [entry.id for entry in honours(current).top10()]
    picked = ids.index(pick_out) if pick_out in ids else -1
    return Top10Dialog(parent, listings, list(Rules).index(current), picked)


def show_top10(parent: QWidget, session: Session) -> None:
    game, headings = session.game, ("Name", ">Cards left", ">Deal", ">Date", "")
    dialog = _honours_dialog(parent, game.setup.rules, session.wins, headings, _win_row, game.id)
    dialog.help_page = "golf-records"
    dialog.pop_up()


def show_best_rounds(parent: QWidget, session: Session) -> None:
    setup, headings = session.game.setup, ("Name", ">Over par", ">Score", ">Par", ">Date", "")
    dialog = _honours_dialog(parent, setup.rules, session.rounds, headings, _round_row, setup.round)
    dialog.setWindowTitle("Best Rounds")
    dialog.form.empty.setText("The list is empty. Finish a round, and your name goes here.")
    dialog.help_page = "golf-round"
    dialog.pop_up()
