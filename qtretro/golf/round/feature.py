"""The door to a round: its commands, and the pars that its holes still lack."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from qtretro.golf.model.round import RoundScore, is_meant_as_code
from qtretro.golf.play.part import Context, GolfFeature, Urgency
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.feature import Job

if TYPE_CHECKING:
    from qtretro.golf.round.controller import Controller, Friends
    from qtretro.golf.round.model import RoundPlan


class Rounds(GolfFeature):
    friends: "Friends"
    """Given by the window."""

    def __init__(self, context: Context, show_best: Callable[[RoundScore], None]) -> None:
        super().__init__(context)
        self._show_best = show_best

    def add_commands(self, commands: Commands) -> None:
        form = self._form
        commands.add(form.actionRound, lambda: self._controller.show_round())
        add = partial(commands.add, enabled=lambda: self._session.round, says_why=True)
        for action in (form.actionNextHole, form.actionEndRound):
            add(action, lambda: self._controller.ask_for_next_hole())

    def plan_of(self, code: str) -> "RoundPlan":
        return self._controller.plan_of(code)

    def play_round(self, code: str) -> None:
        self._controller.play_round(code)

    def take_code(self, text: str) -> bool:
        """Play the round whose code was pasted. Says whether the text was meant as that."""
        if is_meant := is_meant_as_code(text):
            self.play_round(text)
        return is_meant

    def next_job(self) -> Job | None:
        setup = self._session.scorecard.hole_without_par
        return Job(Urgency.HOLE_PAR, self._controller.find_par(setup)) if setup else None

    @cached_property
    def _controller(self) -> "Controller":
        from qtretro.golf.round.controller import Controller

        return Controller(self._context, self._show_best, self.friends)
