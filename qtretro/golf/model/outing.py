"""An outing: one player's game of a deal, or their nine of a round, as friends compare them."""

from dataclasses import dataclass
from datetime import date
from functools import reduce
from typing import NamedTuple

from qtretro.core.messages import tr
from qtretro.core.record import Record, cannot_be
from qtretro.core.scores import clean_name, shown_name
from qtretro.golf.model.game import Game, Setup
from qtretro.golf.model.round import HOLES
from qtretro.golf.model.rules import Rules


@dataclass(frozen=True)
class Play:
    """How one deal went. A hole may stop short of the game's end."""

    deal: int
    score: int
    moves: str | None
    """None if only the score was kept, as by an earlier release."""
    helped: bool = False
    with_undo: bool = False

    def game(self, rules: Rules) -> Game:
        start = Game.begin("outing", Setup(self.deal, rules))
        return reduce(Game.play, self.moves or "", start.with_help() if self.helped else start)


@dataclass(frozen=True)
class Outing:
    rules: Rules
    plays: tuple[Play, ...]
    code: str = ""
    """A round's."""
    day: date | None = None
    name: str = "Player"
    friend: str = ""
    """The id of the friend whose it is. The player's own has none."""

    @property
    def score(self) -> int:
        return sum(play.score for play in self.plays)

    @property
    def helped(self) -> bool:
        return any(play.helped for play in self.plays)

    @property
    def with_undo(self) -> bool:
        return any(play.with_undo for play in self.plays)

    @property
    def cards(self) -> str:
        return self.code or cards_of(self.plays[0].deal, self.rules)

    def check(self) -> None:
        clean_name(self.name)
        if len(self.plays) != (HOLES if self.code else 1):
            raise cannot_be("plays", len(self.plays))
        for play in self.plays:
            if play.game(self.rules).table.score != play.score:
                raise cannot_be("score", play.score)


def cards_of(deal: int | None, rules: Rules) -> str:
    """What the outings on one deal have in common, as those on one round have its code."""
    return f"{deal}-{rules.value}"


class Rival(NamedTuple):
    """A friend's outing, and their play of one of its deals."""

    outing: Outing
    play: Play

    @property
    def name(self) -> str:
        return shown_name(self.outing.name)


OUTING = Record("golf/outing", lambda: tr("a friend's game of Golf"), Outing, check=Outing.check)
