"""The score of a battle that has ended, and the commands that open a dialog of records."""

from functools import cached_property
from typing import TYPE_CHECKING, Protocol

from qtretro.destroyer.model.game import Game
from qtretro.destroyer.play.part import PlayFeature, PlayWindow
from qtretro.destroyer.play.state import Phase
from qtretro.shell.game.commands import Commands

if TYPE_CHECKING:
    from qtretro.destroyer.records.dialogs.opener import Dialogs


class Reviewer(Protocol):
    """What History does with a battle that the player picks."""

    def replay(self, game: Game) -> None: ...
    def open(self, game: Game) -> None: ...


class Records(PlayFeature):
    def __init__(self, window: PlayWindow, reviewer: Reviewer) -> None:
        super().__init__(window)
        self._reviewer = reviewer
        self._state.score_fell_due.connect(self.show_score)

    @cached_property
    def _dialogs(self) -> "Dialogs":
        from qtretro.destroyer.records.dialogs.opener import Dialogs

        return Dialogs(self._window)

    def add_commands(self, commands: Commands) -> None:
        form, reviewer = self._form, self._reviewer
        commands.add(form.actionTop10, lambda: self._dialogs.show_top10())
        commands.add(
            form.actionRecords,
            lambda: self._dialogs.show_records(reviewer.replay, reviewer.open),
            enabled=lambda: not self._state.is_in(Phase.SINKING),
        )

    def show_score(self) -> None:
        """Show the score, except after a battle of the day, which has a dialog of its own."""
        if not self._session.game.day:
            self._dialogs.show_score()
