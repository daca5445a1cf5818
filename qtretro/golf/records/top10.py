"""Golf's Top 10, and its best rounds."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QWidget

from qtretro.core.messages import tr
from qtretro.core.scores import E, shown_name
from qtretro.golf.model.results import GOLF, rounds_list
from qtretro.golf.model.round import RoundScore
from qtretro.golf.model.rules import Rules
from qtretro.golf.model.win import Win
from qtretro.golf.session import GolfSession
from qtretro.golf.view.score_words import to_par
from qtretro.shell.game.top10 import Listing, Rows, Top10Dialog, helped_mark, right
from qtretro.shell.style.assets import Face, font
from qtretro.storage.high_scores import HighScores

_NAME_WIDTH = 164
"""Among the best rounds, whose many columns must fit a small screen."""


def _win_row(win: Win) -> Sequence[object]:
    return shown_name(win.name), win.cards_left, win.deal, win.date, helped_mark(win.helped)


def _round_row(each: RoundScore) -> Sequence[object]:
    #: Stands in a narrow column, for a round that was played before there was a Pro.
    over = tr("pre-Pro") if each.pro is None else to_par(each.score - each.pro)
    par = "" if each.pro is None else each.pro
    name = QFontMetrics(font(Face.DIALOG)).elidedText(
        shown_name(each.name), Qt.TextElideMode.ElideRight, _NAME_WIDTH
    )
    return name, over, each.score, par, each.par, each.date, helped_mark(each.helped)


def _high_scores_dialog(
    parent: QWidget,
    current: Rules,
    high_scores: Callable[[Rules], HighScores[E]],
    listed: Callable[[Rules], Sequence[E]],
    figures: Sequence[str],
    row: Callable[[E], Sequence[object]],
    pick_out: Hashable,
) -> Top10Dialog:
    """A list for each rule set. It opens on the current one, at the entry of that id or claim."""

    def rows(rules: Rules) -> Rows:
        return [row(entry) for entry in listed(rules)]

    headings = tr("Name"), *map(right, figures), ""
    #: "Classic", "Queens" and "Wrap" are Golf's sets of rules.
    labels = tr("&Classic"), tr("&Queens"), tr("&Wrap")
    listings = [
        Listing(label, headings, partial(rows, rules), partial(high_scores, rules))
        for rules, label in zip(Rules, labels, strict=True)
    ]
    entries = enumerate(listed(current))
    picked = next((at for at, entry in entries if pick_out in (entry.id, entry.claim)), -1)
    return Top10Dialog(parent, listings, list(Rules).index(current), picked)


def show_top10(parent: QWidget, session: GolfSession, win: Win | None = None) -> None:
    game, figures = session.game, (tr("To spare"), tr("Deal"), tr("Date"))
    dialog = _high_scores_dialog(
        parent,
        game.setup.rules,
        session.wins,
        lambda rules: session.wins(rules).top10(),
        figures,
        _win_row,
        win.claim if win else game.id,
    )
    dialog.help_page = "golf-records"
    dialog.pop_up()


def show_best_rounds(
    parent: QWidget, session: GolfSession, round: RoundScore | None = None
) -> None:
    def both(rules: Rules) -> HighScores[RoundScore]:
        lists = rounds_list(rules), rounds_list(rules, before_the_pro=True)
        return HighScores(session.store, GOLF, lists)

    def listed(rules: Rules) -> Sequence[RoundScore]:
        """The ten best, and after them the ten best from before the Pro."""
        lists = (replace(both(rules), lists=(each,)) for each in both(rules).lists)
        return [entry for each in lists for entry in each.top10()]

    setup = session.game.setup
    #: Narrow headings: the score less par, the score, par, and the best possible score.
    figures = tr("To par"), tr("Score"), tr("Par"), tr("Best"), tr("Date")
    pick_out = round.claim if round else setup.round
    dialog = _high_scores_dialog(parent, setup.rules, both, listed, figures, _round_row, pick_out)
    dialog.setWindowTitle(tr("Best Rounds"))
    dialog.form.empty.setText(tr("The list is empty. Finish a round, and your name goes here."))
    dialog.help_page = "golf-round"
    dialog.pop_up()
