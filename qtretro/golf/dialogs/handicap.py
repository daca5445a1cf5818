"""Golf's Handicap."""

from contextlib import closing

from PySide6.QtWidgets import QWidget

from qtretro.core.messages import tr
from qtretro.golf.handicap import LAST, Form, best_of
from qtretro.golf.history import AGAINST_PAR, BY_RULES, MOVES, SEEN, UNAIDED
from qtretro.golf.rules import Rules
from qtretro.shell.announcer import in_sentences
from qtretro.shell.game.figures import figure
from qtretro.shell.game.trend import Trend, TrendDialog
from qtretro.shell.game.trend_plot import MOST_POINTS, Point, Series
from qtretro.storage.archive import Archive
from qtretro.storage.store import Store


def trend(store: Store, rules: Rules) -> Trend:
    with closing(Archive(store.games)) as archive:
        moments = archive.moments(BY_RULES, rules.value, MOST_POINTS)
        games = archive.latest(BY_RULES, rules.value, f"score, {MOVES}", moments, LAST)
        results = archive.latest(UNAIDED, rules.value, AGAINST_PAR, moments, LAST, SEEN)
    forms = [
        Form([result for [result] in counted], played)
        for counted, played in zip(results, games, strict=True)
    ]
    series = (
        Series(tr("Handicap"), [each.handicap for each in forms], zero=tr("Par")),
        #: {games} is always 20.
        Series(tr("Mean score, last {games} games", games=LAST), [f.mean_score for f in forms]),
        Series(
            tr("Longest run, last {games} games", games=LAST), [f.longest_run for f in forms], 0
        ),
    )
    points = [Point(each.number, each.date[:10]) for each in moments]
    return Trend(*_explanation(forms[-1] if forms else Form([], [])), series, points)


def _explanation(form: Form) -> tuple[str, str]:
    which = tr("Only a first try at a deal counts, with no help and no mulligan.")
    if form.handicap is None:
        return tr("You have no handicap yet"), in_sentences(
            tr("It comes with the first result that counts."), which
        )
    handicap, results = figure(form.handicap, 1), len(form.results)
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
    labels, choices = (tr("&Classic"), tr("&Queens"), tr("&Wrap")), list(Rules)
    dialog = TrendDialog(
        parent, tr("Handicap"), labels, lambda at: trend(store, choices[at]), choices.index(rules)
    )
    store.amended.connect(dialog.refresh)
    dialog.help_page = "golf-history"
    dialog.pop_up()
