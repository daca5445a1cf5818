"""The dialog that shows how a player's figures have moved."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from qtretro.forms.trend import Ui_Trend
from qtretro.shell.announcer import Announcer, in_sentences
from qtretro.shell.dialogs import Dialog
from qtretro.shell.records.top10 import add_choices
from qtretro.shell.records.trend_plot import HEIGHT, Point, Series, TrendPlot


class Trend(NamedTuple):
    headline: str
    note: str
    """How the headline comes about. Beyond two lines, it takes room from the plot."""
    series: Sequence[Series]
    points: Sequence[Point]


class TrendDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        labels: Sequence[str],
        trend: Callable[[int], Trend],
        first: int = 0,
    ) -> None:
        """`trend` is given the number of the chosen label. Each label has a hot letter."""
        self.form = form = Ui_Trend()
        super().__init__(parent, form)
        self.setWindowTitle(title)
        self._trend, self.plot = trend, TrendPlot(self)
        form.plots.addWidget(self.plot)
        self._note_height = 2 * form.note.fontMetrics().lineSpacing() + 2
        form.note.setFixedSize(self.plot.width(), self._note_height)
        self._choice = add_choices(self, form.choices, labels, first)
        self._choice.idClicked.connect(self._choose)
        tabbed = self.plot, *self._choice.buttons(), form.ok
        for at, widget in enumerate(tabbed[1:]):
            self.setTabOrder(tabbed[at], widget)
        self.refresh()
        self.plot.setFocus()

    def refresh(self) -> None:
        trend = self._trend(self._choice.checkedId())
        self.form.headline.setText(trend.headline)
        self._show_note(trend.note)
        self.setAccessibleDescription(in_sentences(trend.headline, trend.note))
        self.plot.show_trend(trend.series, trend.points)

    def _show_note(self, text: str) -> None:
        note = self.form.note
        note.setText(text)
        # It never shrinks again, so that the plot keeps still from one choice to the next.
        note.setFixedHeight(max(note.minimumHeight(), note.heightForWidth(self.plot.width())))
        self.plot.setFixedHeight(HEIGHT + self._note_height - note.minimumHeight())

    def _choose(self) -> None:
        self.refresh()
        Announcer.of(self).say(self.accessibleDescription())
