"""What one side knows of the other's grid: the answers to its own shots, and nothing else."""

from dataclasses import dataclass, field

from qtretro.core.messages import IllegalMove, tr
from qtretro.destroyer.fleet import Ship, as_ship
from qtretro.destroyer.grid import EVERYWHERE, Cell, as_cell, mask_of


@dataclass(frozen=True)
class Chart:
    """Start with `Chart()`, and add each answer with `after`.

    It takes an answer on trust, even one that no fleet could give.

    >>> chart = Chart().after(Cell(0, 0), None).after(Cell(0, 1), Ship.DESTROYER)
    >>> [ship.name for ship in chart.wounded], chart.is_sunk(Ship.DESTROYER)
    (['DESTROYER'], False)
    >>> chart.after(Cell(0, 0), None)
    Traceback (most recent call last):
    qtretro.core.messages.IllegalMove: A1 has been fired at already
    """

    answers: tuple[tuple[Cell, Ship | None], ...] = ()
    # The same facts as bit masks, kept up shot by shot so that aiming need not work them out.
    unshot: int = field(default=EVERYWHERE, repr=False, compare=False)
    afloat: tuple[Ship, ...] = field(default=tuple(Ship), repr=False, compare=False)
    _hits: dict[Ship, int] = field(default_factory=dict, repr=False, compare=False)

    def __post_init__(self) -> None:
        if self.answers and self.unshot == EVERYWHERE:
            # Made from its answers alone.
            hits: dict[Ship, int] = {}
            for cell, ship in self.answers:
                if ship:
                    hits[ship] = hits.get(ship, 0) | Cell(*cell).bit
            afloat = tuple(ship for ship in Ship if hits.get(ship, 0).bit_count() < ship.length)
            unshot = EVERYWHERE & ~mask_of(Cell(*cell) for cell, _ in self.answers)
            for name, value in (("unshot", unshot), ("afloat", afloat), ("_hits", hits)):
                object.__setattr__(self, name, value)

    def after(self, cell: Cell | str, answer: Ship | str | None) -> "Chart":
        """The chart with one more shot, which struck the given ship or, with None, missed."""
        cell = as_cell(cell)
        answer = None if answer is None else as_ship(answer)
        if not cell.on_grid:
            raise IllegalMove(tr("{cell} is off the grid", cell=cell))
        if not self.unshot & cell.bit:
            raise IllegalMove(tr("{cell} has been fired at already", cell=cell))
        hits, afloat = self._hits, self.afloat
        if answer is not None:
            if self.is_sunk(answer):
                raise ValueError(f"{cell} cannot be a hit on the {answer}, which has been sunk")
            hits = hits | {answer: self.hits(answer) | cell.bit}
            if hits[answer].bit_count() == answer.length:
                afloat = tuple(ship for ship in afloat if ship is not answer)
        return Chart((*self.answers, (cell, answer)), self.unshot ^ cell.bit, afloat, hits)

    @property
    def shots(self) -> dict[Cell, Ship | None]:
        """Each cell fired at and its answer, in the order of firing."""
        return dict(self.answers)

    def hits(self, ship: Ship | str) -> int:
        """The mask of the cells at which a ship has been struck."""
        return self._hits.get(as_ship(ship), 0)

    def is_sunk(self, ship: Ship | str) -> bool:
        return as_ship(ship) not in self.afloat

    @property
    def wounded(self) -> list[Ship]:
        """The ships struck but still afloat, in the order in which they were found."""
        return [ship for ship in self._hits if ship in self.afloat]

    @property
    def all_sunk(self) -> bool:
        return not self.afloat
