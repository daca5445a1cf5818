"""The Top 10, the best rounds, the statistics and the handicap."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QWidget

from qtretro.core.ledger.statistics import Totals
from qtretro.core.messages import capitalised, tr
from qtretro.core.scores import E, shown_name
from qtretro.forms.golf_statistics import Ui_Statistics
from qtretro.golf.model.results import GOLF, Win, rounds_list
from qtretro.golf.model.round import RoundScore
from qtretro.golf.model.rules import Rules
from qtretro.golf.records.model import LAST, RecentPlay, best_of
from qtretro.golf.session import GolfSession
from qtretro.golf.view.messages import to_par
from qtretro.shell.announcer import in_sentences
from qtretro.shell.dialogs import Dialog
from qtretro.shell.figures import figure
from qtretro.shell.records.top10 import Listing, Rows, Top10Dialog, fill_table, helped_mark, right
from qtretro.shell.records.trend import Trend, TrendDialog
from qtretro.shell.records.trend_plot import MOST_POINTS, Point, Series
from qtretro.shell.style.assets import Face, font
from qtretro.storage.high_scores import HighScores
from qtretro.storage.ledger.archive import Timeline
from qtretro.storage.store import Store

_NAME_WIDTH = 164
"""Among the best rounds, whose many columns must fit a small screen."""


def _rules_labels() -> dict[Rules, str]:
    #: "Classic", "Queens" and "Wrap" are Golf's sets of rules.
    return {Rules.CLASSIC: tr("&Classic"), Rules.QUEENS: tr("&Queens"), Rules.WRAP: tr("&Wrap")}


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
    listings = [
        Listing(label, headings, partial(rows, rules), partial(high_scores, rules))
        for rules, label in _rules_labels().items()
    ]
    entries = enumerate(listed(current))
    picked = next((at for at, entry in entries if pick_out in (entry.id, entry.claim)), -1)
    return Top10Dialog(parent, listings, list(_rules_labels()).index(current), picked)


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


def trend(store: Store, rules: Rules) -> Trend:
    games = Timeline(
        store.database, GOLF.name, "first_endings", "rules = ? AND NOT retry", rules.value
    )
    counts = "rules = ? AND rated IS NOT NULL AND par IS NOT NULL"
    rated = Timeline(store.database, GOLF.name, "handicap", counts, rules.value)
    moments = games.moments(MOST_POINTS)
    recents = list(map(RecentPlay, rated.latest(moments, LAST), games.latest(moments, LAST)))
    series = (
        Series(tr("Handicap"), [each.handicap for each in recents], zero=tr("Par")),
        #: {games} is always 20.
        Series(tr("Mean score, last {games} games", games=LAST), [f.mean_score for f in recents]),
        Series(
            tr("Longest run, last {games} games", games=LAST), [f.longest_run for f in recents], 0
        ),
    )
    points = [Point(each.number, each.date[:10]) for each in moments]
    return Trend(*_explanation(recents[-1] if recents else RecentPlay([], [])), series, points)


def _explanation(recent: RecentPlay) -> tuple[str, str]:
    which = tr("Only the first ending of a deal counts, as far as you played it without help.")
    if recent.handicap is None:
        return tr("You have no handicap yet"), in_sentences(
            tr("It comes with the first result that counts."), which
        )
    handicap, results = figure(recent.handicap, 1), len(recent.rated)
    if results == LAST:
        headline = tr("Your handicap is {handicap}", handicap=handicap)
        #: Here {best} is 8, and {results} 20.
        how = tr(
            "It is the mean of the best {best} of your last {results} results against par.",
            best=best_of(results),
            results=results,
        )
    else:
        headline = tr("Your provisional handicap is {handicap}", handicap=handicap)
        how = tr(
            "It is your only result against par. A full handicap takes {last}.|"
            "It is the mean of the best {best} of your {n} results against par. "
            "A full handicap takes {last}.",
            "",
            results,
            best=best_of(results),
            last=LAST,
        )
    return headline, in_sentences(how, which)


def show_handicap(parent: QWidget, store: Store, rules: Rules) -> None:
    labels, choices = list(_rules_labels().values()), list(_rules_labels())
    dialog = TrendDialog(
        parent, tr("Handicap"), labels, lambda at: trend(store, choices[at]), choices.index(rules)
    )
    store.results_changed.connect(dialog.refresh)
    dialog.finished.connect(lambda: store.results_changed.disconnect(dialog.refresh))
    dialog.help_page = "golf-history"
    dialog.pop_up()
