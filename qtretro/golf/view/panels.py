"""What is written on the table: the statistics and the status line."""

from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QFontMetrics, QPainter

from qtretro.core.messages import tr
from qtretro.golf.stats import Tally
from qtretro.golf.view import messages
from qtretro.golf.view.layout import STATISTICS, STATUS, STATUS_BUTTON
from qtretro.shell.game.stage import Scene
from qtretro.shell.style import colours
from qtretro.shell.style.assets import Face, font
from qtretro.shell.style.pixels import CENTRE, LEFT, RIGHT, bevel, box, inset, write


def panel(painter: QPainter, rect: QRect) -> None:
    box(painter, rect, colours.BLACK, cut=1)
    bevel(painter, inset(rect, 1))


class StatisticsPanel:
    """Games played and won, over a bar for the losses with each number of cards left."""

    _CHART = QRect(STATISTICS.x() + 8, STATISTICS.y() + 43, 212, 64)
    _FEWEST_BARS = 15

    def __init__(self, scene: Scene) -> None:
        self.tally = Tally()
        self._pointed: int | None = None
        self._drawing = scene.drawing(STATISTICS, self._paint, z=-50)

    def show(self, tally: Tally) -> None:
        if tally != self.tally:
            self.tally, self._pointed = tally, None
            self._drawing.update()

    def point_at(self, point: QPoint | None) -> None:
        bars = range(1, self._bars + 1)
        pointed = next((left for left in bars if point and self.column(left).contains(point)), None)
        if pointed != self._pointed:
            self._pointed = pointed
            self._drawing.update()

    @property
    def caption(self) -> str:
        if left := self._pointed:
            count = self.tally.losses.get(left, 0)
            cards = messages.cards_left(left)
            return tr(
                "{n} loss with {cards_left}|{n} losses with {cards_left}",
                "",
                count,
                cards_left=cards,
            )
        return tr("Losses, by cards left")

    def column(self, left: int) -> QRect:
        chart, pitch = self._CHART, (self._CHART.width() - 2) // self._bars
        return QRect(chart.x() + 1 + pitch * (left - 1), chart.y() + 1, pitch, chart.height() - 2)

    @property
    def _bars(self) -> int:
        # Only these divide the chart's width.
        worst = max(self.tally.losses, default=0)
        return next(bars for bars in (self._FEWEST_BARS, 21, 30, 35) if bars >= worst)

    def _paint(self, painter: QPainter) -> None:
        tally, black = self.tally, colours.BLACK
        panel(painter, STATISTICS)
        line = QRect(self._CHART.x(), STATISTICS.y() + 6, self._CHART.width(), 16)
        write(painter, line, tr("Played {played}", played=tally.played), black, LEFT, Face.SYSTEM)
        won = tr("Won {won}", won=tally.won)
        share = tr("Won {won} ({percent}%)", won=tally.won, percent=tally.percent_won)
        roomy = 0 < tally.played < 1000
        write(painter, line, share if roomy else won, colours.NAVY, RIGHT)
        line.translate(0, 19)
        write(painter, line, self.caption, black, LEFT, Face.DIALOG)
        if tally.streak > 1 and not self._pointed:
            write(painter, line, tr("{wins} in a row", wins=tally.streak), colours.NAVY, RIGHT)
        self._paint_chart(painter)

    def _paint_chart(self, painter: QPainter) -> None:
        losses, chart, black = self.tally.losses, self._CHART, colours.BLACK
        painter.fillRect(chart, colours.WHITE)
        box(painter, chart, black)
        painter.setFont(font(Face.SMALL))
        if not any(losses.values()):
            write(painter, chart, tr("No losses yet"), colours.GREY, CENTRE)
        most = max([*losses.values(), 4])
        for left in range(1, self._bars + 1):
            column, count = self.column(left), losses.get(left, 0)
            if left == self._pointed:
                painter.fillRect(column, colours.YELLOW)
            if left == 1 or left % 5 == 0:
                middle = min(column.center().x(), chart.right() - 4)
                painter.fillRect(column.center().x(), chart.bottom(), 1, 3, black)
                write(
                    painter, QRect(middle - 9, chart.bottom() + 2, 20, 13), str(left), black, CENTRE
                )
            if count:
                bar = column.adjusted(1, 0, -1, 1)
                bar.setTop(bar.bottom() - max(2, 48 * count // most))
                painter.fillRect(bar, colours.RED)
                box(painter, bar, black)
                if painter.fontMetrics().horizontalAdvance(str(count)) <= column.width():
                    above = QRect(column.x() + 1, bar.top() - 12, column.width(), 13)
                    write(painter, above, str(count), black, CENTRE)


class Status(NamedTuple):
    deal: str = ""
    cards_left: str = ""
    outlook: str = ""
    """The caddie's, if there is one."""
    message: str = ""
    sayings: int = 0
    """Counted, so that a screen reader hears a message that is said twice."""


class StatusLine:
    def __init__(self, scene: Scene) -> None:
        self.now = Status()
        scene.footer = STATUS
        self._drawing = scene.drawing(STATUS, self._paint, z=500)

    def show(self, status: Status) -> None:
        if status != self.now:
            self.now = status
            self._drawing.update()

    def _paint(self, painter: QPainter) -> None:
        painter.fillRect(STATUS, colours.SILVER)
        painter.fillRect(STATUS.x(), STATUS.y(), STATUS.width(), 1, colours.BLACK)
        painter.setFont(font(Face.DIALOG))
        now, rest = self.now, STATUS.adjusted(4, 3, 0, -2)
        rest.setRight(STATUS_BUTTON.left() - 4)
        fields = [(now.deal, now.deal), (now.cards_left, messages.cards_left(35))]
        fields += [(now.outlook, tr("Cannot be won"))] * bool(now.outlook)
        widths = [painter.fontMetrics().horizontalAdvance(widest) + 10 for _, widest in fields]
        least = QFontMetrics(font(Face.SMALL)).horizontalAdvance(now.message) + 8
        # A long message takes the room of the first fields, which seldom change.
        while widths and sum(widths) + 4 * len(widths) + least > rest.width():
            del fields[0], widths[0]
        for (text, _), width in zip(fields, widths, strict=True):
            self._paint_field(painter, QRect(rest.x(), rest.y(), width, rest.height()), text)
            rest.setLeft(rest.left() + width + 4)
        if painter.fontMetrics().horizontalAdvance(now.message) > rest.width() - 8:
            painter.setFont(font(Face.SMALL))
        self._paint_field(painter, rest, now.message)

    @staticmethod
    def _paint_field(painter: QPainter, rect: QRect, text: str) -> None:
        bevel(painter, rect, colours.SILVER, colours.GREY, colours.WHITE, lit=1, shaded=1)
        write(painter, rect.adjusted(5, 0, 0, 0), text, colours.BLACK)
