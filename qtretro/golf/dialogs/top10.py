"""Golf's Top 10, and its best rounds."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from qtretro.core.messages import tr
from qtretro.core.scores import E
from qtretro.golf.round import RoundScore
from qtretro.golf.rules import Rules
from qtretro.golf.session import GolfSession
from qtretro.golf.stats import Win
from qtretro.shell.game.top10 import Listing, Rows, Top10Dialog, helped_mark, right
from qtretro.storage.high_scores import HighScores


def _win_row(win: Win) -> Sequence[object]:
    return win.name, win.cards_left, win.deal, win.date, helped_mark(win.helped)


def _round_row(each: RoundScore) -> Sequence[object]:
    helped = helped_mark(each.helped)
    return each.name, each.score - each.par, each.score, each.par, each.date, helped


def _high_scores_dialog(
    parent: QWidget,
    current: Rules,
    high_scores: Callable[[Rules], HighScores[E]],
    figures: Sequence[str],
    row: Callable[[E], Sequence[object]],
    pick_out: Hashable,
) -> Top10Dialog:
    """A list for each rule set. It opens on the current one, at the entry of that id or claim."""

    def rows(rules: Rules) -> Rows:
        return [row(entry) for entry in high_scores(rules).top10()]

    headings = tr("Name"), *map(right, figures), ""
    labels = tr("&Classic"), tr("&Queens"), tr("&Wrap")
    listings = [
        Listing(label, headings, partial(rows, rules), high_scores(rules).erase)
        for rules, label in zip(Rules, labels, strict=True)
    ]
    entries = enumerate(high_scores(current).top10())
    picked = next((at for at, entry in entries if pick_out in (entry.id, entry.claim)), -1)
    return Top10Dialog(parent, listings, list(Rules).index(current), picked)


def show_top10(parent: QWidget, session: GolfSession, win: Win | None = None) -> None:
    game, figures = session.game, (tr("To spare"), tr("Deal"), tr("Date"))
    dialog = _high_scores_dialog(
        parent, game.setup.rules, session.wins, figures, _win_row, win.claim if win else game.id
    )
    dialog.help_page = "golf-records"
    dialog.pop_up()


def show_best_rounds(parent: QWidget, session: GolfSession) -> None:
    setup, figures = session.game.setup, (tr("Over par"), tr("Score"), tr("Par"), tr("Date"))
    dialog = _high_scores_dialog(
        parent, setup.rules, session.rounds, figures, _round_row, setup.round
    )
    dialog.setWindowTitle(tr("Best Rounds"))
    dialog.form.empty.setText(tr("The list is empty. Finish a round, and your name goes here."))
    dialog.help_page = "golf-round"
    dialog.pop_up()
