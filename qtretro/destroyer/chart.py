"""What one side knows of the other's grid: the answers to its own shots, and nothing else."""

from dataclasses import dataclass, field

from qtretro.destroyer.fleet import Ship
from qtretro.destroyer.grid import EVERYWHERE, Cell


@dataclass(frozen=True)
class Chart:
    """Start with `Chart()`, and add each answer with `after`.

    >>> chart = Chart().after(Cell(0, 0), None).after(Cell(0, 1), Ship.DESTROYER)
    >>> [ship.name for ship in chart.wounded], chart.is_sunk(Ship.DESTROYER)
    (['DESTROYER'], False)
    >>> chart.after(Cell(0, 0), None)
    Traceback (most recent call last):
    ValueError: A1 has been fired at already
    """

    answers: tuple[tuple[Cell, Ship | None], ...] = ()
    # The same facts as bit masks, kept up shot by shot so that aiming need not work them out.
    unshot: int = field(default=EVERYWHERE, repr=False, compare=False)
    afloat: tuple[Ship, ...] = field(default=tuple(Ship), repr=False, compare=False)
    _hits: dict[Ship, int] = field(default_factory=dict, repr=False, compare=False)

    def after(self, cell: Cell, answer: Ship | None) -> "Chart":
        """The chart with one more shot, which struck the given ship or, with None, missed."""
        if not cell.on_grid:
            raise ValueError(f"{cell} is off the grid")
        if not self.unshot & cell.bit:
            raise ValueError(f"{cell} has been fired at already")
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

    def hits(self, ship: Ship) -> int:
        """The mask of the cells at which a ship has been struck."""
        return self._hits.get(ship, 0)

    def is_sunk(self, ship: Ship) -> bool:
        return ship not in self.afloat

    @property
    def wounded(self) -> list[Ship]:
        """The ships struck but still afloat, in the order in which they were found."""
        return [ship for ship in self._hits if ship in self.afloat]

    @property
    def all_sunk(self) -> bool:
        return not self.afloat
