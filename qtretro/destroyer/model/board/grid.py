"""The 10×10 grid: its cells, its directions, and sets of cells as bit masks."""

import re
from collections.abc import Iterable
from enum import Enum
from random import Random
from typing import NamedTuple

from qtretro.core.messages import InputError, tr

SIZE = 10
ROW_NAMES = "ABCDEFGHIJ"


class Direction(Enum):
    """The way a bow points, as a step in rows and columns."""

    NORTH = -1, 0
    EAST = 0, 1
    SOUTH = 1, 0
    WEST = 0, -1

    def __str__(self) -> str:
        return self.name.lower()

    @property
    def noun(self) -> str:
        """What a sentence calls it."""
        #: The way that a ship points, as {direction} in sentences. It may have forms parted by |.
        nouns = tr("north"), tr("east"), tr("south"), tr("west")
        return dict(zip(Direction, nouns, strict=True))[self]


class Cell(NamedTuple):
    """A row and a column, each counted from 0.

    >>> Cell.parse("b7")
    Cell(row=1, column=6)
    >>> str(Cell(9, 9))
    'J10'
    """

    row: int
    column: int

    @classmethod
    def parse(cls, text: str) -> "Cell":
        found = re.fullmatch(r"([A-Ja-j])(10|[1-9])", text.strip())
        if not found:
            raise InputError(tr("{text} is not a cell: cells run from A1 to J10", text=repr(text)))
        return cls(ROW_NAMES.index(found[1].upper()), int(found[2]) - 1)

    def __str__(self) -> str:
        return f"{ROW_NAMES[self.row]}{self.column + 1}" if self.on_grid else repr(self)

    @property
    def on_grid(self) -> bool:
        return 0 <= self.row < SIZE and 0 <= self.column < SIZE

    @property
    def bit(self) -> int:
        return 1 << self.row * SIZE + self.column

    def towards(self, direction: Direction, steps: int = 1) -> "Cell":
        down, across = direction.value
        return Cell(self.row + down * steps, self.column + across * steps)


def as_cell(cell: Cell | str) -> Cell:
    """A program may give a cell by its name."""
    return Cell.parse(cell) if isinstance(cell, str) else cell


CELLS = tuple(Cell(row, column) for row in range(SIZE) for column in range(SIZE))


def mask_of(cells: Iterable[Cell]) -> int:
    return sum({cell.bit for cell in cells})


def cells_of(mask: int) -> list[Cell]:
    """The cells of a mask, in reading order."""
    cells = []
    while mask:
        lowest = mask & -mask
        cells.append(CELLS[lowest.bit_length() - 1])
        mask ^= lowest
    return cells


def pick(mask: int, rng: Random) -> Cell:
    """One cell of a mask, each as likely as the next. Much quicker than listing them first."""
    for _ in range(rng.randrange(mask.bit_count())):
        mask &= mask - 1
    return CELLS[(mask & -mask).bit_length() - 1]


EVERYWHERE = mask_of(CELLS)
RIM = mask_of(cell for cell in CELLS if {0, SIZE - 1} & {cell.row, cell.column})
_BUT_FIRST_COLUMN = mask_of(cell for cell in CELLS if cell.column > 0)
_BUT_LAST_COLUMN = mask_of(cell for cell in CELLS if cell.column < SIZE - 1)


def beside(mask: int) -> int:
    """The cells one step east or west of a cell of the mask."""
    return (mask & _BUT_LAST_COLUMN) << 1 | (mask & _BUT_FIRST_COLUMN) >> 1


def above_and_below(mask: int) -> int:
    """The cells one step north or south of a cell of the mask."""
    return (mask << SIZE | mask >> SIZE) & EVERYWHERE


def around(mask: int) -> int:
    """The mask, with every cell that touches it, at a corner too."""
    wide = mask | beside(mask)
    return wide | above_and_below(wide)


def run_starts(mask: int, length: int) -> tuple[int, int]:
    """The cells at which a row of `length` cells of the mask begins, and those for a column."""
    across = down = mask
    for _ in range(length - 1):
        across &= across >> 1 & _BUT_LAST_COLUMN
        down &= down >> SIZE
    return across, down


def in_runs(mask: int, length: int) -> int:
    """The cells of the mask that lie in an unbroken row or column of `length` or more.

    >>> corner = mask_of(map(Cell.parse, ["A1", "A2", "A3", "B1"]))
    >>> [str(cell) for cell in cells_of(in_runs(corner, 3))]
    ['A1', 'A2', 'A3']
    """
    across, down = run_starts(mask, length)
    for _ in range(length - 1):
        across |= across << 1
        down |= down << SIZE
    return across | down
