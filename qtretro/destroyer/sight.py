"""What the player may see of each side. The grids are painted from this, and nothing else."""

from dataclasses import dataclass, field

from qtretro.destroyer.chart import Chart
from qtretro.destroyer.fleet import Berth, Fleet, Ship
from qtretro.destroyer.grid import Cell
from qtretro.destroyer.rules import Battle, Side


@dataclass(frozen=True)
class Sight:
    """One side's grid and fleet panel."""

    berths: tuple[Berth, ...] = ()
    incoming: Chart = field(default_factory=Chart)
    damage: dict[Ship, list[int]] = field(default_factory=dict)
    """The marked parts of each ship that has put to sea."""
    under_fire: bool = False
    covered: bool = False

    @classmethod
    def in_harbour(cls, fleet: Fleet) -> "Sight":
        return cls(fleet.berths, damage={berth.ship: [] for berth in fleet.berths})

    @classmethod
    def in_battle(cls, battle: Battle, side: Side) -> "Sight":
        incoming = battle.chart(side.other)
        open_to_view = side is Side.PLAYER or battle.winner
        return cls(
            berths=tuple(
                berth
                for berth in battle.fleet(side).berths
                if open_to_view or incoming.is_sunk(berth.ship)
            ),
            incoming=incoming,
            damage={ship: battle.damage(side, ship) for ship in Ship},
            under_fire=battle.turn is side.other and not battle.winner,
        )

    @property
    def latest(self) -> Cell | None:
        return self.incoming.answers[-1][0] if self.incoming.answers else None
