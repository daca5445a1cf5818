"""Destroyer's Rank."""

from contextlib import closing, suppress

from PySide6.QtWidgets import QWidget

from qtretro.core.messages import InputError, tr
from qtretro.core.record import parse
from qtretro.core.task import Task
from qtretro.destroyer.game import GAME
from qtretro.destroyer.history import FOR_RANK
from qtretro.destroyer.rank import FEWEST, LAST, Form, Rank, Result
from qtretro.destroyer.results import DESTROYER
from qtretro.destroyer.rules import Rules
from qtretro.shell.announcer import in_sentences
from qtretro.shell.game.figures import figure
from qtretro.shell.game.task_runner import TaskRunner
from qtretro.shell.game.trend import Trend, TrendDialog
from qtretro.shell.game.trend_plot import MOST_POINTS, Point, Series
from qtretro.storage.archive import Archive
from qtretro.storage.store import Store

_Stored = tuple[str, int, int]
"""A game's record, its score, and whether it was won."""


class RankDialog(TrendDialog):
    """The rank is there at once. The plot follows, for a lost salvo has to be replayed."""

    def __init__(self, parent: QWidget, store: Store, rules: Rules) -> None:
        with closing(Archive(store.games)) as archive:
            moments = archive.moments(FOR_RANK, DESTROYER.name, MOST_POINTS)
            self._windows = archive.latest(
                FOR_RANK, DESTROYER.name, "saved, score, won", moments, LAST
            )
        self._rules, self._points = rules, [Point(it.number, it.date[:10]) for it in moments]
        self._results: dict[_Stored, Result | None] = {}
        self._forms = [Form([], rules)] * len(moments)
        if moments:
            self._forms[-1] = self._form_of(self._windows[-1])
        #: A title: the player's naval rank.
        super().__init__(parent, tr("Rank"), (), lambda _: self._so_far())
        self.help_page = "destroyer-history"
        self.plotting = TaskRunner(self)
        self.plotting.start(self._go_back(), lambda _: self.refresh())
        self.finished.connect(self.plotting.drop)

    def _go_back(self) -> Task[None]:
        for at in reversed(range(len(self._windows))):
            for stored in self._windows[at]:
                self._result(stored)
                yield
            self._forms[at] = self._form_of(self._windows[at])
            if at % 10 == 0:
                self.refresh()

    def _result(self, stored: _Stored) -> Result | None:
        """None if the game is damaged."""
        if stored not in self._results:
            (text, score, won), self._results[stored] = stored, None
            with suppress(InputError):
                self._results[stored] = Result.of(GAME.convert(parse(text)), score, won=bool(won))
        return self._results[stored]

    def _form_of(self, window: list[_Stored]) -> Form:
        return Form(list(filter(None, map(self._result, window))), self._rules)

    def _so_far(self) -> Trend:
        forms = self._forms
        now = forms[-1] if forms else Form([], self._rules)
        ladder = [(rank.label, rank.shots(self._rules)) for rank in list(Rank)[1:]]
        shots, won = [each.mean_shots for each in forms], [each.percent_won for each in forms]
        mean = tr("Mean shots, last {n} game|Mean shots, last {n} games", "", LAST)
        share = tr("Percentage won, last {n} game|Percentage won, last {n} games", "", LAST)
        series = (
            Series(mean, shots, levels=ladder),
            Series(share, won, 0),
        )
        headline = tr("Your rank is {rank}", rank=now.rank.label)
        return Trend(headline, in_sentences(_standing(now), _next_step(now)), series, self._points)


def _standing(form: Form) -> str:
    if form.mean_shots is None:
        return tr("Battles against the computer count, unless you take advice.")
    #: {shots} is a mean with a decimal, such as 48.5.
    return tr(
        "Under the present rules, your last game comes to {shots} shots.|"
        "Under the present rules, your last {n} games come to {shots} shots a fleet.",
        "",
        len(form.results),
        shots=figure(form.mean_shots, 1),
    )


def _next_step(form: Form) -> str:
    if not (above := form.rank.above):
        return tr("There is no higher rank.")
    shots = figure(above.shots(form.rules), 1)
    if (wanted := FEWEST - len(form.results)) > 0:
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
