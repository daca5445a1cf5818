"""What one side knows of the other's grid: the answers to its own shots, and nothing else."""

from dataclasses import dataclass, field
from enum import Enum

from qtretro.core.messages import IllegalMove, tr
from qtretro.destroyer.model.board.grid import EVERYWHERE, Cell, as_cell
from qtretro.destroyer.model.board.ships import Berth, Vessel, as_ship
from qtretro.destroyer.model.board.variant import ORIGINAL, Variant


class Hidden(Enum):
    HIT = "hit"


Answer = Vessel | Hidden | Berth | None
"""None is a miss. A named hit is the ship. A hidden one is HIT, or the Berth that it sank."""

_Hits = dict[Vessel, int]


@dataclass(frozen=True)
class Chart:
    """Start with `Chart()` or `Chart(variant=...)`, and add each answer with `after`.

    It takes an answer on trust, even one that no fleet could give.

    >>> chart = Chart().after("A1", None).after("A2", "destroyer")
    >>> [ship.name for ship in chart.wounded], chart.is_sunk("destroyer")
    (['DESTROYER'], False)
    >>> chart.after(Cell(0, 0), None)
    Traceback (most recent call last):
    qtretro.core.messages.IllegalMove: A1 has been fired at already
    """

    answers: tuple[tuple[Cell, Answer], ...] = ()
    # The same facts as bit masks, kept up shot by shot so that aiming need not work them out.
    unshot: int = field(default=EVERYWHERE, repr=False, compare=False)
    """The cells that may still be fired at, so not the marked water."""
    afloat: tuple[Vessel, ...] = field(default=ORIGINAL.vessels, repr=False, compare=False)
    _hits: _Hits = field(default_factory=dict, repr=False, compare=False)
    variant: Variant = field(default=ORIGINAL, repr=False)
    unnamed: int = field(default=0, repr=False, compare=False)
    """The hidden hits on ships that are still afloat."""
    marked: int = field(default=0, repr=False, compare=False)
    """The water round the wrecks that was never fired at, where ships may not touch."""

    def __post_init__(self) -> None:
        if self.unshot != EVERYWHERE:
            return
        # Made from its answers alone, if from any.
        object.__setattr__(self, "afloat", self.variant.vessels)
        if self.answers:
            chart = Chart(variant=self.variant)
            for cell, answer in self.answers:
                chart = chart._with(Cell(*cell), answer)
            for name in "unshot", "afloat", "_hits", "unnamed", "marked":
                object.__setattr__(self, name, getattr(chart, name))

    def after(self, cell: Cell | str, answer: Answer | str) -> "Chart":
        """The chart with one more shot, and what `Fleet.answer` said of it."""
        self.check(cell := as_cell(cell))
        answer = as_ship(answer) if isinstance(answer, str) else answer
        ship = answer.ship if isinstance(answer, Berth) else answer
        if ship is not None and ship is not Hidden.HIT and ship not in self.afloat:
            state = "has been sunk" if ship in self.variant.vessels else "is not in this fleet"
            raise ValueError(f"{cell} cannot be a hit on the {ship}, which {state}")
        return self._with(cell, answer)

    def check(self, cell: Cell) -> None:
        """An IllegalMove says why a cell cannot be fired at."""
        if not cell.on_grid:
            raise IllegalMove(tr("{cell} is off the grid", cell=cell))
        if self.marked & cell.bit:
            raise IllegalMove(tr("{cell} is next to a wreck, so it can only be water", cell=cell))
        if not self.unshot & cell.bit:
            raise IllegalMove(tr("{cell} has been fired at already", cell=cell))

    def _with(self, cell: Cell, answer: Answer) -> "Chart":
        hits, afloat, unnamed = self._hits, self.afloat, self.unnamed
        unshot, marked = self.unshot & ~cell.bit, self.marked & ~cell.bit
        if answer is Hidden.HIT:
            unnamed |= cell.bit
        elif answer is not None:
            if isinstance(answer, Berth):
                ship, hull = answer.ship, answer.mask
            else:
                ship, hull = answer, hits.get(answer, 0) | cell.bit
            hits, unnamed = hits | {ship: hull}, unnamed & ~hull
            if hull.bit_count() >= ship.length:
                afloat = tuple(each for each in afloat if each is not ship)
                marked |= unshot & self.variant.room_taken(hull) & ~hull
                unshot &= ~marked
        answers = *self.answers, (cell, answer)
        return Chart(answers, unshot, afloat, hits, self.variant, unnamed, marked)

    @property
    def shots(self) -> dict[Cell, Answer]:
        """Each cell fired at and its answer, in the order of firing."""
        return dict(self.answers)

    def hits(self, ship: Vessel | str) -> int:
        """The mask of the cells at which a ship is known to have been struck."""
        return self._hits.get(as_ship(ship), 0)

    def ship_at(self, cell: Cell) -> Vessel | None:
        """The ship that is known to have been struck there."""
        return next((ship for ship, hits in self._hits.items() if hits & cell.bit), None)

    def is_sunk(self, ship: Vessel | str) -> bool:
        return as_ship(ship) not in self.afloat

    @property
    def wounded(self) -> list[Vessel]:
        """The ships known to be struck but still afloat, in the order in which they were found."""
        return [ship for ship in self._hits if ship in self.afloat]

    @property
    def all_sunk(self) -> bool:
        return not self.afloat
