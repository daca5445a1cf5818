"""The score of a battle that has ended, and the commands that open a dialog of records."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from qtretro.destroyer.model.game import Game
from qtretro.destroyer.play.part import PlayFeature, PlayWindow
from qtretro.destroyer.play.state import Phase
from qtretro.shell.game.commands import Commands

if TYPE_CHECKING:
    from qtretro.destroyer.records.dialogs.opener import Dialogs


class Records(PlayFeature):
    def __init__(
        self, window: PlayWindow, replay: Callable[[Game], None], review: Callable[[Game], None]
    ) -> None:
        """`replay` and `review` are what History does with a battle that the player picks."""
        super().__init__(window)
        self._uses = replay, review
        self._state.score_fell_due.connect(self.show_score)

    @cached_property
    def _dialogs(self) -> "Dialogs":
        from qtretro.destroyer.records.dialogs.opener import Dialogs

        return Dialogs(self._window)

    def add_commands(self, commands: Commands) -> None:
        commands.add(self._form.actionTop10, lambda: self._dialogs.show_top10())
        commands.add(
            self._form.actionRecords,
            lambda: self._dialogs.show_records(*self._uses),
            enabled=lambda: not self._state.is_in(Phase.SINKING),
        )

    def show_score(self) -> None:
        """Show the score, except of a day's battle or a challenge, which have their own dialogs."""
        if self._state.opponent.needs_fleet:
            self._dialogs.show_score()
