"""The Top 10, and the pages of the statistics and the handicap."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from qtretro.core.ledger.result import Figures
from qtretro.core.ledger.statistics import Totals
from qtretro.core.messages import capitalised, tr
from qtretro.core.scores import shown_name
from qtretro.golf.model.results import GOLF, Win
from qtretro.golf.model.rules import Rules
from qtretro.golf.records.model import LAST, best_of, handicap_of, mean
from qtretro.golf.session import GolfSession
from qtretro.shell.announcer import in_sentences
from qtretro.shell.dialogs import Dialog
from qtretro.shell.figures import figure
from qtretro.shell.records.progress import ProgressPage, Trend
from qtretro.shell.records.statistics import StatisticsPage
from qtretro.shell.records.tables import Rows, right
from qtretro.shell.records.top10 import Top10Dialog, helped_mark
from qtretro.shell.records.trend_plot import MOST_POINTS, Point, Series
from qtretro.storage.high_scores import HighScores
from qtretro.storage.ledger.archive import Timeline
from qtretro.storage.store import Store


def rules_labels() -> Sequence[str]:
    """The name of each set of rules, with a hot letter, in the order of `Rules`."""
    #: "Classic", "Queens" and "Wrap" are Golf's sets of rules.
    return tr("&Classic"), tr("&Queens"), tr("&Wrap")


class WinsDialog(Top10Dialog):
    """Golf's Top 10. It opens on the rules in play, at the picked win or else the game in hand."""

    def __init__(self, parent: QWidget, session: GolfSession, picked: Win | None) -> None:
        self._store, game = session.store, session.game
        headings = tr("Name"), *map(right, (tr("To spare"), tr("Deal"), tr("Date"))), ""
        first = list(Rules).index(game.setup.rules)
        super().__init__(
            parent, rules_labels(), headings, first, picked.claim if picked else game.id
        )
        self.help_page = "golf-records"

    def _high_scores(self, number: int) -> HighScores[Win]:
        return HighScores(self._store, GOLF, (list(Rules)[number].value,))

    def _cells(self, win: Win) -> Sequence[object]:
        return shown_name(win.name), win.cards_left, win.deal, win.date, helped_mark(win.helped)


def _share(tally: Totals) -> str:
    #: Add a no-break space if your language has one here.
    return tr("{percent}%", percent=tally.percent_won)


def _streak(tally: Totals) -> str:
    if tally.streak > 0:
        #: Games in a row, in a narrow column.
        return tr("{n} won|{n} won", "", tally.streak)
    #: Games in a row, in a narrow column.
    return tr("{n} lost|{n} lost", "", -tally.streak) if tally.streak else "–"


def statistics_page(dialog: Dialog, session: GolfSession) -> StatisticsPage:
    """Every figure, for the three sets of rules side by side."""

    def table() -> Rows:
        tallies = [session.tally(rules) for rules in Rules]
        rows = [
            (tr("Played", "games"), *(figure(each.played) for each in tallies)),
            (tr("Won", "games"), *(figure(each.won) for each in tallies)),
            (tr("Share won"), *map(_share, tallies)),
            (tr("Streak now"), *map(_streak, tallies)),
            (tr("Most wins in a row"), *(each.best_streak for each in tallies)),
        ]
        for left in sorted({left for each in tallies for left in each.losses}):
            #: A row's heading: the games that were lost with so many cards left.
            heading = tr("Lost with {n} card left|Lost with {n} cards left", "", left)
            rows.append((heading, *(figure(each.losses.get(left, 0)) for each in tallies)))
        return rows

    return StatisticsPage(dialog, ["", *(right(capitalised(it.noun)) for it in Rules)], table)


def trend(store: Store, rules: Rules) -> Trend:
    games = Timeline(
        store.database, GOLF.name, "first_endings", "rules = ? AND NOT retry", rules.value
    )
    counts = "rules = ? AND rated IS NOT NULL AND par IS NOT NULL"
    rated = Timeline(store.database, GOLF.name, "handicap", counts, rules.value)
    moments = games.moments(MOST_POINTS)
    counted, played = rated.latest(moments, LAST), games.latest(moments, LAST)
    runs = [max((each.longest_run for each in last), default=None) for last in played]
    #: {games} is always 20.
    average = tr("Average score, last {games} games", games=LAST)
    longest = tr("Longest run, last {games} games", games=LAST)
    series = (
        Series(tr("Handicap"), list(map(handicap_of, counted)), zero=tr("Par")),
        Series(average, [mean([each.score for each in last]) for last in played]),
        Series(longest, runs, decimals=0),
    )
    points = [Point(each.number, each.date[:10]) for each in moments]
    return Trend(*_explanation(counted[-1] if counted else []), series, points)


def _explanation(rated: Sequence[Figures]) -> tuple[str, str]:
    which = tr("Only your first try at a deal counts, up to where you had help.")
    if (exact := handicap_of(rated)) is None:
        return tr("You have no handicap yet"), in_sentences(tr("Finish a game to get one."), which)
    handicap, results = figure(exact, 1), len(rated)
    if results == LAST:
        headline = tr("Your handicap is {handicap}", handicap=handicap)
        #: Here {best} is 8, and {results} 20.
        how = tr(
            "It is how far over par you were, on average, in the best {best} "
            "of your last {results} games.",
            best=best_of(results),
            results=results,
        )
    else:
        headline = tr("Your provisional handicap is {handicap}", handicap=handicap)
        how = tr(
            "It is how far over par you were in your only game. "
            "A full handicap takes {last} games.|"
            "It is how far over par you were, on average, in the best {best} of your {n} games. "
            "A full handicap takes {last} games.",
            "",
            results,
            best=best_of(results),
            last=LAST,
        )
    return headline, in_sentences(how, which)


def progress_page(dialog: Dialog, store: Store, rules: Rules) -> ProgressPage:
    every = list(Rules)
    return ProgressPage(
        dialog, lambda at: trend(store, every[at]), rules_labels(), every.index(rules)
    )
