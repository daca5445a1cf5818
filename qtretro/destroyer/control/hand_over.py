"""Between two players' turns: only what both of them know is on the screen."""

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect

from qtretro.destroyer.control.presenter import Screen
from qtretro.destroyer.control.state import Phase, State
from qtretro.destroyer.session import DestroyerSession
from qtretro.destroyer.view import messages
from qtretro.destroyer.view.sight import Cover, Sight
from qtretro.shell.game.stage import Stage

if TYPE_CHECKING:
    from qtretro.destroyer.dialogs.hand_over import HandOverDialog


class HandOver:
    def __init__(self, session: DestroyerSession, state: State, stage: Stage, over: QRect) -> None:
        """Its dialog lies `over` that part of the scene."""
        self._session, self._state, self._stage, self._over = session, state, stage, over
        self._is_shown = False

    @cached_property
    def dialog(self) -> "HandOverDialog":
        from qtretro.destroyer.dialogs.hand_over import HandOverDialog

        dialog = HandOverDialog(self._stage.window())
        dialog.accepted.connect(lambda: self._take_the_seat())
        return dialog

    def follow(self, phase: Phase) -> Screen | None:
        was_shown, self._is_shown = self._is_shown, phase is Phase.HANDING_OVER
        if not self._is_shown:
            if was_shown:
                self.dialog.hide()
            return None
        battle, to = self._session.game.battle, self._state.viewer
        names = self._state.opponent.names(self._session.game)
        centre = self._stage.place_of(self._over).center() + self._stage.pos()
        self.dialog.show_at(centre, names[to], names[to.other])
        shutter = Sight.hidden(Cover.SHUTTER, self._session.rules.variant)
        message = messages.handing_over(to, battle, names)
        if not (battle and battle.shots):
            return Screen(to, shutter, shutter, message)
        # The grid that was just fired at stays up, so that the shooter sees the shot land.
        shooter = battle.shots[-1].side
        target = Sight.in_battle(battle, shooter.other, shooter)
        return Screen(shooter, shutter, replace(target, under_fire=False), message)

    def _take_the_seat(self) -> None:
        self._state.seated = self._state.viewer
        self._state.setting_up = not self._session.game.battle
        self._state.changed.emit()
