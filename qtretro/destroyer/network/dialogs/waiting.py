"""What lies over the grids while hosting or joining: the code, address or check words."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QFont, QFontMetrics, QGuiApplication
from PySide6.QtWidgets import QWidget

from qtretro.core.messages import tr
from qtretro.destroyer.network.meeting_messages import LargePrint
from qtretro.forms.destroyer_waiting import Ui_Waiting
from qtretro.shell.announcer import Announcer
from qtretro.shell.dialogs import Dialog
from qtretro.shell.game.keys import bind
from qtretro.shell.keyboard.hot_letters import bare_key
from qtretro.shell.style.assets import Face, font

_WIDEST = 520


class WaitingDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        self.form = form = Ui_Waiting()
        super().__init__(parent, form, child=True)
        self._shown = LargePrint("")
        for key, button in ("Ctrl+C", form.copy), ("Esc", form.cancel):
            action = QAction(self)
            bind(action, key)
            self.addAction(action)
            action.triggered.connect(button.click)
        bare_key(self, form.copy.text()).activated.connect(form.copy.click)
        form.copy.clicked.connect(self._copy)
        self.hide()

    def show_at(self, centre: QPoint, shown: LargePrint) -> None:
        if shown != self._shown:
            self._fill(shown)
        self.show_over(centre)

    def put_away(self) -> None:
        self._shown = LargePrint("")
        self.hide()

    def _fill(self, shown: LargePrint) -> None:
        if shown.notice and shown.notice != self._shown.notice:
            Announcer.of(self).say(shown.notice)
        form, self._shown = self.form, shown
        form.notice.setText(shown.notice)
        form.notice.setVisible(bool(shown.notice))
        form.caption.setText(shown.caption)
        face, large = font(Face.SYSTEM), QFont(font(Face.SYSTEM))
        large.setPixelSize(2 * face.pixelSize())
        is_short = QFontMetrics(large).horizontalAdvance(shown.token) <= _WIDEST
        if is_short and "\n" not in shown.token:
            face = large
        fit, middle = QFontMetrics(face).elidedText, Qt.TextElideMode.ElideMiddle
        form.token.setFont(face)
        form.token.setText("\n".join(fit(row, middle, _WIDEST) for row in shown.token.split("\n")))
        form.token.setVisible(bool(shown.token))
        form.copy.setVisible(bool(shown.to_copy))
        form.copy.setEnabled(bool(shown.to_copy))
        if layout := self.layout():
            layout.activate()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._shown.to_copy)
        self.form.caption.setText(tr("Copied. Paste it into a message, and keep this window open."))
        self.show_at(self.geometry().center(), self._shown)
        Announcer.of(self).say(self.form.caption.text())
