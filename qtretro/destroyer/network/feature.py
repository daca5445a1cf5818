"""Play with another machine. No network library is loaded until the player asks for it."""

from functools import cached_property
from typing import TYPE_CHECKING

from qtretro.core.scores import shown_name
from qtretro.destroyer.model.rules import Side
from qtretro.destroyer.network import messages
from qtretro.destroyer.network.connection import Connection
from qtretro.destroyer.play.firing import Firing
from qtretro.destroyer.play.part import PlayFeature, PlayWindow, Screen
from qtretro.destroyer.play.state import Line, Phase
from qtretro.destroyer.view.sight import Cover, Sight
from qtretro.shell.game.commands import Commands

if TYPE_CHECKING:
    from qtretro.destroyer.network.meeting import Meeting


class Network(PlayFeature):
    def __init__(self, window: PlayWindow, firing: Firing) -> None:
        super().__init__(window)
        self.connection = Connection(window, firing)
        self._was_meeting = False

    @cached_property
    def meeting(self) -> "Meeting":
        from qtretro.destroyer.network.meeting import Meeting

        return Meeting(self._window, self.connection)

    def add_commands(self, commands: Commands) -> None:
        form, state = self._form, self._state
        commands.add(form.actionHost, lambda: self.meeting.ask_to_host(), enabled=self._may_meet)
        commands.add(form.actionJoin, lambda: self.meeting.ask_to_join(), enabled=self._may_meet)
        commands.add(
            form.actionChat, lambda: self.meeting.open_chat(), enabled=lambda: state.is_connected
        )

    def render(self) -> None:
        # Only round a meeting, for `meeting` loads the network's libraries.
        was_meeting, self._was_meeting = self._was_meeting, self._state.is_in(Phase.MEETING)
        if was_meeting or self._was_meeting:
            self.meeting.waiting.render()

    def screen(self) -> Screen | None:
        phase, game = self._state.phase, self._session.game
        if phase is Phase.MEETING:
            return self.meeting.waiting.screen()
        if phase is not Phase.SEALED:
            return None
        sights = Sight.before_battle(game.fleet), Sight.hidden(Cover.TITLE, game.fleet.variant)
        return Screen(Side.PLAYER, *sights, messages.sealed(shown_name(game.names[1])))

    def annotate(self, screen: Screen) -> Screen:
        """The screen, with a line about the other machine added to its message."""
        note = self.connection.note
        if not note or self._state.is_in(Phase.MEETING, Phase.REVIEWING):
            return screen
        return screen._replace(message=screen.message.adding(note))

    def close(self) -> None:
        self.connection.leave(to_reopen=self._window.will_reopen)

    def _may_meet(self) -> bool:
        """Whether Invite and Join are on offer. They may replace a link that keeps retrying."""
        state = self._state
        if not self._session.ranked or state.is_in(Phase.SINKING):
            return False
        return state.line is Line.NONE or (state.line is Line.DOWN and bool(self.connection.ticket))
