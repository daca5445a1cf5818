"""What a challenge needs of Golf's other features, which the window hands over."""

from datetime import date
from typing import NamedTuple, Protocol

from qtretro.golf.model.game import Game
from qtretro.golf.model.rules import Rules
from qtretro.shell.challenge.parts import Days


class Plan(Protocol):
    """What a round's code stands for."""

    @property
    def rules(self) -> Rules: ...

    @property
    def code(self) -> str: ...

    def deals(self) -> list[int]: ...


class GolfDays(Days, Protocol):
    def deal_of(self, day: date) -> int: ...

    def play_day(self, day: date) -> None: ...


class Rounds(Protocol):
    def plan_of(self, code: str) -> Plan: ...

    def play_round(self, code: str) -> None: ...


class Reviewer(Protocol):
    @property
    def subject(self) -> Game: ...

    def review(self, game: Game) -> None: ...


class Others(NamedTuple):
    days: GolfDays
    rounds: Rounds
    reviewer: Reviewer
