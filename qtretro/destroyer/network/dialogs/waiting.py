"""What lies over the grids while hosting or joining: the code, address or check words."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QFont, QFontMetrics, QGuiApplication
from PySide6.QtWidgets import QWidget

from qtretro.core.messages import tr
from qtretro.destroyer.network.meeting_messages import Notice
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
        self._notice = Notice("")
        for key, button in ("Ctrl+C", form.copy), ("Esc", form.cancel):
            action = QAction(self)
            bind(action, key)
            self.addAction(action)
            action.triggered.connect(button.click)
        bare_key(self, form.copy.text()).activated.connect(form.copy.click)
        form.copy.clicked.connect(self._copy)
        self.hide()

    def show_at(self, centre: QPoint, notice: Notice) -> None:
        if notice != self._notice:
            self._fill(notice)
        self.show_over(centre)

    def put_away(self) -> None:
        self._notice = Notice("")
        self.hide()

    def _fill(self, notice: Notice) -> None:
        form, self._notice = self.form, notice
        form.caption.setText(notice.caption)
        face, large = font(Face.SYSTEM), QFont(font(Face.SYSTEM))
        large.setPixelSize(2 * face.pixelSize())
        if (
            "\n" not in notice.token
            and QFontMetrics(large).horizontalAdvance(notice.token) <= _WIDEST
        ):
            face = large
        fit, middle = QFontMetrics(face).elidedText, Qt.TextElideMode.ElideMiddle
        form.token.setFont(face)
        form.token.setText("\n".join(fit(row, middle, _WIDEST) for row in notice.token.split("\n")))
        form.token.setVisible(bool(notice.token))
        form.copy.setVisible(bool(notice.to_copy))
        form.copy.setEnabled(bool(notice.to_copy))
        if layout := self.layout():
            layout.activate()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._notice.to_copy)
        self.form.caption.setText(tr("It is on the clipboard, to paste for your friend."))
        self.show_at(self.geometry().center(), self._notice)
        Announcer.of(self).say(tr("On the clipboard: {line}", line=self._notice.to_copy))
