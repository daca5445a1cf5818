"""Between two players' turns: only what both of them know is on the screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication

from qtretro.destroyer.control.presenter import Screen
from qtretro.destroyer.control.state import Phase, State
from qtretro.destroyer.session import DestroyerSession
from qtretro.destroyer.view import blue_box, messages
from qtretro.destroyer.view.scene import DestroyerScene
from qtretro.destroyer.view.sight import Cover, Sight
from qtretro.shell.announcer import Announcer
from qtretro.shell.game.stage import Stage

if TYPE_CHECKING:
    from qtretro.destroyer.dialogs.hand_over import HandOverDialog


class HandOver:
    def __init__(
        self,
        session: DestroyerSession,
        state: State,
        stage: Stage,
        scene: DestroyerScene,
        forget_player: Callable[[], None],
    ) -> None:
        """`forget_player` drops what the other parts remember of one player's keys and choices."""
        self._session, self._state, self._stage, self._scene = session, state, stage, scene
        self._forget_player = forget_player
        self._is_shown = self._both_see = False

    @cached_property
    def dialog(self) -> "HandOverDialog":
        from qtretro.destroyer.dialogs.hand_over import HandOverDialog

        dialog = HandOverDialog(self._stage.window())
        dialog.accepted.connect(lambda: self._take_the_seat())
        return dialog

    def follow(self, phase: Phase) -> Screen | None:
        was_shown, self._is_shown = self._is_shown, phase is Phase.HANDING_OVER
        # On the open sea the second player's set-up ends with no hand-over.
        both_saw, self._both_see = self._both_see, self._is_shown or self._state.is_open_sea
        if self._both_see and not both_saw:
            self._wipe_traces()
        if not self._is_shown:
            if was_shown:
                self.dialog.hide()
            return None
        battle, to = self._session.game.battle, self._state.viewer
        names = self._state.opponent.names(self._session.game)
        centre = self._stage.place_of(self._scene.left.grid.rect).center() + self._stage.pos()
        self.dialog.show_at(centre, names[to], names[to.other])
        shutter = Sight.hidden(Cover.SHUTTER, self._session.rules.variant)
        message = messages.handing_over(to, battle, names)
        if not (battle and battle.shots):
            return Screen(to, shutter, shutter, message)
        # The grid that was just fired at stays up, so that the shooter sees the shot land.
        shooter = battle.shots[-1].side
        target = Sight.in_battle(battle, shooter.other, shooter)
        return Screen(shooter, shutter, replace(target, under_fire=False), message)

    def _wipe_traces(self) -> None:
        """Where a player last pointed, and what was last said to them, may tell of their ships."""
        stage, battle = self._stage, self._session.game.battle
        is_setting_out = not (battle and battle.shots)
        self._forget_player()
        self._scene.forget_pointer()
        # Or the view would replay the last mouse event whenever the scene moves.
        QApplication.sendEvent(stage.viewport(), QEvent(QEvent.Type.Leave))
        if is_setting_out:
            Announcer.of(stage).drop_news()
        pointer = stage.mapFromGlobal(QCursor.pos())
        is_aiming = not is_setting_out and stage.place_of(self._scene.right.rect).contains(pointer)
        if stage.isActiveWindow() and stage.rect().contains(pointer) and not is_aiming:
            QCursor.setPos(stage.mapToGlobal(stage.place_of(blue_box.RECT).center()))

    def _take_the_seat(self) -> None:
        self._state.seated = self._state.viewer
        self._state.setting_up = not self._session.game.battle
        self._state.changed.emit()
