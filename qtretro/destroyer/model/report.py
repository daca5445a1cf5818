"""The answer to a shot, and whether one that comes from outside is possible."""

from typing import NamedTuple

from qtretro.core.messages import InputError, tr
from qtretro.destroyer.model.board.chart import Answer, Chart, Hidden
from qtretro.destroyer.model.board.fleet import Fleet
from qtretro.destroyer.model.board.grid import Cell, in_runs
from qtretro.destroyer.model.board.ships import Berth, Vessel, as_ship
from qtretro.destroyer.model.rules import Rules


class Report(NamedTuple):
    """What the side that was fired at says. It holds no more than the rules reveal."""

    hit: bool = False
    ship: Vessel | None = None
    part: int | None = None
    """Counted from 0 at the stern, under Ordered hits."""
    wreck: Berth | None = None

    @classmethod
    def of(cls, fleet: Fleet, cell: Cell, chart: Chart, rules: Rules) -> "Report":
        if not (ship := fleet.ship_at(cell)):
            return cls()
        berth = fleet.berth(ship)
        wreck = None if berth.mask & chart.unshot & ~cell.bit else berth
        part = berth.cells.index(cell) if rules.shows_parts else None
        return cls(True, ship if wreck or rules.variant.named_hits else None, part, wreck)

    @classmethod
    def parse(cls, text: str) -> "Report":
        """
        >>> [str(Report.parse(text)) for text in ("miss", "hit,,,", "hit,boat,0,boat B7 east")]
        ['miss', 'hit,,,', 'hit,boat,0,boat B7 east']
        """
        if text == "miss":
            return cls()
        try:
            hit, ship, part, wreck = text.split(",")
            if hit != "hit":
                raise ValueError
            known = as_ship(ship) if ship else None, int(part) if part else None
            return cls(True, *known, Berth.parse(wreck) if wreck else None)
        except ValueError:
            raise InputError(tr("an answer cannot be read")) from None

    def __str__(self) -> str:
        parts = ("" if each is None else str(each) for each in self[1:])
        return ",".join(("hit", *parts)) if self.hit else "miss"

    def answer(self, rules: Rules) -> Answer:
        """As a chart takes it."""
        return self.ship if rules.variant.named_hits or not self.hit else self.wreck or Hidden.HIT

    def is_possible(self, cell: Cell, chart: Chart, rules: Rules) -> bool:
        """It judges each ship by itself. A subtler lie is found when the fleet is shown."""
        hit, ship, part, wreck = self
        named = rules.variant.named_hits
        if bool(ship) != (hit and (named or bool(wreck))) or (wreck and wreck.ship is not ship):
            return False
        if (part is not None) != (hit and rules.shows_parts):
            return False
        if ship and (ship not in chart.afloat or (part or 0) not in range(ship.length)):
            return False
        if ship:
            struck = chart.hits(ship) | cell.bit
            if wreck and not _can_be_wreck(wreck, struck, chart):
                return False
            if named and bool(wreck) != (struck.bit_count() == ship.length):
                return False
        return _has_room(chart.after(cell, self.answer(rules)))


def _can_be_wreck(wreck: Berth, struck: int, chart: Chart) -> bool:
    if not wreck.on_grid:
        return False
    others = sum(chart.hits(ship) for ship in chart.variant.vessels if ship is not wreck.ship)
    is_clear = not chart.variant.room_taken(wreck.mask) & (others | chart.unnamed) & ~wreck.mask
    return is_clear and wreck.mask & (struck | chart.unnamed) == wreck.mask == wreck.mask | struck


def _has_room(chart: Chart) -> bool:
    """Whether each ship afloat can still lie somewhere, and each hidden hit be on one."""
    for ship in chart.afloat:
        hits = chart.hits(ship)
        places = in_runs(chart.unshot | chart.unnamed | hits, ship.length)
        if not places & chart.unshot or hits & ~places:
            return False
    return chart.unnamed.bit_count() <= sum(ship.length - 1 for ship in chart.afloat)
