"""Where a player's ships are likely to lie, by their past fleets and by this battle so far."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from math import exp, log, prod

from qtretro.destroyer.ai.placements import Line, lines, open_lines
from qtretro.destroyer.chart import Chart
from qtretro.destroyer.fleet import Fleet, Ship
from qtretro.destroyer.grid import CELLS, RIM, SIZE, above_and_below, beside, mask_of
from qtretro.destroyer.ships import Vessel

_NORTH = mask_of(cell for cell in CELLS if cell.row < SIZE // 2)
_WEST = mask_of(cell for cell in CELLS if cell.column < SIZE // 2)
_CORNERS = mask_of(cell for cell in CELLS if {cell.row, cell.column} <= {0, SIZE - 1})

# The kinds of line that a player may be fond of. The first is "no fondness at all".
_KINDS: tuple[Callable[[int], object], ...] = (
    lambda line: True,
    lambda line: line & RIM == line,
    lambda line: line & RIM,
    lambda line: not line & RIM,
    lambda line: line & _CORNERS,
    lambda line: line & line << 1,
    lambda line: not line & line << 1,
    lambda line: line & _NORTH == line,
    lambda line: not line & _NORTH,
    lambda line: line & _WEST == line,
    lambda line: not line & _WEST,
)
# The share of pairs of ships, in uniformly drawn fleets, that are side by side, corner to
# corner, one cell apart, and further apart.
USUAL_GAPS = (0.136, 0.028, 0.181, 0.655)
# Imaginary ships and pairs without any habit, so that a few games cannot mislead the Admiral.
_DOUBT_SHIPS = 8
_DOUBT_PAIRS = 25
_ROUNDS = 12
# A habit is ignored until it explains the fleets this many times better than chance does.
_PROOF = 500
# The odds, before the first shot, that a whole fleet lies along the edges. Higher ones cost shots
# against other fleets.
SUSPICION = 0.02


@dataclass(frozen=True)
class Tastes:
    """How many times likelier than usual each line is, and each gap between two ships."""

    lines: Mapping[int, float]
    gaps: Sequence[float]

    def weigher(self, chart: Chart) -> Callable[[Vessel, Line], float]:
        """Weighs a line for a ship, given where the other ships have been struck."""
        lifts = rim_lifts(chart)

        def by_hunch(ship: Vessel, line: Line) -> float:
            return 1.0 if line.mask & ~RIM else lifts.get(ship, 1.0)

        if not self.lines:
            return by_hunch
        found = [(ship, _rings(chart.hits(ship))) for ship in Ship if chart.hits(ship)]

        def weigh(ship: Vessel, line: Line) -> float:
            weight = self.lines[line.mask] * by_hunch(ship, line)
            for other, rings in found:
                if other is not ship:
                    weight *= self.gaps[_gap(rings, line.mask)]
            return weight

        return weigh


@lru_cache(maxsize=2)
def tastes_of(fleets: tuple[str, ...]) -> Tastes:
    if not fleets:
        return Tastes({}, ())
    games = [[berth.mask for berth in Fleet.parse(fleet).berths] for fleet in fleets]
    return Tastes(_line_tastes(games), _gap_tastes(games))


def count_gaps(games: Iterable[Sequence[int]]) -> Counter[int]:
    """How many pairs of ships have each gap, in the order of `USUAL_GAPS`."""
    return Counter(_gap(_rings(one), two) for game in games for one, two in combinations(game, 2))


def _gap_tastes(games: Sequence[Sequence[int]]) -> list[float]:
    seen = count_gaps(games)
    lifts = [
        (seen[gap] / usual + _DOUBT_PAIRS) / (seen.total() + _DOUBT_PAIRS)
        for gap, usual in enumerate(USUAL_GAPS)
    ]
    belief = _belief(lifts[gap] for gap in seen.elements())
    return [1 + belief * (lift - 1) for lift in lifts]


def _belief(lifts: Iterable[float]) -> float:
    """From 0 to 1, given how much likelier a habit makes each thing that was seen."""
    return max(0, 1 - _PROOF * exp(-sum(map(log, lifts))))


def _blend(mix: Sequence[float], lifts: Sequence[float]) -> float:
    return sum(map(float.__mul__, mix, lifts))


def _rings(mask: int) -> tuple[int, int, int]:
    """The cells within each gap of a ship."""
    wide = mask | beside(mask)
    around = wide | above_and_below(wide)
    wider = around | beside(around)
    return wide | above_and_below(mask), around, wider | above_and_below(wider)


def _gap(rings: tuple[int, int, int], mask: int) -> int:
    side, corner, near = rings
    return 3 if not mask & near else 0 if mask & side else 1 if mask & corner else 2


def _line_tastes(games: Sequence[Sequence[int]]) -> dict[int, float]:
    """Takes each ship to be put by one of `_KINDS`, or where one lay before, and finds the mix."""
    lifts, hulls = _lifts(), Counter(hull for game in games for hull in game)
    of_length = Counter(hull.bit_count() for hull in hulls.elements())

    def again(line: int, less: int) -> float:
        length = line.bit_count()
        earlier = of_length[length] - less
        return (hulls[line] - less) * len(lines(length)) / earlier if earlier else 1.0

    # A ship is left out of the evidence for itself, or every place would seem a favourite.
    evidence = [(*lifts[hull], again(hull, less=1)) for hull in hulls.elements()]
    mix = _mix(evidence)
    belief = _belief(_blend(mix, each) for each in evidence)
    return {
        line: 1 + belief * (_blend(mix, (*lift, again(line, less=0))) - 1)
        for line, lift in lifts.items()
    }


def _mix(evidence: Sequence[Sequence[float]]) -> list[float]:
    """The shares of the habits that best explain the ships (expectation-maximisation)."""
    others = len(evidence[0]) - 1
    mix = [0.5] + [0.5 / others] * others
    for _ in range(_ROUNDS):
        credit = [float(_DOUBT_SHIPS)] + [0.0] * others
        for lifts in evidence:
            parts = list(map(float.__mul__, mix, lifts))
            total = sum(parts)
            credit = [sum_ + part / total for sum_, part in zip(credit, parts, strict=True)]
        mix = [sum_ / (len(evidence) + _DOUBT_SHIPS) for sum_ in credit]
    return mix


@lru_cache(maxsize=1)
def _lifts() -> dict[int, tuple[float, ...]]:
    """For each line, how many times likelier than usual each kind of fondness makes it."""
    lifts: dict[int, tuple[float, ...]] = {}
    for length in {ship.length for ship in Ship}:
        masks = [line.mask for line in lines(length)]
        columns = []
        for kind in _KINDS:
            fits = [bool(kind(mask)) for mask in masks]
            lift = len(masks) / sum(fits)
            columns.append([lift * fit for fit in fits])
        lifts |= zip(masks, zip(*columns, strict=True), strict=True)
    return lifts


def rim_lifts(chart: Chart) -> dict[Vessel, float]:
    """How many times likelier than its other lines a ship's lines along the edges have become.

    Fewest lines cross the edge cells, so a hunter who trusts the odds alone looks there last.
    """
    shares = {}
    for ship in Ship:
        shares[ship] = _rim_share(open_lines(chart, ship))
        if not shares[ship]:
            return {}
    odds = SUSPICION * prod(shares[ship] / _rim_share(lines(ship.length)) for ship in Ship)
    return {ship: 1 + odds / share for ship, share in shares.items()}


def _rim_share(choices: Sequence[Line]) -> float:
    return sum(not line.mask & ~RIM for line in choices) / (len(choices) or 1)
