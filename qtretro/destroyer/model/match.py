"""Two people's names, and the tally of the battles between them."""

import json
from dataclasses import dataclass

from qtretro.core.ledger.summary import Summary
from qtretro.core.messages import InputError, tr
from qtretro.core.record import Record
from qtretro.core.scores import clean_name, shown_name
from qtretro.destroyer.model.friends import friend_league
from qtretro.destroyer.model.rules import Side

Pair = tuple[str, ...]
"""Two names, the player's first; or none, for two who have not given any."""


UNNAMED = "Player 1", "Player 2"


def named(pair: Pair) -> dict[Side, str]:
    return dict(zip(Side, map(shown_name, pair or UNNAMED), strict=True))


def match_league(names: Pair) -> str:
    """The statistics of the battles in which those two sat that way round."""
    return f"match {json.dumps(names, ensure_ascii=False)}"


def match_leagues(names: Pair) -> list[str]:
    return list(dict.fromkeys(map(match_league, (names, names[::-1]))))


def wins(summary: Summary, names: Pair, friend: str = "") -> dict[Side, int]:
    """Each player's wins against the other, in the order of `names`. A friend goes by id."""
    own, *turned = map(summary.totals, [friend_league(friend)] if friend else match_leagues(names))
    return {
        Side.PLAYER: own.won + sum(each.lost for each in turned),
        Side.ENEMY: own.lost + sum(each.won for each in turned),
    }


def require_pair(names: Pair) -> None:
    if len(names) not in (0, len(Side)):
        raise InputError(tr("a match is between two players"))
    for name in names:
        clean_name(name)


@dataclass(frozen=True)
class Players:
    """Who are playing at this screen."""

    names: Pair = ()

    def __post_init__(self) -> None:
        require_pair(self.names)


PLAYERS = Record("destroyer/players", lambda: tr("the names of two players"), Players)
