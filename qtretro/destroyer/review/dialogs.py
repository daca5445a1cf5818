"""Review's controls, in the window's corner."""

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from qtretro.core.messages import tr
from qtretro.destroyer.model.battle import Battle
from qtretro.forms.destroyer_debrief import Ui_Debrief
from qtretro.shell.dialogs import Dialog
from qtretro.shell.review.replay import Replay
from qtretro.shell.style.pixels import label_width

Key = Qt.Key


def _play_labels() -> list[str]:
    #: The same hot letter as Play.
    pause = tr("&Pause")
    return [tr("&Play", "a replay"), pause]


class ReviewDialog(Dialog):
    """Its scroll bar counts the shots of both sides, and ends at the summary."""

    stepped = Signal(int)

    def __init__(self, parent: QWidget, stage: QWidget) -> None:
        self.form = form = Ui_Debrief()
        super().__init__(parent, form, child=True)
        form.shot.setInvertedControls(False)
        form.shot.valueChanged.connect(self.stepped)
        for button, labels in (form.play, _play_labels()), (form.cancel, [form.cancel.text()]):
            self.bind_hot_letter(button)
            # Smaller than usual, to cover less of the messages.
            widest = max(label_width(button.fontMetrics(), label) for label in labels)
            button.setFixedSize(widest + 14, form.back.maximumHeight())
        # The keys step wherever a click has left the focus.
        for widget in (form.shot, form.play, form.back, form.next, form.cancel, stage):
            widget.installEventFilter(self)
        self.show()
        form.shot.setFocus()

    def follow(self, replay: Replay[Battle], *, is_playing: bool) -> None:
        form = self.form
        with QSignalBlocker(form.shot):
            form.shot.setRange(1, replay.history.cursor)
            form.shot.setValue(replay.cursor)
        form.play.setText(_play_labels()[is_playing])
        form.play.setEnabled(replay.history.cursor > 1)
        for widget in (form.costly, form.back, form.next):
            widget.setEnabled(bool(replay.stops))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.key() in (Key.Key_PageUp, Key.Key_PageDown):
            (self.form.back if event.key() == Key.Key_PageUp else self.form.next).click()
            return True
        now, last = self.form.shot.value(), self.form.shot.maximum()
        # From the summary, Right begins again. A key that is held stops there.
        onward = now + 1 if now < last or event.isAutoRepeat() else 1
        goals: dict[int, int] = {
            Key.Key_Left: max(1, now - 1),
            Key.Key_Right: onward,
            Key.Key_Home: 1,
            Key.Key_End: last,
        }
        if goal := goals.get(event.key()):
            self.stepped.emit(goal)
        return bool(goal)
