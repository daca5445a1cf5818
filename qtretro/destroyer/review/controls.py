"""Review's controls: a row under the boards, in the place of the status line."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QRect, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from qtretro.core.messages import tr
from qtretro.destroyer.model.battle import Battle
from qtretro.destroyer.review.drawing import ReviewPlot
from qtretro.forms.destroyer_review import Ui_Review
from qtretro.shell.game.stage import HEIGHT, WIDTH, Stage, pixel_at
from qtretro.shell.keyboard.hot_letters import InstantAlt, bare_key
from qtretro.shell.review.playback import Playback
from qtretro.shell.review.replay import Replay
from qtretro.shell.style.assets import Face, font
from qtretro.shell.style.pixels import label_width

Key = Qt.Key

_UNDER_BOARDS = QRect(0, 466, WIDTH, HEIGHT - 466)
_LEAST_HEIGHT = 18


def _play_labels() -> list[str]:
    #: The same hot letter as Play.
    pause = tr("&Pause")
    return [tr("&Play", "a replay"), pause]


class ReviewControls(QWidget):
    """Its scroll bar counts the shots of both sides, and ends at the summary."""

    def __init__(
        self, stage: Stage, playback: Playback[Battle], plots: Sequence[ReviewPlot]
    ) -> None:
        super().__init__(stage.parentWidget())
        self.form, self._stage, self._playback = Ui_Review(), stage, playback
        form, self._plots = self.form, plots
        form.setupUi(self)
        self.setAutoFillBackground(True)
        self.setFont(font(Face.DIALOG))
        form.shot.setInvertedControls(False)
        form.shot.valueChanged.connect(playback.go_to)
        form.play.clicked.connect(playback.play_or_pause)
        form.next.clicked.connect(playback.to_next_stop)
        for button in form.play, form.next, form.cancel:
            bare_key(self, button.text()).activated.connect(button.click)
            labels = _play_labels() if button is form.play else [button.text()]
            button.setFixedWidth(max(label_width(button.fontMetrics(), it) for it in labels) + 20)
        InstantAlt(self).cover(self)
        # The keys step wherever a click has left the focus.
        for widget in form.shot, form.play, form.next, form.cancel, stage:
            widget.installEventFilter(self)
        stage.viewport().installEventFilter(self)
        self.show()
        form.shot.setFocus()

    def follow(self, replay: Replay[Battle]) -> None:
        form, stage = self.form, self._stage
        with QSignalBlocker(form.shot):
            form.shot.setRange(1, replay.history.cursor)
            form.shot.setValue(replay.cursor)
        form.play.setText(_play_labels()[self._playback.is_playing])
        form.play.setEnabled(replay.history.cursor > 1)
        form.next.setEnabled(bool(replay.stops))
        # In a small window the status line is too low, so the scene makes way.
        is_small = stage.width() < WIDTH or stage.height() < HEIGHT
        stage.setViewportMargins(0, 0, 0, _LEAST_HEIGHT * is_small)
        place = stage.place_of(_UNDER_BOARDS) & stage.rect()
        if is_small:
            place = QRect(0, stage.height() - 1, stage.width(), 1)
        place.setTop(min(place.top(), place.bottom() + 1 - _LEAST_HEIGHT))
        for button in form.play, form.next, form.cancel:
            button.setFixedHeight(min(place.height(), button.sizeHint().height()))
        self.setGeometry(place.translated(stage.pos()))

    def put_away(self) -> None:
        self._stage.removeEventFilter(self)
        self._stage.viewport().removeEventFilter(self)
        self._stage.setViewportMargins(0, 0, 0, 0)
        self.hide()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            return watched is self._stage.viewport() and self._pick(event)
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        playback, now, last = self._playback, self.form.shot.value(), self.form.shot.maximum()
        match event.key():
            case Key.Key_PageUp:
                playback.to_previous_stop()
            case Key.Key_PageDown:
                playback.to_next_stop()
            case Key.Key_Left:
                playback.step_by(-1)
            case Key.Key_Right:
                # From the summary it begins again. A key that is held stops there.
                playback.go_to(now + 1 if now < last or event.isAutoRepeat() else 1)
            case Key.Key_Home | Key.Key_End:
                playback.go_to(1 if event.key() == Key.Key_Home else last)
            case _:
                return False
        return True

    def _pick(self, event: QMouseEvent) -> bool:
        """Takes a press or a drag on a plot, before anything under the plot can."""
        if Qt.MouseButton.LeftButton not in event.buttons():
            return False
        point = pixel_at(self._stage.mapToScene(event.position().toPoint()))
        plot = next((each for each in self._plots if each.rect.contains(point)), None)
        if plot and (cursor := plot.cursor_at(point)):
            self._playback.go_to(cursor)
        return bool(plot)
