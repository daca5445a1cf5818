"""The door to the deal of the day: its commands, and the par that a day's result still lacks."""

from functools import cached_property
from typing import TYPE_CHECKING

from qtretro.golf.model.results import GOLF
from qtretro.golf.play.part import GolfFeature, Urgency
from qtretro.shell.game.commands import Commands
from qtretro.shell.game.feature import Job

if TYPE_CHECKING:
    from qtretro.golf.daily.controller import Controller


class Daily(GolfFeature):
    def add_commands(self, commands: Commands) -> None:
        form = self._form
        commands.add(form.actionDealOfTheDay, lambda: self._controller.open(self._session.today()))
        commands.add(form.actionCalendar, lambda: self._controller.show_calendar())
        commands.add(form.actionCopyResult, lambda: self._controller.copy_latest())

    def next_job(self) -> Job | None:
        day = self._session.store.calendar(GOLF.name).day_without_par
        return Job(Urgency.DAY_PAR, self._controller.find_par(day)) if day else None

    @cached_property
    def _controller(self) -> "Controller":
        from qtretro.golf.daily.controller import Controller

        return Controller(self._context)
