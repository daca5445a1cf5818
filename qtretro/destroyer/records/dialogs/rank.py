"""Destroyer's Rank."""

from PySide6.QtWidgets import QWidget

from qtretro.core.messages import tr
from qtretro.destroyer.model.rank import FEWEST, LAST, Rank, RecentPlay
from qtretro.destroyer.model.results import DESTROYER
from qtretro.destroyer.model.rules import Rules
from qtretro.shell.announcer import in_sentences
from qtretro.shell.figures import figure
from qtretro.shell.records.trend import Trend, TrendDialog
from qtretro.shell.records.trend_plot import MOST_POINTS, Point, Series
from qtretro.storage.ledger.archive import Timeline
from qtretro.storage.store import Store


def trend(store: Store, rules: Rules) -> Trend:
    rated = Timeline(store.database, DESTROYER.name, "rank", "rated IS NOT NULL")
    moments = rated.moments(MOST_POINTS)
    forms = [RecentPlay(results, rules) for results in rated.latest(moments, LAST)]
    now = forms[-1] if forms else RecentPlay([], rules)
    ladder = [(rank.label, rank.shots(rules)) for rank in list(Rank)[1:]]
    shots, won = [each.mean_shots for each in forms], [each.percent_won for each in forms]
    mean = tr("Mean shots, last {n} game|Mean shots, last {n} games", "", LAST)
    share = tr("Percentage won, last {n} game|Percentage won, last {n} games", "", LAST)
    series = Series(mean, shots, levels=ladder), Series(share, won, 0)
    headline = tr("Your rank is {rank}", rank=now.rank.label)
    points = [Point(each.number, each.date) for each in moments]
    return Trend(headline, in_sentences(_standing(now), _next_step(now)), series, points)


def show_rank(parent: QWidget, store: Store, rules: Rules) -> None:
    #: A title: the player's naval rank.
    dialog = TrendDialog(parent, tr("Rank"), (), lambda _: trend(store, rules))
    dialog.help_page = "destroyer-history"
    dialog.pop_up()


def _standing(recent: RecentPlay) -> str:
    if recent.mean_shots is None:
        return tr("Battles against the computer count, as far as you fight them without advice.")
    #: {shots} is a mean with a decimal, such as 48.5.
    return tr(
        "Under the present rules, your last game comes to {shots} shots.|"
        "Under the present rules, your last {n} games come to {shots} shots a fleet.",
        "",
        len(recent.results),
        shots=figure(recent.mean_shots, 1),
    )


def _next_step(recent: RecentPlay) -> str:
    if not (above := recent.rank.above):
        return tr("There is no higher rank.")
    shots = figure(above.shots(recent.rules), 1)
    if (wanted := FEWEST - len(recent.results)) > 0:
        #: What it takes to reach that rank. {shots} has a decimal, such as 48.5.
        return tr(
            "{rank} takes {n} more game, and a mean of {shots} shots or fewer.|"
            "{rank} takes {n} more games, and a mean of {shots} shots or fewer.",
            "",
            wanted,
            rank=above.label,
            shots=shots,
        )
    #: What it takes to reach that rank. {shots} has a decimal, such as 48.5.
    return tr("{rank} takes a mean of {shots} shots or fewer.", rank=above.label, shots=shots)
