"""Two players at one screen: their names, and the hand-over, which shows only what both know."""

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication

from qtretro.destroyer.model.match import PLAYERS
from qtretro.destroyer.play.part import PlayFeature, PlayWindow, Screen
from qtretro.destroyer.play.state import Phase
from qtretro.destroyer.view import blue_box, messages
from qtretro.destroyer.view.sight import Cover, Sight
from qtretro.shell.announcer import Announcer
from qtretro.shell.game.commands import Commands

if TYPE_CHECKING:
    from qtretro.destroyer.one_screen.dialogs import HandOverDialog, PlayersDialog


class OneScreen(PlayFeature):
    def __init__(self, window: PlayWindow) -> None:
        super().__init__(window)
        self._is_shown = self._both_see = False
        self._give_names()
        self._session.changed.connect(self._give_names)

    def add_commands(self, commands: Commands) -> None:
        commands.add(self._form.actionPlayers, self._ask_for_names)

    @cached_property
    def _dialogs(self) -> "tuple[type[HandOverDialog], type[PlayersDialog]]":
        from qtretro.destroyer.one_screen.dialogs import HandOverDialog, PlayersDialog

        return HandOverDialog, PlayersDialog

    @cached_property
    def dialog(self) -> "HandOverDialog":
        hand_over, _ = self._dialogs
        dialog = hand_over(self._window)
        dialog.accepted.connect(self._state.take_seat)
        return dialog

    def render(self) -> None:
        was_shown, self._is_shown = self._is_shown, self._state.is_in(Phase.HANDING_OVER)
        # On the open sea the second player's set-up ends with no hand-over.
        both_saw, self._both_see = self._both_see, self._is_shown or self._state.is_open_sea
        if self._both_see and not both_saw:
            self._wipe_traces()
        if self._is_shown:
            names, to = self._state.names, self._state.viewer
            centre = self._stage.place_of(self._scene.left.grid.rect).center() + self._stage.pos()
            self.dialog.show_at(centre, names[to], names[to.other])
        elif was_shown:
            self.dialog.hide()

    def screen(self) -> Screen | None:
        if not self._state.is_in(Phase.HANDING_OVER):
            return None
        battle, to, names = self._session.game.battle, self._state.viewer, self._state.names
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
        self._scene.forget_pointer()
        # Or the view would replay the last mouse event whenever the scene moves.
        QApplication.sendEvent(stage.viewport(), QEvent(QEvent.Type.Leave))
        if is_setting_out:
            Announcer.of(stage).drop_news()
        pointer = stage.mapFromGlobal(QCursor.pos())
        is_aiming = not is_setting_out and stage.place_of(self._scene.right.rect).contains(pointer)
        if stage.isActiveWindow() and stage.rect().contains(pointer) and not is_aiming:
            QCursor.setPos(stage.mapToGlobal(stage.place_of(blue_box.RECT).center()))

    def _ask_for_names(self) -> None:
        _, players = self._dialogs
        players(self._window, self._session).pop_up()

    def _give_names(self) -> None:
        """Give a game for two its players' names, and take them from one that is no longer so."""
        session, opponent = self._session, self._state.opponent
        if session.game.is_over or opponent.is_elsewhere:
            return
        names = session.store.load(PLAYERS).names if opponent.shares_screen else ()
        if names != session.game.names:
            session.amend(replace(session.game, names=names))
