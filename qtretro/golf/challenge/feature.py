"""The door to challenges."""

from collections.abc import Sequence
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

from qtretro.golf.challenge.others import Others
from qtretro.golf.model.round import Round
from qtretro.golf.play.messages import greeting
from qtretro.golf.play.part import Context, Part
from qtretro.golf.play.state import Remark
from qtretro.golf.session import GolfSession
from qtretro.golf.view.plaque import Wording
from qtretro.shell.challenge.feature import ChallengeFeature
from qtretro.shell.challenge.parts import Offer, Outgoing, Reader
from qtretro.shell.game.commands import Commands

if TYPE_CHECKING:
    from qtretro.core.token import Token
    from qtretro.golf.challenge.controller import Controller


class Challenge(Part, ChallengeFeature[Remark]):
    _session: GolfSession

    def __init__(self, context: Context, others: Others, readers: Sequence[Reader]) -> None:
        super().__init__(context)
        self._actions = self._form.actionSend, self._form.actionPaste
        self._say, self._days, self._readers = self._state.say, others.days, readers
        self._others = others

    def add_commands(self, commands: Commands) -> None:
        super().add_commands(commands)
        commands.add(self._form.actionGoBack, self._go_back)

    def on_plaque(self, usual: Wording) -> Wording:
        """The plaque with the score to beat, or with the comparison, if a friend has sent one."""
        rivals = self._session.rivals.at(self._session.game.setup)
        return self._controller.on_plaque(usual, rivals[0]) if rivals else usual

    def standing(self, round: Round) -> str:
        """How a round stands against the best of the friends who have sent it."""
        outings = self._session.rivals.on(round.code)
        return self._controller.standing(round, outings[0]) if outings else ""

    def send_round(self, round: Round) -> None:
        self.send(self._controller.outgoing_round(round))

    def _outgoing(self) -> Outgoing | None:
        return self._controller.outgoing()

    def _outgoing_day(self, day: date) -> Outgoing:
        return self._controller.outgoing_day(day)

    def _offer(self, token: "Token") -> Offer:
        return self._controller.offer(token)

    def _go_back(self) -> None:
        if game := self._session.left_game:
            self._session.return_to(game)
            self._state.show_game(greeting(self._session))

    @cached_property
    def _controller(self) -> "Controller":
        from qtretro.golf.challenge.controller import Controller

        return Controller(self._context, self._others, self.send)
