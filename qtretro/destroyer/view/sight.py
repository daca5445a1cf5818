"""What a player may see of each side. The grids are painted from this, and nothing else."""

from dataclasses import dataclass, field
from enum import Enum, auto

from qtretro.core.messages import tr
from qtretro.destroyer.chart import Chart
from qtretro.destroyer.fleet import Berth, Fleet, Ship
from qtretro.destroyer.grid import Cell
from qtretro.destroyer.rules import Battle, Side


class Cover(Enum):
    """What is drawn in place of a grid."""

    TITLE = auto()
    SHUTTER = auto()


@dataclass(frozen=True)
class Sight:
    """One side's grid and fleet panel."""

    berths: tuple[Berth, ...] = ()
    incoming: Chart = field(default_factory=Chart)
    damage: dict[Ship, list[int]] = field(default_factory=dict)
    """The marked parts of each ship that has put to sea."""
    remark: str = ""
    under_fire: bool = False
    cover: Cover | None = None
    odds: dict[Cell, float] = field(default_factory=dict)
    wasted: tuple[Cell, ...] = ()

    @classmethod
    def hidden(cls, cover: Cover) -> "Sight":
        return cls(damage={ship: [] for ship in Ship} if cover is Cover.TITLE else {}, cover=cover)

    @classmethod
    def before_battle(cls, fleet: Fleet) -> "Sight":
        damage: dict[Ship, list[int]] = {berth.ship: [] for berth in fleet.berths}
        return cls(
            fleet.berths,
            damage=damage,
            remark=tr("{ships} of {all} placed", ships=len(damage), all=len(Ship)),
        )

    @classmethod
    def in_battle(cls, battle: Battle, side: Side, viewer: Side) -> "Sight":
        incoming = battle.chart(side.other)
        open_to_view = side is viewer or battle.winner
        return cls(
            berths=tuple(
                berth
                for berth in battle.fleet(side).berths
                if open_to_view or incoming.is_sunk(berth.ship)
            ),
            incoming=incoming,
            damage={ship: battle.damage(side, ship, viewer) for ship in Ship},
            remark=tr("{ships} of {all} afloat", ships=len(incoming.afloat), all=len(Ship)),
            under_fire=battle.turn is side.other and not battle.winner,
        )

    @property
    def latest(self) -> Cell | None:
        return self.incoming.answers[-1][0] if self.incoming.answers else None
