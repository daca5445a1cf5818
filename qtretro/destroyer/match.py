"""Two people's names, and the tally of the battles between them."""

from dataclasses import dataclass, replace

from qtretro.core.messages import InputError, tr
from qtretro.core.record import Record, require_counts
from qtretro.core.scores import clean_name
from qtretro.destroyer.rules import Side

Pair = tuple[str, ...]
"""Two names, the player's first; or none, for two who have not given any."""

_KEPT = 20


@dataclass(frozen=True)
class Match:
    names: Pair
    wins: tuple[int, ...] = (0, 0)

    def __post_init__(self) -> None:
        require_pair(self.names)
        require_counts(*self.wins)
        if len(self.wins) != len(Side):
            raise InputError(tr("a match is between two players"))


@dataclass(frozen=True)
class Matches:
    players: Pair = ()
    """Who are playing at this screen."""
    matches: tuple[Match, ...] = ()
    """Of the pairs who have played last."""
    counted: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        require_pair(self.players)

    def wins(self, names: Pair) -> dict[Side, int]:
        """Whichever way round the two sit."""
        match = next((m for m in self.matches if sorted(m.names) == sorted(names)), Match(names))
        return dict(zip(Side, match.wins[:: 1 if match.names == names else -1], strict=True))

    def counting(self, game: str, names: Pair, winner: Side) -> "Matches":
        if game in self.counted:
            return self
        wins = tuple(won + (side is winner) for side, won in self.wins(names).items())
        matches = *self.without(names).matches, Match(names, wins)
        return replace(self, matches=matches[-_KEPT:], counted=(*self.counted, game)[-_KEPT:])

    def without(self, names: Pair) -> "Matches":
        return replace(
            self, matches=tuple(m for m in self.matches if sorted(m.names) != sorted(names))
        )


def require_pair(names: Pair) -> None:
    if len(names) not in (0, len(Side)):
        raise InputError(tr("a match is between two players"))
    for name in names:
        clean_name(name)


MATCHES = Record("destroyer/matches", lambda: tr("the tallies of two players"), Matches)
