"""The door to a round: its commands, and the pars that its holes still lack."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from qtretro.golf.model.round import RoundScore
from qtretro.golf.play.part import Context, GolfFeature, Urgency
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.feature import Job

if TYPE_CHECKING:
    from qtretro.golf.round.controller import Controller


class Rounds(GolfFeature):
    def __init__(self, context: Context, show_best: Callable[[RoundScore], None]) -> None:
        super().__init__(context)
        self._show_best = show_best

    def add_commands(self, commands: Commands) -> None:
        form = self._form
        commands.add(form.actionRound, lambda: self._controller.show_round())
        add = partial(commands.add, enabled=lambda: self._session.round, says_why=True)
        for action in (form.actionNextHole, form.actionEndRound):
            add(action, lambda: self._controller.ask_for_next_hole())

    def next_job(self) -> Job | None:
        setup = self._session.scorecard.hole_without_par
        return Job(Urgency.HOLE_PAR, self._controller.find_par(setup)) if setup else None

    @cached_property
    def _controller(self) -> "Controller":
        from qtretro.golf.round.controller import Controller

        return Controller(self._context, self._show_best)
