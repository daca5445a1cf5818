"""Golf's Top 10, and its best rounds."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from qtretro.core.scores import E
from qtretro.golf.round import RoundScore
from qtretro.golf.rules import Rules
from qtretro.golf.session import GolfSession
from qtretro.golf.stats import Win
from qtretro.shell.game.top10 import Listing, Rows, Top10Dialog
from qtretro.storage.high_scores import HighScores


def _win_row(win: Win) -> Sequence[object]:
    return win.name, win.cards_left, win.deal, win.date, "helped" if win.helped else ""


def _round_row(each: RoundScore) -> Sequence[object]:
    helped = "helped" if each.helped else ""
    return each.name, each.score - each.par, each.score, each.par, each.date, helped


def _high_scores_dialog(
    parent: QWidget,
    current: Rules,
    high_scores: Callable[[Rules], HighScores[E]],
    headings: Sequence[str],
    row: Callable[[E], Sequence[object]],
    pick_out: str,
) -> Top10Dialog:
    """A list for each rule set. It opens on the current one, with the entry of that id picked."""

    def rows(rules: Rules) -> Rows:
        return [row(entry) for entry in high_scores(rules).top10()]

    listings = [
        Listing(f"&{rules.value.title()}", headings, partial(rows, rules), high_scores(rules).erase)
        for rules in Rules
    ]
    ids = [entry.id for entry in high_scores(current).top10()]
    picked = ids.index(pick_out) if pick_out in ids else -1
    return Top10Dialog(parent, listings, list(Rules).index(current), picked)


def show_top10(parent: QWidget, session: GolfSession) -> None:
    game, headings = session.game, ("Name", ">Cards left", ">Deal", ">Date", "")
    dialog = _high_scores_dialog(
        parent, game.setup.rules, session.wins, headings, _win_row, game.id
    )
    dialog.help_page = "golf-records"
    dialog.pop_up()


def show_best_rounds(parent: QWidget, session: GolfSession) -> None:
    setup, headings = session.game.setup, ("Name", ">Over par", ">Score", ">Par", ">Date", "")
    dialog = _high_scores_dialog(
        parent, setup.rules, session.rounds, headings, _round_row, setup.round
    )
    dialog.setWindowTitle("Best Rounds")
    dialog.form.empty.setText("The list is empty. Finish a round, and your name goes here.")
    dialog.help_page = "golf-round"
    dialog.pop_up()
