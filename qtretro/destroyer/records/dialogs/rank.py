"""The player's rank, for the Progress page."""

from qtretro.core.messages import tr
from qtretro.destroyer.model.rank import FEWEST, LAST, Rank, RecentPlay
from qtretro.destroyer.model.results import DESTROYER
from qtretro.destroyer.model.rules import Rules
from qtretro.shell.announcer import in_sentences
from qtretro.shell.figures import figure
from qtretro.shell.records.progress import Trend
from qtretro.shell.records.trend_plot import MOST_POINTS, Point, Series
from qtretro.storage.ledger.archive import Timeline
from qtretro.storage.store import Store


def trend(store: Store, rules: Rules) -> Trend:
    rated = Timeline(store.database, DESTROYER.name, "rank", "rated IS NOT NULL")
    moments = rated.moments(MOST_POINTS)
    recents = [RecentPlay(results, rules) for results in rated.latest(moments, LAST)]
    now = recents[-1] if recents else RecentPlay([], rules)
    ladder = [(rank.label, rank.shots(rules)) for rank in list(Rank)[1:]]
    shots, won = [each.mean_shots for each in recents], [each.percent_won for each in recents]
    mean = tr("Average shots, last {n} game|Average shots, last {n} games", "", LAST)
    share = tr("Percentage won, last {n} game|Percentage won, last {n} games", "", LAST)
    series = Series(mean, shots, levels=ladder), Series(share, won, 0, ends=(0, 100))
    headline = tr("Your rank is {rank}", rank=now.rank.label)
    points = [Point(each.number, each.date) for each in moments]
    return Trend(headline, in_sentences(_standing(now), _next_step(now)), series, points)


def _standing(recent: RecentPlay) -> str:
    if recent.mean_shots is None:
        return tr("Battles against the computer count, up to where you take advice.")
    #: {shots} is a mean with a decimal, such as 48.5.
    return tr(
        "Your last game counts as {shots} shots under the rules now chosen.|"
        "Your last {n} games average {shots} shots under the rules now chosen.",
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
            "To become {rank}, play {n} more game and average {shots} shots or fewer.|"
            "To become {rank}, play {n} more games and average {shots} shots or fewer.",
            "",
            wanted,
            rank=above.label,
            shots=shots,
        )
    #: What it takes to reach that rank. {shots} has a decimal, such as 48.5.
    return tr("To become {rank}, average {shots} shots or fewer.", rank=above.label, shots=shots)
