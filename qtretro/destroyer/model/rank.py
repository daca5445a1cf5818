"""A player's rank, from the shots that they take to sink a fleet.

Rules differ in how many that needs, so each game is first given a `lag`: 0 at the par of its rules,
and 1 for firing at every cell.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from types import MappingProxyType

from qtretro.core.ledger.result import Figures
from qtretro.core.messages import tr
from qtretro.destroyer.model.board.grid import CELLS
from qtretro.destroyer.model.game import SavedGame
from qtretro.destroyer.model.opponent import opponent_of
from qtretro.destroyer.model.rules import Mode, Rules

FEWEST, LAST = 5, 20
"""The games that a promotion takes, and those that the mean is of."""

# For Ordered, Random and Hidden hits, by the ships and whether they may touch.
# `python tests/benchmarks/pars.py` measures them, over 800 fleets each.
PARS = MappingProxyType(
    {
        ("five", True): (44, 45, 45),
        ("five", False): (36, 38, 39),
        ("ten", True): (84, 84, 85),
        ("ten", False): (55, 56, 58),
        ("four", True): (60, 60, 61),
        ("four", False): (49, 50, 51),
    }
)
# A fleet's last cells are the hardest to find.
_PACE_OF_THE_REST = 1.5
_LAG_OF_GIVING_UP = 0.5
# A battle that is given up within so many of the player's shots was a change of mind.
FALSE_START = 5
# Advice that is taken within so many leaves too little to judge by.
FEWEST_UNAIDED = 15
_PARTS = 10**9


def par(rules: Rules) -> int:
    variant = rules.variant
    ordered, random, hidden = PARS[variant.ships, variant.touching]
    return ordered if rules.shows_parts else random if variant.named_hits else hidden


def _cells(rules: Rules) -> int:
    return sum(ship.length for ship in rules.variant.vessels)


def shots_at(lag: float, rules: Rules) -> float:
    return par(rules) + lag * (len(CELLS) - par(rules))


class Rank(Enum):
    """Each with the greatest lag that earns it."""

    ENSIGN = 1.0
    LIEUTENANT = 0.36
    LIEUTENANT_COMMANDER = 0.27
    COMMANDER = 0.18
    CAPTAIN = 0.11
    COMMODORE = 0.05
    ADMIRAL = 0.0

    @property
    def label(self) -> str:
        #: Naval ranks, from the lowest. Each stands alone, and as {rank} may have forms.
        lower = tr("Ensign"), tr("Lieutenant"), tr("Lieutenant Commander"), tr("Commander")
        labels = *lower, tr("Captain", "rank"), tr("Commodore"), tr("Admiral", "rank")
        return dict(zip(Rank, labels, strict=True))[self]

    @property
    def above(self) -> "Rank | None":
        return next((rank for rank in Rank if rank.value < self.value), None)

    def shots(self, rules: Rules) -> float:
        """The mean that it takes."""
        return shots_at(self.value, rules)


def rating(saved: SavedGame, rules: Rules, hits: Sequence[bool], *, won: bool) -> int | None:
    """A battle's lag in billionths, from whether each of the player's shots hit; or None.

    A defeat counts too, or only the lucky games against a strong skill would. It is judged as if
    it had gone on, and so is a battle with advice, by the shots before that.
    """
    own = hits[: saved.unaided_shots or 0] if saved.helped else hits
    fewest = FALSE_START if saved.given_up else FEWEST_UNAIDED if saved.helped else 0
    if not opponent_of(rules).has_skill or rules.mode is Mode.BLIND_SALVO or len(own) < fewest:
        return None
    rest = 0 if won and not saved.helped else 1 - sum(own) / _cells(rules)
    shots = len(own) + _PACE_OF_THE_REST * rest * par(rules)
    lag = min(1, (shots - par(rules)) / (len(CELLS) - par(rules)))
    return round(_PARTS * (max(lag, _LAG_OF_GIVING_UP) if saved.given_up else lag))


@dataclass(frozen=True)
class RecentPlay:
    """As it stood after some game, with its shots as they would be under `rules`."""

    results: Sequence[Figures]
    rules: Rules

    @property
    def mean_shots(self) -> float | None:
        # Luck under harder rules could otherwise come to fewer shots than the ships have cells.
        least = _cells(self.rules)
        return max(shots_at(self._lag, self.rules), least) if self.results else None

    @property
    def percent_won(self) -> float | None:
        won = sum(each.won for each in self.results)
        return 100 * won / len(self.results) if self.results else None

    @property
    def rank(self) -> Rank:
        """It does not depend on `rules`."""
        if len(self.results) < FEWEST:
            return Rank.ENSIGN
        return [rank for rank in Rank if self._lag <= rank.value][-1]

    @property
    def _lag(self) -> float:
        return round(sum(each.rated or 0 for each in self.results) / len(self.results) / _PARTS, 8)
