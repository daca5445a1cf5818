"""The wait for the other player: what is shown of a link that has yet to open, and the knock."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QRect
from PySide6.QtWidgets import QApplication

from qtretro.destroyer.control.network import Network
from qtretro.destroyer.control.presenter import Screen
from qtretro.destroyer.control.state import Phase, State
from qtretro.destroyer.rules import Side
from qtretro.destroyer.session import DestroyerSession
from qtretro.destroyer.view.meeting_messages import Errand, waiting
from qtretro.destroyer.view.sight import Cover, Sight
from qtretro.destroyer.where import Way
from qtretro.net.link import Knock, Link
from qtretro.shell.game.window import GameWindow

if TYPE_CHECKING:
    from qtretro.destroyer.dialogs.knock import KnockDialog
    from qtretro.destroyer.dialogs.waiting import WaitingDialog

_GRIDS = QRect(8, 104, 624, 260)


class Waiting(QObject):
    def __init__(
        self, window: GameWindow, session: DestroyerSession, state: State, network: Network
    ) -> None:
        super().__init__(window)
        self._window, self._session, self._state, self._network = window, session, state, network
        self._link: Link | None = None
        self._errand = Errand(Way.DIRECT)
        self._knock: KnockDialog | None = None
        self._is_open = self._is_shown = False

    @cached_property
    def dialog(self) -> "WaitingDialog":
        from qtretro.destroyer.dialogs.waiting import WaitingDialog

        dialog = WaitingDialog(self._window)
        dialog.rejected.connect(lambda: self._network.hang_up())
        return dialog

    def watch(self, link: Link, errand: Errand) -> None:
        self._link, self._errand, self._is_open = link, errand, False
        link.invited.connect(self._show_news)
        link.knocked.connect(self._knocked)
        link.opened.connect(self._opened)
        link.dropped.connect(self._dropped)

    def follow(self, phase: Phase) -> Screen | None:
        was_shown, self._is_shown = self._is_shown, phase is Phase.MEETING
        if not self._is_shown:
            if was_shown:
                self.dialog.put_away()
                self._close_knock()
            return None
        assert self._link
        message, notice = waiting(self._errand, self._link, is_open=self._is_open)
        stage = self._window.stage
        self.dialog.show_at(stage.place_of(_GRIDS).center() + stage.pos(), notice)
        shutter = Sight.hidden(Cover.SHUTTER, (self._errand.rules or self._session.rules).variant)
        return Screen(Side.PLAYER, shutter, shutter, message)

    def _opened(self) -> None:
        self._is_open = True
        self._close_knock()
        self._show_news()

    def _dropped(self) -> None:
        self._is_open = False
        self._show_news()

    def _show_news(self) -> None:
        if self._state.meeting:
            self._state.changed.emit()

    def _knocked(self, knock: Knock | None) -> None:
        from qtretro.destroyer.dialogs.knock import KnockDialog

        self._close_knock()
        if knock and self._link:
            self._knock = dialog = KnockDialog(self._window, knock)
            dialog.finished.connect(partial(self._answer, self._link))
            dialog.pop_up()
            self._window.sound.play("place")
            QApplication.alert(self._window)

    def _answer(self, link: Link, admitted: int) -> None:
        if self._knock:
            self._knock = None
            (link.admit if admitted else link.refuse)()

    def _close_knock(self) -> None:
        """With no answer to the link."""
        knock, self._knock = self._knock, None
        if knock:
            knock.reject()
