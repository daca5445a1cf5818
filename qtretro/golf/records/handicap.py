"""Golf's Handicap."""

from PySide6.QtWidgets import QWidget

from qtretro.core.messages import tr
from qtretro.golf.model.handicap import LAST, Form, best_of
from qtretro.golf.model.results import GOLF
from qtretro.golf.model.rules import Rules
from qtretro.shell.announcer import in_sentences
from qtretro.shell.game.figures import figure
from qtretro.shell.game.trend import Trend, TrendDialog
from qtretro.shell.game.trend_plot import MOST_POINTS, Point, Series
from qtretro.storage.ledger.archive import Timeline
from qtretro.storage.store import Store


def trend(store: Store, rules: Rules) -> Trend:
    games = Timeline(
        store.database, GOLF.name, "first_endings", "rules = ? AND NOT retry", rules.value
    )
    counts = "rules = ? AND rated IS NOT NULL AND par IS NOT NULL"
    rated = Timeline(store.database, GOLF.name, "handicap", counts, rules.value)
    moments = games.moments(MOST_POINTS)
    forms = list(map(Form, rated.latest(moments, LAST), games.latest(moments, LAST)))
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
    which = tr("Only the first ending of a deal counts, as far as you played it without help.")
    if form.handicap is None:
        return tr("You have no handicap yet"), in_sentences(
            tr("It comes with the first result that counts."), which
        )
    handicap, results = figure(form.handicap, 1), len(form.rated)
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
    store.results_changed.connect(dialog.refresh)
    dialog.finished.connect(lambda: store.results_changed.disconnect(dialog.refresh))
    dialog.help_page = "golf-history"
    dialog.pop_up()
