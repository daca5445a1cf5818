"""What is particular to Destroyer in Send to a Friend and Paste."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

from qtretro.destroyer.play.part import PlayFeature, PlayWindow, Screen
from qtretro.destroyer.session import DestroyerSession
from qtretro.shell.challenge.feature import ChallengeFeature, Days
from qtretro.shell.challenge.parts import Offer, Outgoing, Reader

if TYPE_CHECKING:
    from qtretro.core.token import Token


class Challenge(PlayFeature, ChallengeFeature[Screen]):
    _window: PlayWindow
    _session: DestroyerSession

    def __init__(self, window: PlayWindow, days: Days, readers: Sequence[Reader]) -> None:
        super().__init__(window)
        self._actions = self._form.actionSend, self._form.actionPaste
        self._say, self._days, self._readers = self._state.say, days, readers

    def _outgoing_day(self, day: date) -> Outgoing:
        return Outgoing(self._days.sentences(day))

    def _offer(self, token: "Token") -> Offer:
        from qtretro.core.token import too_new

        raise too_new()
