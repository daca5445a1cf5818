"""The door to challenges."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

from qtretro.golf.play.part import Context, Part
from qtretro.golf.play.state import Remark
from qtretro.golf.session import GolfSession
from qtretro.shell.challenge.feature import ChallengeFeature, Days
from qtretro.shell.challenge.parts import Offer, Outgoing, Reader

if TYPE_CHECKING:
    from qtretro.core.token import Token


class Challenge(Part, ChallengeFeature[Remark]):
    _session: GolfSession

    def __init__(self, context: Context, days: Days, readers: Sequence[Reader]) -> None:
        super().__init__(context)
        self._actions = self._form.actionSend, self._form.actionPaste
        self._say, self._days, self._readers = self._state.say, days, readers

    def _outgoing_day(self, day: date) -> Outgoing:
        return Outgoing(self._days.sentences(day))

    def _offer(self, token: "Token") -> Offer:
        from qtretro.core.token import too_new

        raise too_new()
