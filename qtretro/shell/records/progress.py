"""The Progress page: where a player stands, and a plot of the way there."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QHBoxLayout, QLabel

from qtretro.core.messages import tr
from qtretro.shell.announcer import Announcer, in_sentences
from qtretro.shell.dialogs import Dialog
from qtretro.shell.records.tables import add_choices, empty_note
from qtretro.shell.records.trend_plot import Point, Series, TrendPlot
from qtretro.shell.records.window import Page
from qtretro.shell.style.assets import Face, font


class Trend(NamedTuple):
    headline: str
    note: str
    """How the headline comes about."""
    series: Sequence[Series]
    points: Sequence[Point]


class ProgressPage(Page):
    def __init__(
        self,
        dialog: Dialog,
        trend: Callable[[int], Trend],
        labels: Sequence[str] = (),
        first: int = 0,
    ) -> None:
        """`trend` is given the number of the chosen label. Each label has a hot letter."""
        super().__init__(dialog)
        self._trend, self.plot = trend, TrendPlot(self)
        self.headline, self.note = QLabel(self), QLabel(self, wordWrap=True)
        self.headline.setFont(font(Face.SYSTEM))
        self.empty = empty_note(self, tr("A chart of your progress appears here after two games."))
        self.column.addLayout(row := QHBoxLayout())
        row.setSpacing(8)
        row.addWidget(self.headline, 1)
        self._choice = add_choices(self, row, labels, first)
        self._choice.idClicked.connect(self._choose)
        self.column.addWidget(self.note)
        self.column.addWidget(self.plot, 1)
        self.column.addWidget(self.empty, 1)
        self.setFocusProxy(self.plot)

    def refresh(self) -> None:
        trend = self._trend(self._choice.checkedId())
        self.headline.setText(trend.headline)
        self.note.setText(trend.note)
        self.setAccessibleDescription(in_sentences(trend.headline, trend.note))
        has_plot = len(trend.points) > 1
        if has_plot:
            self.plot.show_trend(trend.series, trend.points)
        self.plot.setVisible(has_plot)
        self.empty.setVisible(not has_plot)

    def _choose(self) -> None:
        self.refresh()
        Announcer.of(self).say(self.accessibleDescription())
