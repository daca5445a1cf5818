"""The command that opens Friends and Battles."""

from collections.abc import Sequence

from qtretro.destroyer.play.part import PlayFeature, PlayWindow
from qtretro.destroyer.play.state import Phase
from qtretro.destroyer.play.ways import Way
from qtretro.shell.game.commands import Commands


class FriendsAndBattles(PlayFeature):
    def __init__(self, window: PlayWindow, ways: Sequence[Way]) -> None:
        super().__init__(window)
        self.ways = ways

    def add_commands(self, commands: Commands) -> None:
        commands.add(self._form.actionFriends, self._open, enabled=self._may_open)

    def _may_open(self) -> bool:
        return self._session.ranked and not self._state.is_in(Phase.SINKING, Phase.MEETING)

    def _open(self) -> None:
        from qtretro.destroyer.friends.dialogs import FriendsDialog

        FriendsDialog(self._window, self.ways).pop_up()
